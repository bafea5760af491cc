#pragma once

#include "command.hpp"
#include "uncover/guesses.hpp"

namespace uncover::cli {

Option effort_option();
Effort effort_of(const Arguments& arguments);

Command analyze_command();
Command autoplay_command();

}  // namespace uncover::cli
