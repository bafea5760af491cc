#pragma once

#include "command.hpp"

namespace uncover::cli {

Command analyze_command();
Command autoplay_command();

}  // namespace uncover::cli
