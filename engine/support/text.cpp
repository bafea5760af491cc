#include "support/text.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <charconv>

namespace uncover {

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  const std::string_view bytes = text.substr(0, length);
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || bytes.size() < length) return replacement_character;

  char32_t character = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1)) {
    if ((byte & 0xC0) != 0x80) return replacement_character;
    character = (character << 6) | static_cast<char32_t>(byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < least_for_length[length] || character > 0x10FFFF || surrogate) return replacement_character;
  text.remove_prefix(length - 1);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> trailing) | (character >> (6 * trailing)));
  for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | ((character >> shift) & 0x3F));
  }
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string in_quotes(std::string_view text) {
  constexpr int most_characters = 40;
  std::string quoted = "\"";
  for (int taken = 0; taken < most_characters && !text.empty(); ++taken) {
    const char32_t character = take_character(text);
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    append_utf8(quoted, control ? replacement_character : character);
  }
  return quoted + (text.empty() ? "\"" : "…\"");
}

Result<std::int64_t> parse_whole_number(std::string_view what, std::string_view text, std::int64_t least,
                                        std::int64_t most) {
  text = trim(text);
  const auto range = [&] { return fmt::format("a whole number from {} to {}", with_commas(least), with_commas(most)); };
  if (text.empty()) return fail(fmt::format("{} is empty: it must be {}.", what, range()));

  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
    return fail(fmt::format("{} must be {}, not {}.", what, range(), in_quotes(text)));
  }
  return number;
}

}  // namespace uncover
