// A sample knows nothing of a prize that never came up, but the symbols' means do. They tell whether its interval can
// be trusted, and replace its figures where they are better.
#pragma once

#include "scratch/odds/means.hpp"
#include "scratch/odds/totals.hpp"

namespace uncover::scratch {

/// Trades the interval for a `doubt`, unless the means show that every prize that matters was sampled well.
void judge_sample(Odds& odds, const std::optional<Means>& means, const Decimal& bet);

/// Takes the return, the hit rate, the spread and the shares from the means, as far as those reach.
void anchor_sample(Odds& odds, const Model& model, const Means& means, const Totals& sample);

}  // namespace uncover::scratch
