#include "commands/solver.hpp"

#include "commands/commands.hpp"

namespace uncover::cli {

std::vector<Command> solver_commands() { return {analyze_command(), autoplay_command()}; }

}  // namespace uncover::cli
