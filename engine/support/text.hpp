// Reading and writing the numbers and text that people type.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "uncover/result.hpp"

namespace uncover {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Takes one character off the front of `text`, which is not empty. A byte that is not UTF-8 reads as U+FFFD.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);
std::size_t count_characters(std::string_view text);

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
std::string_view trim(std::string_view text);
/// 1234567 as "1,234,567".
std::string with_commas(std::int64_t number);
/// "1 mine", "2 mines".
std::string counted(std::int64_t count, std::string_view noun);
/// A user's text inside a message: in quotes, as valid UTF-8 on one line, and cut if it is long.
std::string in_quotes(std::string_view text);

/// Reads a whole number within limits. The error names `what`, the value and the limits.
Result<std::int64_t> parse_whole_number(std::string_view what, std::string_view text, std::int64_t least,
                                        std::int64_t most);

}  // namespace uncover
