#pragma once

#include <array>
#include <optional>

#include "solver/count/counter.hpp"

namespace uncover::solver {

/// The position after a move that is only being tried. Keeps its memory between calls.
class Supposition {
 public:
  /// Counts the position in which `spot` is opened and has `mines` among its unknown neighbours.
  Outcome suppose(const Knowledge& knowledge, Spot spot, int mines);
  /// The same, in which the unknown cells of `facts` are as they say.
  Outcome suppose(const Knowledge& knowledge, std::span<const Fact> facts);

  Knowledge& knowledge() { return *knowledge_; }
  Counter& counter() { return counter_; }
  /// The chance of a mine in any cell.
  double risk(Spot spot) const {
    const State state = knowledge_->state(spot);
    return state == State::unknown ? counter_.chance(spot) : state == State::mine ? 1 : 0;
  }
  std::int64_t work() const { return counter_.work(); }

  /// The risks of the two safest cells. The first is 0 if a cell is safe or the game is won.
  std::array<double, 2> least_risks() const;

 private:
  std::optional<Knowledge> knowledge_;
  Counter counter_;
};

}  // namespace uncover::solver
