// Checks of what a player types about a board. Each field has its own message.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "uncover/layout.hpp"

namespace uncover::records {

inline constexpr std::size_t most_name_characters = 100;
inline constexpr std::size_t most_email_characters = 254;

/// Each returns the text without the blanks around it.
Result<std::string> check_name(std::string_view typed);
Result<std::string> check_email(std::string_view typed);

/// A name made from text that nobody can be asked to correct, such as a file's name.
std::string usable_name(std::string_view text, std::string_view fallback);

struct SpecFields {
  std::string width, height, mines;
};

enum class Purpose : std::uint8_t { keeping, playing };

/// The board, or a message for each field that is wrong and an empty one for the others.
std::expected<BoardSpec, SpecFields> check_spec(const SpecFields& typed, Purpose purpose);

}  // namespace uncover::records
