// What the solver found, in a player's language. Each function reads only its argument's facts, never its `text`, and
// links without the solver. The sentences are read beside highlighted cells, so none gives coordinates.
#pragma once

#include <string>

#include "support/catalogue.hpp"
#include "uncover/solver.hpp"

namespace uncover::solver {

/// A `turned` board is shown with its rows as columns, so left and right change places with upper and lower.
std::string step_text(const Step& step, const Catalogue& language, bool turned = false);
std::string hint_text(const Hint& hint, const Catalogue& language);
std::string move_text(const ReviewedMove& move, const Catalogue& language);
std::string review_text(const Review& review, const Catalogue& language);
/// The review's text without the verdict that opens it.
std::string verdict_reason(const Review& review, const Catalogue& language);

/// "1-2-1", or "1-1 in a hole".
std::string pattern_title(Pattern pattern, const Catalogue& language);
/// What a shape of more than two numbers proves as a whole, which no one step says. Empty for the others.
std::string pattern_rule(Pattern pattern, const Catalogue& language);

/// "23%". Says 0% or 100% only of a certainty.
std::string percent(double chance, const Catalogue& language = Catalogue());

}  // namespace uncover::solver
