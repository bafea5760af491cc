#pragma once

#include <string>
#include <vector>

#include "command.hpp"

namespace uncover::cli {

/// Runs `uncover` with the arguments after the program's name, and returns its exit status.
int run(std::vector<std::string> arguments, Console& console);

}  // namespace uncover::cli
