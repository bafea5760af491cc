// What the readers of text formats share. Text here has been through `decode_text`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/text.hpp"
#include "uncover/layout.hpp"

namespace uncover::formats {

/// How many lines of title and header may stand before a board.
inline constexpr int max_heading_lines = 200;

struct Line {
  std::string_view text;
  int number = 0;
};

/// Goes through the lines of a text, passing over blank ones, a spreadsheet's empty rows and a chat's code fences.
class Lines {
 public:
  explicit Lines(std::string_view text, int first_number = 1) : rest_(text), passed_(first_number - 1) {}

  std::optional<Line> next();
  /// The next line that is `wanted`, if it is near enough to be after a title or in a header.
  std::optional<Line> seek(bool (*wanted)(std::string_view));
  /// The number of the last line that `next` gave.
  int number() const { return given_; }

 private:
  std::string_view rest_;
  int passed_ = 0;
  int given_ = 0;
};

/// "Line 3: " and the message.
std::unexpected<Error> fail_at(int line, std::string_view message);

constexpr char to_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
/// 0 to 35 for a digit or a letter in either case, else 36.
constexpr int digit_value(char letter) {
  if (is_digit(letter)) return letter - '0';
  return to_lower(letter) >= 'a' && to_lower(letter) <= 'z' ? to_lower(letter) - 'a' + 10 : 36;
}

/// Whether `text` is `lower_case` in either case.
bool spells(std::string_view text, std::string_view lower_case);
/// Without the spaces, and a spreadsheet's quotes and separators, at either end.
std::string_view unpadded(std::string_view text);
int count_line_ends(std::string_view text);
/// The first character of `text`, in quotes.
std::string quote_first(std::string_view text);

/// Each takes what it names off the front of `text`, if it is there.
bool take_letter(std::string_view& text, char lower_case);
std::string_view take_digits(std::string_view& text);
std::string_view take_word(std::string_view& text);

/// Undoes an address's %2C and the like.
std::string percent_decoded(std::string_view text);
/// The value of an address's parameter, whose name may be in either case.
std::optional<std::string_view> parameter(std::string_view address, std::string_view lower_case);
/// Without the brackets, quotes and full stop that an address picks up in a sentence.
std::string_view unpunctuated(std::string_view word);

Result<Size> parse_size(std::string_view width, std::string_view height);
Result<BoardSpec> parse_spec(std::string_view width, std::string_view height, std::string_view mines);

/// What comes before `part`, which lies inside `whole`.
inline std::string_view text_before(std::string_view whole, std::string_view part) {
  return whole.substr(0, static_cast<std::size_t>(part.data() - whole.data()));
}
/// `part`, which lies inside `whole`, and all that follows it.
inline std::string_view text_from(std::string_view whole, std::string_view part) {
  return whole.substr(text_before(whole, part).size());
}

}  // namespace uncover::formats
