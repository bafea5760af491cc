// A config in the form that the engine computes with.
#pragma once

#include <vector>

#include "scratch/numbers/decimal.hpp"
#include "uncover/scratch.hpp"

namespace uncover::scratch {

inline constexpr int max_side = 32;

/// Relative chances, as whole numbers with no common factor.
struct Weights {
  struct Entry {
    /// A symbol, a number of bonus symbols, or one of a rule's rewards.
    int choice = 0;
    /// Above 0.
    Integer weight;
    /// The sum of the weights up to and including this one.
    Integer end;

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// By rising choice.
  std::vector<Entry> entries;
  Integer total;
  /// What a weight of 1 stands for in the config.
  Decimal unit;

  Integer of(int choice) const;
  Amount as_written(int choice) const { return (unit * Decimal{of(choice)}).amount(); }
  /// Whether the chances are the same.
  friend bool operator==(const Weights& left, const Weights& right) { return left.entries == right.entries; }
};

struct WrittenWeight {
  int choice = 0;
  Decimal weight;
};

/// No choice is listed twice, and no weight is negative.
Weights make_weights(std::vector<WrittenWeight> written);

/// What a rule may multiply by: one value, or each of its `rewards`.
struct Multipliers {
  std::vector<Decimal> values;
  /// Empty for a rule that does not draw.
  Weights weights;
};

struct Model {
  PayTable table;
  /// `Symbol::value`, as numbers.
  std::vector<Decimal> symbol_values;
  std::vector<Multipliers> rule_multipliers;
  /// The entries of `standard_symbols`, and the one that each cell uses.
  std::vector<Weights> cell_weights;
  std::vector<int> weights_of_cell;
  Weights bonus_weights;
  /// Of the numbers of bonus symbols that a card can have. Never empty.
  Weights count_weights;
  std::string look;

  // Derived from the above, by `complete`.

  /// The rules of each group, best first, going by the largest of their values.
  std::vector<std::vector<int>> groups;
  std::vector<int> group_of_rule;
  /// The rules that draw their reward, and the `Card::drawn` with which each draws the most.
  std::vector<int> drawing_rules;
  std::vector<int> luckiest_draws;
  /// The standard symbols that a negated rule applies to, rising. They can win without being on the card.
  std::vector<int> absent_winners;
  /// Those, and the standard symbols that some cell can draw, rising.
  std::vector<int> playing_symbols;
  /// By symbol. The same rules apply to all the symbols of a class.
  std::vector<int> class_of_symbol;
  int classes = 1;
  /// Whether every cell has the same chances.
  bool is_uniform = true;
  /// No product of rules, one from each group, is longer than this.
  int product_digits = 0;
  /// Nor has a symbol's value times such a product more decimal places than this.
  int worth_scale = 0;

  static const Model& of(const Config& config) { return *config.model_; }
  Config as_config() && { return Config(std::make_shared<const Model>(std::move(*this))); }

  int cells() const { return table.size.cells(); }
  const Weights& weights_at(int cell) const { return cell_weights[weights_of_cell[cell]]; }
  int fewest_bonuses() const { return count_weights.entries.front().choice; }
  int most_bonuses() const { return count_weights.entries.back().choice; }
  bool is_drawn(int rule) const { return !rule_multipliers[rule].weights.entries.empty(); }
};

/// Fills in the derived members, and the chances in the pay table.
void complete(Model& model);

}  // namespace uncover::scratch
