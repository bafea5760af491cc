#include "commands/commands.hpp"

namespace uncover::cli {

std::vector<Command> format_commands() { return {}; }

}  // namespace uncover::cli
