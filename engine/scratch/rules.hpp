// Win rules. A rule sees only the cells that one symbol holds, so the odds need not know its kind: to add a kind,
// name it in RuleKind and `rule_spellings`, and give it a case in each function of rules.cpp.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scratch/model.hpp"

namespace uncover::scratch {

inline constexpr std::array<Spelling<RuleKind>, 2> rule_spellings{{
    {"same_symbols", RuleKind::same_symbols, "count"},
    {"linear_symbols", RuleKind::linear_symbols, "covered_areas"},
}};

class CellSet {
 public:
  void insert(Cell cell) {
    size_ += contains(cell) ? 0 : 1;
    rows_[cell.row] |= 1U << cell.column;
  }
  bool contains(Cell cell) const { return (rows_[cell.row] >> cell.column & 1) != 0; }
  int size() const { return size_; }

 private:
  std::array<std::uint32_t, max_side> rows_{};
  int size_ = 0;
};

bool matches(const Rule& rule, const CellSet& held);
/// The fewest cells that can match the rule: more than any card has, if nothing can.
int fewest_cells(const Rule& rule);

/// What a matching rule rests on.
struct Evidence {
  std::vector<Area> areas;
  /// Every cell that the symbol holds counts, not just those of `areas`.
  bool every_cell = false;
};
Evidence evidence_for(const Rule& rule, const CellSet& held);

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
