// Which rules a card meets. rule_kinds.hpp says what each kind means.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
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

/// `Card::drawn`.
using Draws = std::span<const int>;

inline bool applies_to(const Rule& rule, int symbol) {
  return !rule.symbols || std::ranges::binary_search(*rule.symbols, symbol);
}

/// The rules that match `symbol` and could be the best of their group, in the order of the file. Only drawn rewards
/// leave more than one of a group.
std::vector<int> contenders(const Model& model, int symbol, const CellSet& held);
/// The same from a summary of its cells: how many they are, and by rule whether they fill one of its areas.
std::vector<int> contenders(const Model& model, int symbol, int held, const std::vector<bool>& filled);
/// Of the `contenders`, the best of each group once the rewards are drawn.
std::vector<int> best_rules(const Model& model, std::vector<int> rules, Draws drawn);

/// A symbol that wins, and its `best_rules`.
struct Match {
  int symbol = 0;
  std::vector<int> rules;
};

/// By rising symbol.
std::vector<Match> find_matches(const Model& model, const Card& card);

/// What a match pays, in bets.
Decimal worth_of(const Model& model, const Match& match, Draws drawn);

}  // namespace uncover::scratch
