#include <fmt/format.h>

#include "solver/analysis.hpp"
#include "solver/guesser.hpp"
#include "solver/proof.hpp"
#include "solver/unavoidable.hpp"
#include "solver/wording.hpp"

namespace uncover {
namespace solver {
namespace {

std::string explain_guess(Spot guess, const Knowledge& knowledge, const Counter& counter) {
  if (is_coin_flip(knowledge, guess)) {
    return "Nothing is certain. This cell is a 50/50 that no later move can settle, so you may as well guess it now.";
  }
  const std::string risk = percent(counter.chance(guess));
  const std::string least_risk = percent(counter.chance(safest(knowledge, counter)));
  if (risk == least_risk) {
    return fmt::format("Nothing is certain, so you have to guess. This cell is the best bet: its risk is {}.", risk);
  }
  return fmt::format(
      "Nothing is certain, so you have to guess. This cell is the best bet: its risk is {}. The safest cell's is {}, "
      "but that is less likely to get you further.",
      risk, least_risk);
}

std::string summarise(const Hint& hint) {
  if (hint.wrong_flags.size() == 1) return "One of your flags is wrong: its cell is safe.";
  if (!hint.wrong_flags.empty()) return fmt::format("{} of your flags are on safe cells.", hint.wrong_flags.size());
  if (!hint.steps.empty()) return "You don't have to guess: there is a safe cell.";
  return "This position is too tangled to work out in full, and nearby numbers prove no cell safe.";
}

}  // namespace
}  // namespace solver

Result<Hint> hint(const Position& position, AnalysisOptions options) {
  using namespace solver;
  const auto given = Knowledge::of(position, options);
  if (!given) return std::unexpected(given.error());
  Knowledge settled = *given;
  Counter counter;
  const auto exact = settle(settled, counter);
  if (!exact) return std::unexpected(exact.error());

  Hint result{.exact = *exact};
  std::vector<Spot> safe;
  std::vector<Spot> wrongly_flagged;
  settled.for_each_spot([&](Spot spot) {
    if (settled.state(spot) != State::safe) return;
    safe.push_back(spot);
    if (position.faces[position.spec.size.index(settled.cell(spot))] != Face::flag) return;
    wrongly_flagged.push_back(spot);
    result.wrong_flags.push_back(settled.cell(spot));
  });

  if (!safe.empty() || !*exact) {
    if (!safe.empty()) result.steps = prove(position, *given, wrongly_flagged.empty() ? safe : wrongly_flagged);
    result.text = summarise(result);
  } else if (settled.unknown_cells() == 0) {
    result.text = "Every safe cell is open.";
  } else {
    const Spot guess = Guesser().choose(settled, counter);
    result.best_guess = Guess{settled.cell(guess), counter.chance(guess)};
    result.text = explain_guess(guess, settled, counter);
  }
  return result;
}

}  // namespace uncover
