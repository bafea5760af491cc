// Odds, hints, puzzles and the solver's own play.
#include "answers/solver.hpp"

#include <fmt/format.h>

#include "answers/positions.hpp"
#include "calls.hpp"
#include "solver/play/autoplay.hpp"
#include "support/text.hpp"

namespace uncover::js {
namespace {

Position position_of(Request& request) {
  const std::string_view input = request.text("input");
  if (input.size() > answers::most_position_bytes) {
    refuse(fmt::format("The input is larger than the limit of {} bytes.", with_commas(answers::most_position_bytes)));
  }
  std::optional<int> mines;
  if (request.has("mines")) mines = static_cast<int>(request.number("mines", 0, max_solver_cells));
  return request.heed(or_refuse(answers::read_any_position(input, mines, spelling)));
}

AnalysisOptions analysis_options(const Request& request) { return {.trust_flags = request.has("trustFlags")}; }

Effort effort_of(const Request& request) {
  return request.has("effort") ? request.choice<Effort>("effort", std::array{"quick", "deep"}) : Effort::quick;
}

Reply analyze_position(Request& request) {
  const Effort effort = effort_of(request);
  return {request.heed(or_refuse(answers::analysis_json(position_of(request), analysis_options(request), effort)))};
}

Reply give_hint(Request& request) {
  return {or_refuse(answers::hint_json(position_of(request), analysis_options(request)))};
}

Reply list_patterns(Request& /*request*/) {
  return {json_list(std::ssize(puzzle_patterns),
                    [](std::int64_t index) { return fmt::format(R"("{}")", name_of(puzzle_patterns[index])); })};
}

Reply make_puzzles(Request& request) {
  std::array<std::string_view, puzzle_patterns.size()> names;
  std::ranges::transform(puzzle_patterns, names.begin(), name_of);
  const Pattern pattern = puzzle_patterns[request.choice("pattern", names)];
  const auto puzzle = [pattern, seed = request.seed()](std::int64_t index) {
    return or_refuse(answers::puzzle_json(pattern, seed, index));
  };
  constexpr int most_puzzles = 100'000;
  return {request.has("count") ? json_list(request.number("count", 1, most_puzzles), puzzle) : puzzle(0)};
}

Reply autoplay(Request& request) {
  const answers::BoardRequest board = request.board();
  or_refuse(check_playable(board.spec));
  or_refuse(check_solvable_size(board.spec.size));
  const std::int64_t games = request.number("games", 1, 1'000'000'000);
  solver::Autoplayer player(board.spec, effort_of(request));
  std::int64_t wins = 0;
  for (std::int64_t game = 0; game < games; ++game) {
    wins += player.wins(or_refuse(answers::make_layout(board, game)), board.start) ? 1 : 0;
  }
  return {answers::autoplay_json(games, wins)};
}

}  // namespace

std::span<const Call> solver_calls() {
  static constexpr std::array calls{Call{"analyze", analyze_position}, Call{"hint", give_hint},
                                    Call{"patterns", list_patterns}, Call{"puzzle", make_puzzles},
                                    Call{"autoplay", autoplay}};
  return calls;
}

}  // namespace uncover::js
