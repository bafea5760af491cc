// What to open when nothing is safe, with `Effort::deep`.
#pragma once

#include <optional>
#include <vector>

#include "solver/guess/traits.hpp"

namespace uncover::solver {

/// How much of each stage of a game a position is: the opening, the middle and the ending. They add up to 1.
using Stages = std::array<double, 3>;
Stages stages_of(const Knowledge& knowledge, const Counter& counter);

/// Keeps its memory between calls, but no choice depends on an earlier one.
class DeepGuesser {
 public:
  /// As `Guesser::choose`.
  Spot choose(const Knowledge& knowledge, const Counter& counter);

 private:
  struct Rated {
    double worth = 0;
    Spot spot = 0;

    static bool better(Rated a, Rated b) { return a.worth != b.worth ? a.worth > b.worth : a.spot < b.spot; }
  };

  void rate_at_a_glance(const Knowledge& knowledge, const Stages& stages);
  void rate_by_study(const Stages& stages);
  std::optional<Spot> search_endgame(const Knowledge& knowledge, const Counter& counter) const;

  std::vector<Spot> unknown_;
  std::vector<Rated> rated_;
  Traps traps_;
  Appraiser appraiser_;
};

}  // namespace uncover::solver
