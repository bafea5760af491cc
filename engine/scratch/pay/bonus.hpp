// Every kind of bonus: how a config spells it, and what it does. Paying and the odds see only its Effect.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "scratch/pay/model.hpp"

namespace uncover::scratch {

struct Effect {
  Decimal factor{1};
  Decimal extra;
  /// The win is lost, whatever the card's other bonuses would add.
  bool voids = false;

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
  const BonusMeaning miss{Impact::miss, "miss", "",
                          [](const Decimal&, MissRule rule) { return Effect{.voids = rule == MissRule::zero}; }};
  return std::array{multiply, multiply.spelt("multiply"), extra, extra.spelt("extra"), miss};
}();

/// Of all the bonus symbols of a card: every multiplier acts, then every extra is added.
inline Effect effect_of(const Model& model, std::span<const int> bonuses, MissRule miss) {
  Effect all;
  for (const int bonus : bonuses) {
    const Effect one = std::ranges::find(bonus_kinds, *model.table.symbols[bonus].impact, &BonusMeaning::kind)
                           ->effect(model.symbol_values[bonus], miss);
    if (one.voids) return {.factor = {0}, .voids = true};
    all = {all.factor * one.factor, all.extra + one.extra};
  }
  return all;
}

}  // namespace uncover::scratch
