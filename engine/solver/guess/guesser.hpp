// What to open when nothing is safe.
#pragma once

#include <optional>
#include <vector>

#include "solver/guess/supposition.hpp"

namespace uncover::solver {

/// The first unknown cell with the least chance of a mine. There is one, and `counter` has weighed `knowledge`.
Spot safest(const Knowledge& knowledge, const Counter& counter);

/// Keeps its memory between calls.
class Guesser {
 public:
  /// The cell most likely to lead to a win. `counter` has weighed `knowledge`, which has learned every certain mine,
  /// has an unknown cell, and has no safe one.
  Spot choose(const Knowledge& knowledge, const Counter& counter);
  /// The cells that are nearly as safe as any, safest first, with only the most promising of the interior.
  std::vector<Spot> shortlist(const Knowledge& knowledge, const Counter& counter);

 private:
  struct Contender {
    double risk = 0;
    /// Among equal risks, a cell with fewer unconstrained neighbours is more likely to prove something.
    int interior_neighbours = 0;
    Spot spot = 0;

    friend auto operator<=>(const Contender&, const Contender&) = default;
  };

  void list_candidates(const Knowledge& knowledge, const Counter& counter);
  std::optional<double> look_ahead(const Knowledge& knowledge, const Counter& counter, Spot spot, double to_beat);
  double prospects();

  std::vector<Contender> candidates_;
  std::vector<Contender> interior_;
  Supposition next_;
};

}  // namespace uncover::solver
