// One step of reasoning, and how to find the fewest numbers that make it.
#pragma once

#include <vector>

#include "solver/count/counter.hpp"

namespace uncover::solver {

struct Deduction {
  StepKind kind = StepKind::one_number;
  /// Of a pair, the heavy number first.
  std::vector<Spot> uses;
  std::vector<Fact> facts;
};

/// All that the numbers `uses` newly prove by the rule `kind`: no facts if the rule does not apply.
Deduction deduce(StepKind kind, std::vector<Spot> uses, const Knowledge& knowledge, Counter& counter);

/// The cells whose being known a deduction can depend on.
std::vector<Spot> premises(const Deduction& deduction, const Knowledge& knowledge);

/// Proves `spot` from as few of `clues` as it can find, preferring those that come first. Once `counter` has done
/// `work_limit`, it stops looking for fewer. No facts if all the clues together do not prove it.
Deduction deduce_from_fewest(StepKind kind, Spot spot, std::span<const Spot> clues, const Knowledge& knowledge,
                             Counter& counter, std::int64_t work_limit);

}  // namespace uncover::solver
