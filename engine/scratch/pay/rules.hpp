// Which rules a card meets. rule_kinds.hpp says what each kind means.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "scratch/pay/model.hpp"

namespace uncover::scratch {

class CellSet {
 public:
  void insert(Cell cell) {
    size_ += contains(cell) ? 0 : 1;
    rows_[cell.row] |= 1U << cell.column;
  }
  bool contains(Cell cell) const { return (rows_[cell.row] >> cell.column & 1) != 0; }
  bool fills(const Area& area) const {
    return std::ssize(area) <= size_ && std::ranges::all_of(area, [this](Cell cell) { return contains(cell); });
  }
  int size() const { return size_; }

 private:
  std::array<std::uint32_t, max_side> rows_{};
  int size_ = 0;
};

/// What a matching rule rests on.
struct Evidence {
  std::vector<Area> areas;
  /// Every cell that the symbol holds counts, not just those of `areas`.
  bool every_cell = false;
};

/// The best matching rule of each group, in the order of the file.
std::vector<int> best_rules(const Model& model, const CellSet& held);

/// A symbol that wins, and its `best_rules`.
struct Match {
  int symbol = 0;
  std::vector<int> rules;
};

/// By rising symbol.
std::vector<Match> find_matches(const Model& model, const Card& card);

/// The product of the rules' multipliers.
Decimal product_of(const Model& model, const std::vector<int>& rules);

}  // namespace uncover::scratch
