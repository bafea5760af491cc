#include "answers/solver.hpp"

#include <fmt/format.h>

#include <chrono>

#include "answers/json.hpp"
#include "answers/names.hpp"
#include "solver/play/autoplay.hpp"
#include "support/random.hpp"
#include "uncover/teaching.hpp"

namespace uncover::answers {
namespace {

Json rows_of(const Position& position) {
  std::vector<std::string> rows(static_cast<std::size_t>(position.spec.size.height));
  for (int index = 0; const Face face : position.faces) {
    rows[index++ / position.spec.size.width] += sign_of(face);
  }
  return rows;
}

/// The refusal, and for an impossible position the numbers to look at.
Error with_contradiction(Error error, const Position& position, AnalysisOptions options) {
  const auto found = find_contradiction(position, options);
  if (!found || !*found) return error;
  error.message += " " + (*found)->text;
  constexpr std::size_t most_named = 20;
  std::vector<Cell> numbers = (*found)->numbers;
  if (numbers.empty()) return error;
  const std::string more = numbers.size() > most_named ? fmt::format(" and {} more", numbers.size() - most_named) : "";
  numbers.resize(std::min(numbers.size(), most_named));
  error.message += fmt::format(" See {}{}.", json_of(numbers).dump(), more);
  return error;
}

Json rows_of(const std::vector<double>& values, int width) {
  Json rows = Json::array();
  for (auto first = values.begin(); first != values.end(); first += width) {
    rows.push_back(std::vector(first, first + width));
  }
  return rows;
}

}  // namespace

Result<WithWarnings<std::string>> analysis_json(const Position& position, AnalysisOptions options, Effort effort,
                                                bool timing) {
  const auto started = std::chrono::steady_clock::now();
  const auto analysis = analyze(position, options);
  const std::chrono::duration<double, std::micro> elapsed = std::chrono::steady_clock::now() - started;
  if (!analysis) return std::unexpected(with_contradiction(analysis.error(), position, options));
  const auto advice = hint(position, options);
  if (!advice) return std::unexpected(advice.error());
  const GuessExplanation guess = *explain_guess(position, {effort, options.trust_flags});
  const ArrangementCount arrangements = *count_arrangements(position, options);

  Json report{{"exact", analysis->exact},
              {"probabilities", analysis->exact ? rows_of(analysis->probabilities, position.spec.size.width) : Json()},
              {"safe", json_of(analysis->safe)},
              {"mines", json_of(analysis->mines)},
              {"hint", json_of(advice->steps)},
              {"wrong_flags", json_of(advice->wrong_flags)},
              {"best_guess", guess.comparison ? json_of(guess.comparison->best.cell) : Json()},
              {"position", rows_of(position)},
              {"arrangements", arrangements.digits.empty() ? Json() : Json(arrangements.digits)},
              {"arrangements_exact", arrangements.exact},
              {"dead", json_of(guess.dead)},
              {"fifty_fifties", json_of(guess.coin_flips)},
              {"candidates", json_of(guess.candidates)},
              {"why", guess.comparison ? Json(guess.text) : Json()}};
  if (timing) report["solve_us"] = elapsed.count();
  WithWarnings answer{report.dump()};
  if (!analysis->exact) {
    answer.warnings.emplace_back(
        "Exact probabilities for this position are past the work budget. Only the cells that nearby numbers prove are "
        "listed.");
  }
  return answer;
}

Result<std::string> hint_json(const Position& position, AnalysisOptions options) {
  const auto advice = hint(position, options);
  if (!advice) return std::unexpected(with_contradiction(advice.error(), position, options));
  return Json{{"reason", name_in(hint_reason_names, advice->reason)},
              {"text", advice->text},
              {"steps", json_of(advice->steps)},
              {"wrong_flags", json_of(advice->wrong_flags)},
              {"guess", json_of(advice->best_guess)},
              {"pattern", json_of(advice->pattern)}}
      .dump();
}

Result<std::string> puzzle_json(Pattern pattern, std::uint64_t seed, std::int64_t index) {
  const auto puzzle = make_puzzle(pattern, derive_seed(seed, static_cast<std::uint64_t>(index)));
  if (!puzzle) return std::unexpected(puzzle.error());
  const auto [size, mines] = puzzle->position.spec;
  return Json{{"pattern", json_of(puzzle->pattern)},
              {"width", size.width},
              {"height", size.height},
              {"mines", mines},
              {"rows", rows_of(puzzle->position)},
              {"safe", json_of(puzzle->safe)},
              {"numbers", json_of(key_step(puzzle->proof)->shape)}}
      .dump();
}

std::string autoplay_json(std::int64_t games, std::int64_t wins) {
  const auto [low, high] = solver::win_rate_interval(wins, games);
  return fmt::format(R"({{"games":{},"wins":{},"win_rate":{},"interval":[{},{}]}})", games, wins,
                     static_cast<double>(wins) / static_cast<double>(games), low, high);
}

}  // namespace uncover::answers
