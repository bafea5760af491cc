// Guesses and contradictions in a player's language. As in wording.hpp, these read only facts and link without the
// solver.
#pragma once

#include <string>

#include "support/catalogue.hpp"
#include "uncover/guesses.hpp"

namespace uncover::solver {

/// One sentence on why the best guess beats the safest.
std::string comparison_text(const GuessComparison& comparison, const Catalogue& language);
/// The move's text, and for a guess that had to be made, how it stands to the best one.
std::string explained_move_text(const ReviewedMove& move, const Catalogue& language);
std::string contradiction_text(const Contradiction& contradiction, const Catalogue& language);

}  // namespace uncover::solver
