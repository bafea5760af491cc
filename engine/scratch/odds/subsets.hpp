// On a small card, every set of cells that one symbol could hold is judged once, in advance.
#pragma once

#include <cstdint>
#include <vector>

#include "scratch/pay/model.hpp"

namespace uncover::scratch {

inline constexpr int max_tabled_cells = 16;

/// A set of cells, as a bit for each in row-major order.
using Mask = std::uint32_t;

struct SubsetTable {
  /// The different results of `best_rules`. Verdict 0 is no win.
  std::vector<std::vector<int>> verdicts;
  /// By mask.
  std::vector<std::uint16_t> verdict_of;
  /// The fewest cells that win (more than the card has, if none do), and the most that do not.
  int smallest_win = 0;
  int largest_loss = 0;
};

/// Whether the card is small enough, and its rules few enough, for a table.
bool can_table(const Model& model);
SubsetTable make_subset_table(const Model& model);

}  // namespace uncover::scratch
