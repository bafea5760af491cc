#include "solver/count/analysis.hpp"
#include "solver/guess/guesser.hpp"
#include "solver/guess/unavoidable.hpp"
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
    const Spot guess = Guesser().choose(settled, counter);
    result.reason = is_coin_flip(settled, guess) ? HintReason::coin_flip : HintReason::guess;
    result.best_guess = Guess{settled.cell(guess), counter.chance(guess)};
    result.least_risk = counter.chance(safest(settled, counter));
  }
  if (!result.steps.empty()) result.pattern = key_step(result.steps)->pattern;
  if (result.reason == HintReason::coin_flip) result.pattern = Pattern::fifty_fifty;
  result.text = hint_text(result, Catalogue());
  return result;
}

}  // namespace uncover
