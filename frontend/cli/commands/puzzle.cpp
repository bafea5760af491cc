#include <nlohmann/json.hpp>
#include <ostream>

#include "commands/commands.hpp"
#include "support/random.hpp"
#include "uncover/teaching.hpp"

namespace uncover::cli {
namespace {

nlohmann::ordered_json describe(const Puzzle& puzzle) {
  const auto [size, mines] = puzzle.position.spec;
  std::vector<std::string> rows(static_cast<std::size_t>(size.height));
  for (int index = 0; const Face face : puzzle.position.faces) {
    rows[size.cell(index++).row] += is_number(face)      ? static_cast<char>('0' + number_of(face))
                                    : face == Face::flag ? 'F'
                                                         : 'H';
  }
  const auto pairs = [](const std::vector<Cell>& cells) {
    auto list = nlohmann::ordered_json::array();
    for (const Cell cell : cells) list.push_back({cell.row, cell.column});
    return list;
  };
  return {{"pattern", name_of(*puzzle.pattern)},
          {"width", size.width},
          {"height", size.height},
          {"mines", mines},
          {"rows", rows},
          {"safe", pairs(puzzle.safe)},
          {"numbers", pairs(key_step(puzzle.proof)->shape)}};
}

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
    const auto puzzle = make_puzzle(pattern, derive_seed(*seed, static_cast<std::uint64_t>(index)));
    if (!puzzle) return std::unexpected(puzzle.error());
    console.out << describe(*puzzle).dump() << '\n';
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
