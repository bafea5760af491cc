#pragma once

#include <vector>

#include "command.hpp"

namespace uncover::cli {

Command play_command();
Command generate_command();
Command replay_command();
Command puzzle_command();
/// analyze and autoplay.
std::vector<Command> solver_commands();
/// inspect and convert.
std::vector<Command> format_commands();
/// scratch, with its subcommands.
std::vector<Command> scratch_commands();

}  // namespace uncover::cli
