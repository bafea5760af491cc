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
  /// The different results of `contenders`. Verdict 0 is no win.
  std::vector<std::vector<int>> verdicts;
  /// By class of symbol, and by mask.
  std::vector<std::vector<std::uint32_t>> by_class;
  /// The most cells that do not win.
  int largest_loss = 0;

  const std::vector<std::uint32_t>& of(const Model& model, int symbol) const {
    return by_class[model.class_of_symbol[symbol]];
  }
};

/// Whether the card is small enough, and its rules few enough, for a table.
bool can_table(const Model& model);
SubsetTable make_subset_table(const Model& model);

}  // namespace uncover::scratch
