#include "commands/solver.hpp"

#include "commands/commands.hpp"

namespace uncover::cli {

Option effort_option() {
  return {.name = "--effort",
          .value = "EFFORT",
          .help = "How hard to think about a guess; quick unless told",
          .choices = {"quick", "deep"}};
}

Effort effort_of(const Arguments& arguments) {
  return arguments.text("--effort") == "deep" ? Effort::deep : Effort::quick;
}

std::vector<Command> solver_commands() { return {analyze_command(), autoplay_command()}; }

}  // namespace uncover::cli
