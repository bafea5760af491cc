#pragma once

#include "solver/count/counter.hpp"

namespace uncover::solver {

/// Learns everything that is certain, without opening a cell, and leaves the other cells' odds in `counter`.
/// Returns whether those are exact. Refuses knowledge that no arrangement of mines fits.
Result<bool> settle(Knowledge& knowledge, Counter& counter);

/// A position after `settle`.
struct Settled {
  Knowledge knowledge;
  Counter counter;
  bool exact = true;

  /// Refuses what `analyze` refuses.
  static Result<Settled> of(const Position& position, AnalysisOptions options);
};

}  // namespace uncover::solver
