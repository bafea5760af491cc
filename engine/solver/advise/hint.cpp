#include "solver/count/analysis.hpp"
#include "solver/explain/candidates.hpp"
#include "solver/prove/proof.hpp"
#include "solver/wording.hpp"

namespace uncover {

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

  if (!safe.empty()) result.steps = prove(position, *given, wrongly_flagged.empty() ? safe : wrongly_flagged);
  if (!wrongly_flagged.empty()) {
    result.reason = HintReason::wrong_flags;
  } else if (!safe.empty() || !*exact) {
    result.reason = result.steps.empty() ? HintReason::too_tangled : HintReason::safe_cell;
  } else if (settled.unknown_cells() == 0) {
    result.reason = HintReason::all_open;
  } else {
    const GuessComparison comparison = rank_guesses(settled, counter, Effort::quick, 0).comparison;
    result.reason = comparison.reason == GuessReason::coin_flip ? HintReason::coin_flip : HintReason::guess;
    result.best_guess = Guess{comparison.best.cell, comparison.best.risk};
    result.least_risk = comparison.safest.risk;
    result.comparison = comparison;
  }
  if (!result.steps.empty()) result.pattern = key_step(result.steps)->pattern;
  if (result.reason == HintReason::coin_flip) result.pattern = Pattern::fifty_fifty;
  result.text = hint_text(result, Catalogue());
  return result;
}

}  // namespace uncover
