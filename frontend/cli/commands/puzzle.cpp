#include <ostream>

#include "answers/solver.hpp"
#include "commands/commands.hpp"
#include "uncover/patterns.hpp"

namespace uncover::cli {
namespace {

Outcome run_puzzle(const Arguments& arguments, Console& console) {
  if (arguments.has("--list") == arguments.has("--pattern")) return wrong_call("Give either --pattern or --list.");
  if (arguments.has("--list")) {
    for (const Pattern pattern : puzzle_patterns) console.out << name_of(pattern) << '\n';
    return {};
  }
  const auto count = arguments.number("--count", 1, 1'000'000'000, 1);
  if (!count) return std::unexpected(count.error());
  const auto seed = arguments.seed();
  if (!seed) return std::unexpected(seed.error());
  const Pattern pattern = *pattern_named(arguments.text("--pattern"));
  for (std::int64_t index = 0; index < *count && console.out; ++index) {
    const auto puzzle = answers::puzzle_json(pattern, *seed, index);
    if (!puzzle) return std::unexpected(puzzle.error());
    console.out << *puzzle << '\n';
  }
  return {};
}

}  // namespace

Command puzzle_command() {
  Option pattern{"--pattern", "NAME", "The pattern that each puzzle needs"};
  for (const Pattern each : puzzle_patterns) pattern.choices.emplace_back(name_of(each));
  return {"puzzle",
          "Print positions that need a named pattern",
          {std::move(pattern),
           {"--count", "N", "How many puzzles; 1 unless told"},
           {"--seed", "N", "Makes the result repeatable"},
           {"--list", "", "Print the patterns' names"}},
          run_puzzle};
}

}  // namespace uncover::cli
