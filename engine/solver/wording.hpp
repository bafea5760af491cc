// The sentences that explain a step. Each is read beside highlighted cells, so none gives coordinates.
#pragma once

#include <string>

#include "solver/knowledge.hpp"

namespace uncover::solver {

/// `before` is what the earlier steps have shown. Of a pair, `step.uses` has the heavy number first.
std::string explain(const Step& step, const Position& position, const Knowledge& before);
/// For many one-number steps that only find mines, shown as one.
std::string explain_plain_mines();

/// "23%". Says 0% or 100% only of a certainty.
std::string percent(double chance);

}  // namespace uncover::solver
