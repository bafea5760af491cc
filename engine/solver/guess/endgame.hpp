#pragma once

#include <optional>

#include "solver/count/counter.hpp"

namespace uncover::solver {

/// The guess that wins against the most arrangements, given perfect play after it. Empty if there are too many to
/// search within the budget. `counter` has weighed `knowledge`, and no unknown cell is certain.
std::optional<Spot> best_endgame_guess(const Knowledge& knowledge, const Counter& counter);

}  // namespace uncover::solver
