#include "commands/commands.hpp"

namespace uncover::cli {

std::vector<Command> scratch_commands() { return {}; }

}  // namespace uncover::cli
