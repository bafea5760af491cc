// Checks of what a player types about a board. Each field has its own message.
#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "uncover/layout.hpp"

namespace uncover::app {

inline constexpr int most_name_characters = 100;
inline constexpr int most_email_characters = 254;

/// What to show beside a field: nothing if all is well.
template <typename T>
std::string fault_in(const Result<T>& checked) {
  return checked ? std::string() : worded(checked.error());
}

/// Each returns the text without the blanks around it.
Result<std::string> check_name(std::string_view typed, const std::string& if_empty = tr("Give the board a name."));
Result<std::string> check_email(std::string_view typed);

/// A name made from text that nobody can be asked to correct, such as a file's name.
std::string usable_name(std::string_view text, std::string_view fallback);

/// The error names the `field` and the limits.
Result<std::int64_t> whole_number(const std::string& field, std::string_view typed, std::int64_t least,
                                  std::int64_t most);

struct SpecFields {
  std::string width, height, mines;
};

enum class Purpose : std::uint8_t { keeping, playing };

/// The board, or a message for each field that is wrong and an empty one for the others.
std::expected<BoardSpec, SpecFields> check_spec(const SpecFields& typed, Purpose purpose);

}  // namespace uncover::app
