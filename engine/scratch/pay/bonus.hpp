// Every kind of bonus: how a config spells it, and what it does. Paying and the odds see only its Effect.
#pragma once

#include <algorithm>
#include <array>

#include "scratch/pay/model.hpp"

namespace uncover::scratch {

struct Effect {
  Decimal factor{1};
  Decimal extra;

  Decimal on(const Decimal& win) const { return win * factor + extra; }
};

struct BonusMeaning {
  Impact kind;
  std::string_view name;
  /// The key that it takes its value from, if any.
  std::string_view key;
  Effect (*effect)(const Decimal& value, MissRule miss);

  constexpr BonusMeaning spelt(std::string_view other_name) const { return {kind, other_name, key, effect}; }
};

inline constexpr std::array bonus_kinds = [] {
  const BonusMeaning multiply{Impact::multiply, "multiply_reward", "reward_multiplier",
                              [](const Decimal& value, MissRule) { return Effect{.factor = value}; }};
  const BonusMeaning extra{Impact::extra, "extra_bonus", "extra",
                           [](const Decimal& value, MissRule) { return Effect{.extra = value}; }};
  const BonusMeaning miss{Impact::miss, "miss", "", [](const Decimal&, MissRule rule) {
                            return Effect{.factor = {rule == MissRule::keep ? 1 : 0}};
                          }};
  return std::array{multiply, multiply.spelt("multiply"), extra, extra.spelt("extra"), miss};
}();

/// Stands for the bonus symbol of a card that has none.
inline constexpr int no_bonus = -1;

inline Effect effect_of(const Model& model, int bonus, MissRule miss) {
  if (bonus == no_bonus) return {};
  return std::ranges::find(bonus_kinds, *model.table.symbols[bonus].impact, &BonusMeaning::kind)
      ->effect(model.symbol_values[bonus], miss);
}

}  // namespace uncover::scratch
