#include "commands/commands.hpp"

namespace uncover::cli {

std::vector<Command> solver_commands() { return {}; }

}  // namespace uncover::cli
