#include "formats/replays/mvf.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

#include "formats/replays/credits.hpp"
#include "formats/replays/transcript.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace mvf {
namespace {

constexpr std::string_view signature = "\x11Minesweeper Clone";
constexpr std::string_view program_name = signature.substr(1);
/// Where the fields begin in a modified 0.97 that has no signature.
constexpr std::size_t unsigned_offset = 7;

/// The format keeps the state of the mouse, and events are its changes.
struct Sample {
  std::int64_t time_ms = 0;
  replay::Pixel at;
  std::array<bool, 3> down{};  ///< Left, right, middle.
};

void add_changes(Transcript& game, const Sample& before, const Sample& now) {
  using enum MouseCode;
  if (now.at != before.at) game.add(now.time_ms, mv, now.at);
  for (const bool down : {true, false}) {
    for (std::size_t button = 0; button < now.down.size(); ++button) {
      if (now.down[button] != down || before.down[button] == down) continue;
      game.add(now.time_ms, (down ? std::array{lc, rc, mc} : std::array{lr, rr, mr})[button], now.at);
    }
  }
}

/// For each stored byte of a sample and each of its values, the true bits that it stands for.
using Shuffle = std::vector<std::array<std::uint64_t, 256>>;

Shuffle shuffle_of(int key, std::size_t sample_bytes) {
  const double a = std::sqrt(key);
  const double b = std::sqrt(key + 1000.0);
  const double c = std::sqrt(a + 1000);
  const double d = std::sqrt(b + 1000);
  std::string digits;
  for (const double value : {std::cos(c + 1000), std::sin(std::sqrt(b)), std::cos(c), std::sin(std::sqrt(a) + 1000),
                             std::cos(d), std::sin(d)}) {
    digits += fmt::format("{:08}", std::llround(std::abs(value) * 1e8)).substr(0, 8);
  }
  std::vector<int> places(8 * sample_bytes);
  std::ranges::copy(std::views::iota(0, static_cast<int>(places.size())), places.begin());
  std::ranges::stable_sort(places, {}, [&](int place) { return digits[place]; });

  Shuffle shuffle(sample_bytes);
  for (int bit = 0; const int place : places) {
    for (std::uint64_t value = 0; value < 256; ++value) shuffle[place / 8][value] |= (value >> place % 8 & 1) << bit;
    ++bit;
  }
  return shuffle;
}

Sample unshuffled(std::string_view stored, const Shuffle& shuffle, bool in_milliseconds) {
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < shuffle.size(); ++at) bits |= shuffle[at][static_cast<std::uint8_t>(stored[at])];
  const auto take_bits = [&](int count) {
    return static_cast<int>(std::exchange(bits, bits >> count) & ((1U << count) - 1));
  };
  Sample sample;
  for (const int button : {1, 2, 0}) sample.down[button] = take_bits(1) != 0;
  sample.at.y = in_milliseconds ? take_bits(11) - 32 : take_bits(9);
  sample.at.x = in_milliseconds ? take_bits(11) - 32 : take_bits(9);
  sample.time_ms = in_milliseconds ? take_bits(22) : take_bits(7) * 10;
  if (!in_milliseconds) sample.time_ms += take_bits(10) * 1000;
  return sample;
}

CivilTime read_date(Unpacker& in) {
  const int month = in.u8();
  const int day = in.u8();
  return {in.u16(), month, day, in.u8(), in.u8(), in.u8()};
}

/// From the date on, in 0.97, or in 2006 and 2007, which count milliseconds.
void read_shuffled(Unpacker& in, Transcript& game, bool in_milliseconds) {
  constexpr int first_assisted_mode = 3;
  constexpr std::size_t checksum_bytes = 32;
  replay::Credits& credits = game.recording.credits;
  credits.date_ms = date_ms(read_date(in));
  in.take(1);  // The level.
  if (in.u8() >= first_assisted_mode) credits.assisted = true;
  in.take(in_milliseconds ? 3 : 3 + 5 * 2);  // The time and the counts that it claims.
  game.recording.rules.question_marks = in.u8() != 0;
  game.read_board(in, 1);
  in.begin("name");
  credit_player(credits, in.block(1));

  in.begin("events");
  const std::size_t sample_bytes = in_milliseconds ? 6 : 5;
  const Shuffle shuffle = shuffle_of(in.u16(), sample_bytes);
  std::string_view samples = in.take(static_cast<std::size_t>(in.number(3)) * sample_bytes);
  game.recording.events.reserve(std::min(samples.size() / sample_bytes, replay::max_events));
  for (Sample before; !samples.empty() && !game.too_long(); samples.remove_prefix(sample_bytes)) {
    const Sample now = unshuffled(samples, shuffle, in_milliseconds);
    add_changes(game, std::exchange(before, now), now);
  }
  in.begin("checksum");
  in.take(checksum_bytes);
}

void read_signed(Unpacker& in, Transcript& game) {
  constexpr std::size_t year_digit_offset = 27;
  constexpr std::size_t version_offset = 53;
  in.enter("header", year_digit_offset);
  const int year_digit = in.u8();
  if (year_digit < '5' || year_digit > '8') in.reject(year_digit_offset, "is of a version that Uncover does not know");
  in.enter("header", version_offset);
  game.recording.credits.program = fmt::format("{} {}", program_name, credited_text(in.block(1)));
  // That is a modified 0.97, which shows the mines.
  game.recording.credits.assisted = year_digit == '8';
  const bool in_milliseconds = year_digit == '6' || year_digit == '7';
  in.enter("header", in_milliseconds ? 71 : 74);
  read_shuffled(in, game, in_milliseconds);
}

/// Up to 0.96 the time is near the end, before a name and a checksum whose sizes tell the versions apart.
/// Returns that time, and leaves `in` on the samples.
std::int64_t read_old_ending(Unpacker& in, replay::Credits& credits) {
  constexpr std::size_t score_bytes = 3;
  const std::size_t first = in.offset();
  const std::string_view rest = in.rest();
  const auto from_end = [&](std::size_t back) { return rest.substr(rest.size() - std::min(back, rest.size())); };
  const bool in_digits = std::ranges::all_of(from_end(10), is_digit);
  const std::size_t name_bytes = !in_digits || from_end(13).starts_with("   ") ? 100 : 0;
  const std::size_t ending_bytes = score_bytes + name_bytes + (in_digits ? 10 : 22);

  in.begin("events");
  const std::size_t sample_bytes =
      in.take(rest.size() >= ending_bytes ? rest.size() - ending_bytes : ending_bytes).size();
  const int seconds = in.u16();
  const int hundredths = in.u8();
  const std::string_view name = in.take(name_bytes);
  // Samples are full of zeros, so this is how a file that has lost its end shows.
  if (hundredths >= 100 || name.contains('\0') || (!name.empty() && !name.ends_with(' '))) {
    in.reject(first + rest.size(), "is cut short, or has a damaged end");
  }
  credit_player(credits, name);
  in.enter("events", first, sample_bytes);
  return seconds * 1000 + hundredths * 10;
}

void read_old(Unpacker& in, Transcript& game) {
  constexpr std::size_t sample_bytes = 8;
  game.recording.credits.program = program_name;
  game.read_board(in, 0);
  game.recording.rules.question_marks = in.u8() != 0;
  in.take(1);
  const std::int64_t score_ms = read_old_ending(in, game.recording.credits);

  Sample before;
  while (in.remaining() >= sample_bytes && !game.too_long()) {
    Sample now{.time_ms = in.u8() * 1000};
    now.time_ms += in.u8() * 10;
    const int buttons = in.u8();
    now.down = {(buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0};
    now.at = {in.u16(), in.u16()};
    in.take(1);
    if (now.time_ms < before.time_ms || now.time_ms > score_ms) break;
    add_changes(game, std::exchange(before, now), now);
  }
  add_changes(game, before, {before.time_ms, before.at});
}

bool is_unsigned(std::string_view bytes) {
  if (!bytes.starts_with(std::string_view("\0\0", 2))) return false;
  Unpacker in("MVF", bytes.substr(0, 2 * unsigned_offset));
  in.take(unsigned_offset);
  const CivilTime date = read_date(in);
  return date.year >= 2000 && date.year < 2100 && date.month >= 1 && date.month <= 12;
}

/// It begins as the MBF of a standard level, and goes on for much longer.
bool is_old(std::string_view bytes) {
  constexpr std::size_t least_after_the_board = 2 + 8 + 3 + 10;
  Unpacker in("MVF", bytes.substr(0, 4));
  const BoardSpec spec{{in.u8(), in.u8()}, in.u16()};
  const bool standard = spec.size == Size{8, 8} || spec.size == intermediate.size || spec.size == expert.size;
  return standard && spec.mines < spec.size.cells() && bytes.size() >= 4 + 2 * spec.mines + least_after_the_board;
}

}  // namespace
}  // namespace mvf

bool is_mvf(std::string_view bytes) {
  return bytes.starts_with(mvf::signature) || mvf::is_unsigned(bytes) || mvf::is_old(bytes);
}

Result<Boards> read_mvf(std::string_view bytes) {
  Unpacker in("MVF", bytes);
  Transcript game;
  if (bytes.starts_with(mvf::signature)) {
    mvf::read_signed(in, game);
  } else if (mvf::is_unsigned(bytes)) {
    game.recording.credits.program = mvf::program_name;
    in.take(mvf::unsigned_offset);
    mvf::read_shuffled(in, game, false);
  } else {
    mvf::read_old(in, game);
  }
  return just(std::move(game).finish(Format::mvf, in));
}

}  // namespace uncover::formats
