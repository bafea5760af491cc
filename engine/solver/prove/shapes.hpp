#pragma once

#include "solver/prove/deduction.hpp"

namespace uncover::solver {

struct Shape {
  Pattern pattern = Pattern::one_one;
  std::vector<Spot> numbers;
};

/// The named shape of a step on the numbers `uses`, which prove something new by the rule `kind` given `knowledge`.
std::optional<Shape> shape_of(StepKind kind, std::span<const Spot> uses, const Knowledge& knowledge);

}  // namespace uncover::solver
