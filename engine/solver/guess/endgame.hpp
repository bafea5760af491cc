#pragma once

#include <optional>

#include "solver/count/counter.hpp"
#include "uncover/guesses.hpp"

namespace uncover::solver {

/// The guess that wins against the most arrangements, given perfect play after it. Empty if there are too many to
/// search within the budget. `counter` has weighed `knowledge`, and no unknown cell is certain.
std::optional<Spot> best_endgame_guess(const Knowledge& knowledge, const Counter& counter);

/// The chance of winning by opening each of the unknown cells `spots`, given perfect play after it. Empty if that is
/// past the budget.
std::vector<double> endgame_wins(const Knowledge& knowledge, const Counter& counter, std::span<const Spot> spots,
                                 Effort effort);

}  // namespace uncover::solver
