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
    int symbol = 0;
    /// Above 0.
    Integer weight;
    /// The sum of the weights up to and including this one.
    Integer end;

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// By rising symbol.
  std::vector<Entry> entries;
  Integer total;

  Integer of(int symbol) const;
  friend bool operator==(const Weights&, const Weights&) = default;
};

struct WrittenWeight {
  int symbol = 0;
  Decimal weight;
};

/// No symbol is listed twice, and no weight is negative.
Weights make_weights(std::vector<WrittenWeight> written);

struct Model {
  PayTable table;
  /// `Symbol::value` and `Rule::multiplier`, as numbers.
  std::vector<Decimal> symbol_values;
  std::vector<Decimal> rule_multipliers;
  /// The entries of `standard_symbols`, and the one that each cell uses.
  std::vector<Weights> cell_weights;
  std::vector<int> weights_of_cell;
  Weights bonus_weights;

  // Derived from the above, by `complete`.

  /// The rules of each group, best first.
  std::vector<std::vector<int>> groups;
  /// The standard symbols that some cell can draw, rising.
  std::vector<int> drawn_symbols;
  /// No product of rules, one from each group, is longer than this.
  int product_digits = 0;

  static const Model& of(const Config& config) { return *config.model_; }
  Config as_config() && { return Config(std::make_shared<const Model>(std::move(*this))); }

  int cells() const { return table.size.cells(); }
  const Weights& weights_at(int cell) const { return cell_weights[weights_of_cell[cell]]; }
  bool has_bonus() const { return !bonus_weights.entries.empty(); }
};

/// Fills in the derived members, and each symbol's chance.
void complete(Model& model);

}  // namespace uncover::scratch
