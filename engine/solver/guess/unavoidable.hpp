// Guesses that no later move can spare the player, so that taking them at once costs nothing.
// In each function, `knowledge` has learned every certain mine.
#pragma once

#include <vector>

#include "solver/count/counter.hpp"

namespace uncover::solver {

/// A cell of a chain that has two mirror-image arrangements, with a sign of 1 if it is a mine in the first and -1 if in
/// the second.
struct Link {
  Spot spot = 0;
  int sign = 0;
};

bool holds(std::span<const Link> chain, Spot spot);
/// Adds each cell that shares a number's only mine with one of the chain. Returns whether both arrangements then hold
/// as many mines; if not, the mine count tells them apart.
bool extend_chain(const Knowledge& knowledge, std::vector<Link>& chain);
/// Lists the cells that would show different numbers for the two arrangements. Returns whether they are all unknown,
/// and at most `most`.
bool find_witnesses(const Knowledge& knowledge, std::span<const Link> chain, std::size_t most,
                    std::vector<Spot>& witnesses);

/// Whether a cell with this chance of a mine is worth testing for a coin flip.
constexpr bool is_even(double chance) { return chance > 0.499 && chance < 0.501; }

/// The unknown cell's chain, if it has two mirror-image arrangements that no other cell can tell apart; else empty.
std::vector<Spot> coin_flip_chain(const Knowledge& knowledge, Spot spot);
inline bool is_coin_flip(const Knowledge& knowledge, Spot spot) { return !coin_flip_chain(knowledge, spot).empty(); }

/// The first cell of a coin flip. `counter` has weighed `knowledge`.
std::optional<Spot> find_coin_flip(const Knowledge& knowledge, const Counter& counter);

/// The cell's region, if nothing outside can ever tell anything about it; else empty. `counter` has weighed
/// `knowledge`.
std::vector<Spot> sealed_region(const Knowledge& knowledge, const Counter& counter, Spot spot);

}  // namespace uncover::solver
