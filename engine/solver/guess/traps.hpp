// A trap is a 50/50 that may lie in wait: two arrangements of a few cells, which nothing can tell apart if the cells
// that could are all mines. One of the two is lost whatever the player does, so dying in it costs nothing.
#pragma once

#include <optional>
#include <vector>

#include "solver/guess/supposition.hpp"
#include "solver/guess/unavoidable.hpp"

namespace uncover::solver {

/// Keeps its memory between calls.
class Traps {
 public:
  /// The part of a cell's risk that falls on arrangements which traps would lose anyway.
  struct Excuse {
    double inside = 0;  ///< From traps that hold the cell.
    double beside = 0;  ///< From the others.
  };

  /// Weighs the likely traps, unless it first finds a cell that is either safe or in a 50/50. No guess beats that one,
  /// and it is returned. `counter` has weighed `knowledge`, whose `unknown` cells these are.
  std::optional<Spot> weigh(const Knowledge& knowledge, const Counter& counter, std::span<const Spot> unknown);

  Excuse excuse(Spot spot) const { return excuses_[spot]; }

 private:
  std::optional<Spot> weigh_chain(const Knowledge& knowledge, const Counter& counter, std::span<const Spot> unknown);

  std::vector<Excuse> excuses_;
  std::vector<Link> chain_;
  std::vector<Spot> witnesses_;
  std::vector<Fact> facts_;
  /// A key for each chain that was weighed, as a long one is found from each of its pairs.
  std::vector<std::uint64_t> weighed_;
  Supposition sprung_;
};

}  // namespace uncover::solver
