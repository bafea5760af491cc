// The figures by which guesses are compared. In each function, `knowledge` is settled and `counter` holds its odds.
#pragma once

#include <optional>
#include <vector>

#include "solver/guess/search.hpp"
#include "solver/guess/supposition.hpp"
#include "uncover/guesses.hpp"

namespace uncover::solver {

/// What opening the covered cell could lead to, but for the chance of winning.
CellOutlook look_past(const Knowledge& knowledge, const Counter& counter, Spot spot, Supposition& next);

/// A search for perfect play, if the position is small enough for the effort.
std::optional<EndgameSearch> perfect_play(const Knowledge& knowledge, const Counter& counter, Effort effort);
/// The chance of winning by opening the unknown cell, unless there is no search or it passes its budget.
std::optional<double> chance_to_win(std::optional<EndgameSearch>& search, Spot spot);

struct Ranking {
  std::vector<Candidate> candidates;  ///< Best first.
  GuessComparison comparison;
};

/// The best guess, the safest cell, and up to `others` more. No cell is safe, and one is unknown.
Ranking rank_guesses(const Knowledge& knowledge, const Counter& counter, Effort effort, int others);

}  // namespace uncover::solver
