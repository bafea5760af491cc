// Before it is cut, a winning card pays (the sum of its symbols) × factor + extra, and the bonus symbol is independent
// of the rest. So the mean needs only each symbol's own mean, and for `extra` the chance of any win.
#include "scratch/odds/exact.hpp"

namespace uncover::scratch {
namespace {

/// The ways for some cells to give a symbol just a certain set: without the bonus among them, and with it.
struct Ways {
  Integer plain;
  Integer with_bonus;
};

/// By mask over the cells from `first` to below `last`.
std::vector<Ways> ways_to_hold(const Model& model, int symbol, int first, int last) {
  std::vector<Ways> all{{1, 0}};
  for (int cell = first; cell < last; ++cell) {
    const Integer& total = model.weights_at(cell).total;
    const Integer mine = model.weights_at(cell).of(symbol);
    const Integer others = total - mine;
    const std::size_t half = all.size();
    all.resize(2 * half);
    for (std::size_t mask = 0; mask < half; ++mask) {
      const Ways before = all[mask];
      all[mask] = {before.plain * others, before.with_bonus * others + before.plain * total};
      all[mask + half] = {before.plain * mine, before.with_bonus * mine};
    }
  }
  return all;
}

/// The ways for a symbol to get each verdict. Taking the card as two halves keeps most numbers within a machine word.
std::vector<Integer> ways_by_verdict(const Model& model, const SubsetTable& table, int symbol) {
  const int split = model.cells() / 2;
  const std::vector<Ways> lower = ways_to_hold(model, symbol, 0, split);
  std::vector<Integer> ways(table.verdicts.size());
  std::vector<Ways> sums(table.verdicts.size());
  Mask mask = 0;
  for (const Ways& upper : ways_to_hold(model, symbol, split, model.cells())) {
    for (Mask low = 0; low < lower.size(); ++low) {
      Ways& sum = sums[table.verdict_of[mask + low]];
      sum.plain += lower[low].plain;
      sum.with_bonus += lower[low].with_bonus;
    }
    for (Mask low = 0; low < lower.size(); ++low, ++mask) {
      const int verdict = table.verdict_of[mask];
      if (sums[verdict].plain.is_zero() && sums[verdict].with_bonus.is_zero()) continue;
      const Ways sum = std::exchange(sums[verdict], {});
      ways[verdict] +=
          model.has_bonus() ? sum.plain * upper.with_bonus + sum.with_bonus * upper.plain : sum.plain * upper.plain;
    }
  }
  return ways;
}

/// The sum over all cards of what their symbols pay, in bets.
std::optional<Decimal> sum_of_wins(const Model& model, const SubsetTable& table, Budget& budget) {
  const int bits = ways_to_fill(model).bits();
  const std::int64_t symbol_steps = (2 * arithmetic_steps(bits / 2) << model.cells()) +
                                    std::ssize(table.verdicts) * payout_steps(model, Decimal{1}, bits);
  if (!budget.affords(symbol_steps * std::ssize(model.drawn_symbols))) return std::nullopt;
  Decimal sum;
  for (const int symbol : model.drawn_symbols) {
    if (!budget.spend(symbol_steps)) return std::nullopt;
    const std::vector<Integer> ways = ways_by_verdict(model, table, symbol);
    for (std::size_t verdict = 1; verdict < ways.size(); ++verdict) {
      sum = sum + Decimal{ways[verdict]} * model.symbol_values[symbol] * product_of(model, table.verdicts[verdict]);
    }
  }
  return sum;
}

/// The bonuses' effects, each times its weight, added up.
Effect summed_effects(const Model& model, MissRule miss) {
  if (!model.has_bonus()) return {};
  Effect sum{.factor = {0}};
  for (const Weights::Entry& entry : model.bonus_weights.entries) {
    const Effect effect = effect_of(model, entry.symbol, miss);
    sum = {sum.factor + effect.factor * Decimal{entry.weight}, sum.extra + effect.extra * Decimal{entry.weight}};
  }
  return sum;
}

ExactReturn quotient(const Decimal& paid, const Decimal& staked) {
  const int scale = std::max(paid.scale, staked.scale);
  const Integer common = gcd(paid.at_scale(scale), staked.at_scale(scale));
  const Integer above = paid.at_scale(scale) / common;
  const Integer below = staked.at_scale(scale) / common;
  return {below == 1 ? above.text() : above.text() + "/" + below.text(), ratio(above, below)};
}

}  // namespace

std::optional<ExactReturn> expected_return(const Model& model, const SubsetTable& table, const Decimal& bet,
                                           MissRule miss, Budget& budget) {
  const auto wins = sum_of_wins(model, table, budget);
  if (!wins) return std::nullopt;
  const Effect effects = summed_effects(model, miss);
  const Integer cards = ways_to_fill(model) * (model.has_bonus() ? model.cells() : 1);
  Decimal paid = bet * *wins * effects.factor;
  if (!effects.extra.units.is_zero()) {
    const auto losing = count_losing_cards(model, table, budget);
    if (!losing) return std::nullopt;
    paid = paid + effects.extra * Decimal{cards - *losing};
  }
  return quotient(paid, bet * Decimal{model.has_bonus() ? cards * model.bonus_weights.total : cards});
}

}  // namespace uncover::scratch
