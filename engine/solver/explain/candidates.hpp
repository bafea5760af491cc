// The figures by which guesses are compared. In each function, `knowledge` is settled and `counter` holds its odds.
#pragma once

#include <optional>
#include <vector>

#include "solver/guess/supposition.hpp"
#include "uncover/guesses.hpp"

namespace uncover::solver {

/// What opening the covered cell could lead to, but for the chance of winning.
CellOutlook look_past(const Knowledge& knowledge, const Counter& counter, Spot spot, Supposition& next);

struct Ranking {
  std::vector<Candidate> candidates;  ///< Best first.
  GuessComparison comparison;
};

/// The best guess, the safest cell, and up to `others` more. No cell is safe, and one is unknown.
Ranking rank_guesses(const Knowledge& knowledge, const Counter& counter, Effort effort, int others);

}  // namespace uncover::solver
