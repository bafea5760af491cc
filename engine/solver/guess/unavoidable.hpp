// Guesses that no later move can spare the player, so that taking them at once costs nothing.
// In each function, `knowledge` has learned every certain mine.
#pragma once

#include <vector>

#include "solver/count/counter.hpp"

namespace uncover::solver {

/// Whether the unknown cell is in a chain with two mirror-image arrangements that no other cell can tell apart.
bool is_coin_flip(const Knowledge& knowledge, Spot spot);

/// The cell's region, if nothing outside can ever tell anything about it; else empty. `counter` has weighed
/// `knowledge`.
std::vector<Spot> sealed_region(const Knowledge& knowledge, const Counter& counter, Spot spot);

}  // namespace uncover::solver
