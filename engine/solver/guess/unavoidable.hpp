// Guesses that no later move can spare the player, so that taking them at once costs nothing.
// In each function, `knowledge` has learned every certain mine.
#pragma once

#include <vector>

#include "solver/count/counter.hpp"

namespace uncover::solver {

/// Whether a cell with this chance of a mine is worth testing for a coin flip.
constexpr bool is_even(double chance) { return chance > 0.499 && chance < 0.501; }

/// The unknown cell's chain, if it has two mirror-image arrangements that no other cell can tell apart; else empty.
std::vector<Spot> coin_flip_chain(const Knowledge& knowledge, Spot spot);
inline bool is_coin_flip(const Knowledge& knowledge, Spot spot) { return !coin_flip_chain(knowledge, spot).empty(); }

/// The cell's region, if nothing outside can ever tell anything about it; else empty. `counter` has weighed
/// `knowledge`.
std::vector<Spot> sealed_region(const Knowledge& knowledge, const Counter& counter, Spot spot);

}  // namespace uncover::solver
