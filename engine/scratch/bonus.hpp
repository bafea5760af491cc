// Bonus symbols. Paying and the odds see only an Effect: to add a kind, name it in Impact and `impact_spellings`, and
// give it a case in `effect_of`.
#pragma once

#include <array>

#include "scratch/model.hpp"

namespace uncover::scratch {

inline constexpr std::array<Spelling<Impact>, 5> impact_spellings{{
    {"multiply_reward", Impact::multiply, "reward_multiplier"},
    {"multiply", Impact::multiply, "reward_multiplier"},
    {"extra_bonus", Impact::extra, "extra"},
    {"extra", Impact::extra, "extra"},
    {"miss", Impact::miss, ""},
}};

/// Stands for the bonus symbol of a card that has none.
inline constexpr int no_bonus = -1;

struct Effect {
  Decimal factor{1};
  Decimal extra;

  Decimal on(const Decimal& win) const { return win * factor + extra; }
};

inline Effect effect_of(const Model& model, int bonus, MissRule miss) {
  if (bonus == no_bonus) return {};
  switch (*model.table.symbols[bonus].impact) {
    case Impact::multiply: return {.factor = model.symbol_values[bonus]};
    case Impact::extra: return {.extra = model.symbol_values[bonus]};
    case Impact::miss: return {.factor = {miss == MissRule::keep ? 1 : 0}};
  }
  return {};
}

}  // namespace uncover::scratch
