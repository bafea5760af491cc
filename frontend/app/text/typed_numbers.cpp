#include "app/text/typed_numbers.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "base/text.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

std::string ungrouped(const std::string& text) {
  std::string digits;
  std::ranges::copy_if(text, std::back_inserter(digits), is_digit);
  const auto number = parse_whole_number("", digits, 0, std::numeric_limits<std::int64_t>::max());
  return number && narrowed(count_text(*number)) == text ? digits : text;
}

}  // namespace

std::string narrowed(std::string_view typed) {
  constexpr char32_t wide_offset = U'！' - U'!';
  std::string text;
  while (!typed.empty()) {
    char32_t character = take_character(typed);
    if (character >= U'！' && character <= U'～') character -= wide_offset;
    if (character == U'。') character = '.';
    if (std::u32string_view(U"\u00A0\u202F\u3000").contains(character)) character = ' ';
    append_utf8(text, character);
  }
  return std::string(trim(text));
}

std::string plain_whole_number(std::string_view typed) { return ungrouped(narrowed(typed)); }

std::string plain_decimal(std::string_view typed) {
  const std::string text = narrowed(typed);
  const std::size_t sign = text.find_last_of(".,");
  if (sign == std::string::npos) return ungrouped(text);
  const std::string whole = sign > 0 ? ungrouped(text.substr(0, sign)) : "0";
  const std::string fraction = text.substr(sign + 1);
  if (text.substr(sign, 1) != language().decimal_sign()) {
    // A second sign settles it, as in "1,500,000".
    if (text.find(text[sign]) != sign) return ungrouped(text);
    if (fraction.size() == 3 && whole != "0") return {};
  }
  return fraction.empty() ? whole : whole + '.' + fraction;
}

}  // namespace uncover::app
