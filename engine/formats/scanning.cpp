#include "formats/scanning.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace uncover::formats {
namespace {

std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

}  // namespace

std::optional<Line> Lines::next() {
  while (!rest_.empty()) {
    const std::string_view text = take(rest_, rest_.find('\n'));
    take(rest_, 1);
    ++passed_;
    if (unpadded(text).empty() || text.starts_with("```")) continue;
    given_ = passed_;
    return Line{text, given_};
  }
  return std::nullopt;
}

std::optional<Line> Lines::seek(bool (*wanted)(std::string_view)) {
  for (int passed = 0; passed <= max_heading_lines; ++passed) {
    const auto line = next();
    if (!line || wanted(line->text)) return line;
  }
  return std::nullopt;
}

std::unexpected<Error> fail_at(int line, std::string_view message) {
  return fail(fmt::format("Line {}: {}", line, message));
}

bool spells(std::string_view text, std::string_view lower_case) {
  return std::ranges::equal(text, lower_case, {}, to_lower);
}

std::string_view unpadded(std::string_view text) {
  const auto is_padding = [](char letter) {
    return letter == ' ' || letter == '\t' || letter == '\f' || letter == '\v' || letter == ',' || letter == ';' ||
           letter == '"';
  };
  constexpr std::string_view no_break_space = "\u00A0";
  for (std::size_t before = std::string_view::npos; text.size() != before;) {
    before = text.size();
    while (!text.empty() && is_padding(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_padding(text.back())) text.remove_suffix(1);
    if (text.starts_with(no_break_space)) text.remove_prefix(no_break_space.size());
    if (text.ends_with(no_break_space)) text.remove_suffix(no_break_space.size());
  }
  return text;
}

int count_line_ends(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

std::string quote_first(std::string_view text) {
  std::string_view rest = text;
  if (!rest.empty()) take_character(rest);
  return in_quotes(text.substr(0, text.size() - rest.size()));
}

bool take_letter(std::string_view& text, char lower_case) {
  if (text.empty() || to_lower(text.front()) != lower_case) return false;
  text.remove_prefix(1);
  return true;
}

std::string_view take_digits(std::string_view& text) {
  return take(text, static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin()));
}

std::string_view take_word(std::string_view& text) {
  const auto is_space = [](char letter) { return letter == ' ' || letter == '\t'; };
  take(text, static_cast<std::size_t>(std::ranges::find_if_not(text, is_space) - text.begin()));
  return take(text, static_cast<std::size_t>(std::ranges::find_if(text, is_space) - text.begin()));
}

std::string percent_decoded(std::string_view text) {
  std::string decoded(take(text, text.find('%')));
  while (!text.empty()) {
    const bool escape = text.size() >= 3 && digit_value(text[1]) < 8 && digit_value(text[2]) < 16;
    decoded += escape ? static_cast<char>(digit_value(text[1]) * 16 + digit_value(text[2])) : '%';
    take(text, escape ? 3 : 1);
    decoded += take(text, text.find('%'));
  }
  return decoded;
}

std::optional<std::string_view> parameter(std::string_view address, std::string_view lower_case) {
  // The semicolon ends an &amp; that was copied from a page's source.
  constexpr std::string_view before_a_name = "?&;";
  for (std::size_t equals = address.find('=', lower_case.size()); equals != std::string_view::npos;
       equals = address.find('=', equals + 1)) {
    const std::size_t name = equals - lower_case.size();
    if (name > 0 && !before_a_name.contains(address[name - 1])) continue;
    if (!spells(address.substr(name, lower_case.size()), lower_case)) continue;
    const std::string_view rest = address.substr(equals + 1);
    return rest.substr(0, rest.find_first_of("&#"));
  }
  return std::nullopt;
}

std::string_view unpunctuated(std::string_view word) {
  take(word, word.find_first_not_of("\"'`(<[*_,;"));
  return word.substr(0, word.find_last_not_of("\"'`)>]*_,;.!?") + 1);
}

Result<Size> parse_size(std::string_view width, std::string_view height) {
  const auto columns = parse_whole_number("The width", width, 1, max_cells);
  if (!columns) return std::unexpected(columns.error());
  const auto rows = parse_whole_number("The height", height, 1, max_cells);
  if (!rows) return std::unexpected(rows.error());
  const Size size{static_cast<int>(*columns), static_cast<int>(*rows)};
  if (auto checked = check(size); !checked) return std::unexpected(checked.error());
  return size;
}

Result<BoardSpec> parse_spec(std::string_view width, std::string_view height, std::string_view mines) {
  const auto size = parse_size(width, height);
  if (!size) return std::unexpected(size.error());
  const auto count = parse_whole_number("The mine count", mines, 0, size->cells());
  if (!count) return std::unexpected(count.error());
  return BoardSpec{*size, static_cast<int>(*count)};
}

}  // namespace uncover::formats
