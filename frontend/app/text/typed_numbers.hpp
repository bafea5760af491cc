// Numbers as the player's language types them, put into the form that the engine reads.
#pragma once

#include <string>
#include <string_view>

namespace uncover::app {

/// The wide digits and signs of Chinese and Japanese keyboards become the usual ones, and blanks at the ends go.
std::string narrowed(std::string_view typed);
/// "12500" for "12,500". Signs that do not stand between groups of three stay, and so make it no number.
std::string plain_whole_number(std::string_view typed);
/// "1234.5" for "1,234.5". Many phones offer only one decimal sign, so either is taken, but for a case like "1,500",
/// which could then mean two things. What cannot be read comes back as no number.
std::string plain_decimal(std::string_view typed);

}  // namespace uncover::app
