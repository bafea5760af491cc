#pragma once

#include <vector>

#include "solver/prove/deduction.hpp"

namespace uncover::solver {

/// A short, easy chain of deductions that settles one of `targets`, which are cells known to be provable. `given` has
/// nothing deduced. Empty if it is past the work budget.
std::vector<Deduction> find_proof(const Knowledge& given, std::span<const Spot> targets);

/// The same, pruned and put into words.
std::vector<Step> prove(const Position& position, const Knowledge& given, std::span<const Spot> targets);

}  // namespace uncover::solver
