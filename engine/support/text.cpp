#include "support/text.hpp"

#include <fmt/format.h>
#include <utf8/unchecked.h>

#include <charconv>
#include <iterator>

namespace uncover {

char32_t take_character(std::string_view& text) {
  constexpr std::size_t longest_character = 4;
  const std::string_view head = text.substr(0, longest_character);
  auto next = head.begin();
  const bool valid = utf8::find_invalid(head.begin(), head.end()) != head.begin();
  const char32_t character = valid ? utf8::unchecked::next(next) : replacement_character;
  text.remove_prefix(valid ? static_cast<std::size_t>(next - head.begin()) : 1);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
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
