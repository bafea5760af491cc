#include "formats/replays/credits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>

#include "formats/scanning.hpp"

namespace uncover::formats {
namespace {

constexpr std::size_t most_credited_characters = 255;

bool is_ascii_byte(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

bool has_known_encoding(std::string_view bytes, bool may_be_utf8) {
  if (!may_be_utf8) return std::ranges::all_of(bytes, is_ascii_byte);
  while (!bytes.empty()) {
    const bool meant = bytes.starts_with("\uFFFD");
    if (take_character(bytes) == replacement_character && !meant) return false;
  }
  return true;
}

template <typename Number>
Number digits_value(std::string_view digits) {
  Number value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

}  // namespace

std::string credited_text(std::string_view bytes, bool may_be_utf8) {
  const bool known = has_known_encoding(bytes, may_be_utf8);
  std::string text;
  bytes = trim(bytes);
  for (std::size_t count = 0; count < most_credited_characters && !bytes.empty(); ++count) {
    char32_t character = replacement_character;
    if (known || is_ascii_byte(bytes.front())) {
      character = take_character(bytes);
    } else {
      bytes.remove_prefix(1);
    }
    const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    append_utf8(text, control ? U' ' : character);
  }
  return std::string(trim(text));
}

void credit_player(replay::Credits& credits, std::string_view bytes, bool may_be_utf8) {
  credits.player = credited_text(bytes, may_be_utf8);
  if (!has_known_encoding(bytes, may_be_utf8)) credits.player_bytes = trim(bytes).substr(0, most_credited_characters);
}

std::string credited_program(std::string_view notice) {
  notice = trim(notice.substr(0, notice.find("Copyright")));
  if (notice.ends_with('.')) notice.remove_suffix(1);
  return credited_text(notice);
}

std::optional<std::int64_t> believable_date(std::int64_t date_ms) {
  constexpr std::int64_t year_10000_ms = 253'402'300'800'000;
  return date_ms > 0 && date_ms < year_10000_ms ? std::optional(date_ms) : std::nullopt;
}

std::optional<std::int64_t> date_ms(CivilTime time) {
  namespace chrono = std::chrono;
  if (time.year > 9999 || time.month > 12 || time.day > 31 || time.hour > 23 || time.minute > 59 || time.second > 60) {
    return std::nullopt;
  }
  const chrono::year_month_day day = chrono::year(time.year) / time.month / time.day;
  if (!day.ok()) return std::nullopt;
  const std::int64_t days = chrono::sys_days(day).time_since_epoch().count();
  return believable_date((((days * 24 + time.hour) * 60 + time.minute) * 60 + time.second) * 1000 + time.millisecond);
}

std::optional<std::int64_t> parse_date(std::string_view text) {
  std::array<std::string_view, 7> parts;
  for (std::string_view& part : parts) {
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    part = take_digits(text);
    // What follows the seconds may be a time zone instead of a fraction.
    if (&part == &parts[5] && !text.starts_with('.') && !text.starts_with(':')) break;
  }
  if (parts[1].empty()) {
    const auto count = digits_value<std::int64_t>(parts[0]);
    if (parts[0].size() < 9) return std::nullopt;
    return believable_date(parts[0].size() <= 11 ? count * 1000 : parts[0].size() <= 14 ? count : count / 1000);
  }

  const auto part = [&](int index) { return digits_value<int>(parts[index]); };
  if (parts[0].size() == 4) {
    const int milliseconds = digits_value<int>(fmt::format("{:0<3.3}", parts[6]));
    return date_ms({part(0), part(1), part(2), part(3), part(4), part(5), milliseconds});
  }
  if (parts[2].size() != 4 || *(parts[0].data() + parts[0].size()) != '.') return std::nullopt;
  // Arbiter writes the tenths, and then the milliseconds.
  const int milliseconds = parts[6].empty() ? 0 : digits_value<int>(parts[6].substr(1, 3));
  return date_ms({part(2), part(1), part(0), part(3), part(4), part(5), milliseconds});
}

std::string iso_date(std::int64_t date_ms) {
  namespace chrono = std::chrono;
  constexpr std::int64_t day_ms = 86'400'000;
  const chrono::year_month_day day{chrono::sys_days(chrono::days(date_ms / day_ms))};
  const std::int64_t time = date_ms % day_ms;
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()), time / 3'600'000,
                     time / 60'000 % 60, time / 1000 % 60, time % 1000);
}

}  // namespace uncover::formats
