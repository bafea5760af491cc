#include "scratch/report/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/text.hpp"

namespace uncover::scratch {

std::string grouped(const Amount& amount) {
  std::string text = amount.text;
  const std::size_t first = text.starts_with('-') ? 1 : 0;
  for (std::size_t end = std::min(text.find('.'), text.size()); end > first + 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string rounded(double number) {
  return std::abs(number) < 1e15 ? with_commas(std::llround(number)) : fmt::format("{:.3g}", number);
}

std::string percent(double share) {
  if (share == 0) return "0%";
  return share >= 1e-4 && share < 1e9    ? fmt::format("{:.2f}%", 100 * share)
         : share >= 1e-6 && share < 1e-4 ? fmt::format("{:.5f}%", 100 * share)
                                         : fmt::format("{:.2g}%", 100 * share);
}

std::string one_in(double chance) {
  if (chance <= 0) return "never";
  return "1 in " + (chance > 0.01 ? fmt::format("{:.3g}", 1 / chance) : rounded(1 / chance));
}

std::string condition_of(const Rule& rule) {
  if (rule.kind == RuleKind::linear_symbols) return rule.negate ? "Fills none of these" : "Fills one of these";
  if (!rule.negate) return fmt::format("At least {}", rule.count);
  return rule.count == 1 ? "None on the card" : fmt::format("Fewer than {}", rule.count);
}

std::string warning_of(const PayTable& table, const Odds& odds) {
  const Doubt& doubt = *odds.doubt;
  if (!doubt.symbol) {
    return "This card is too intricate to tell whether it has a prize too rare to have come up, so there is no "
           "interval, and the return may be far off.";
  }
  return fmt::format("Rare prizes were not sampled well in {}: {} pays {} on about {} cards. There is no interval. {}",
                     counted(odds.rounds, "card"), in_quotes(table.symbols[*doubt.symbol].name),
                     grouped(doubt.prize.reward), one_in(doubt.prize.chance),
                     odds.rtp_basis == Basis::sampled
                         ? "The return may be far off."
                         : "The return is computed with those prizes, but the distribution may lack them.");
}

std::string describe(const PayTable& table, const Change& change) {
  std::string what;
  if (change.dial == Dial::bonus_counts) {
    what = "The weight of " + counted(table.bonus_counts[change.index].count, "bonus symbol");
  } else if (change.dial == Dial::rule_multiplier) {
    const Rule& rule = table.rules[change.index];
    what = change.reward ? fmt::format("The weight of the reward {}", rule.rewards[*change.reward].value.text)
                         : "The multiplier";
    what += " of the rule " + in_quotes(rule.name);
  } else {
    what = fmt::format("The {} of {}", change.dial == Dial::symbol_value ? "value" : "weight",
                       in_quotes(table.symbols[change.index].name));
  }
  if (change.cell) what += fmt::format(" in cell {}:{}", change.cell->row, change.cell->column);
  return fmt::format("{}: {} -> {}", what, change.from.text, change.to.text);
}

std::string describe(const PayTable& table, const Obstacle& obstacle) {
  const auto cause = [&]() -> std::string {
    switch (obstacle.cause) {
      case Cause::never_wins: return "No card pays, whatever the weights and multipliers. Change a rule.";
      case Cause::locks: return "The locks stand in the way: without them it can be met.";
      case Cause::range: return "The multipliers can go no further and keep their order, with every win worth a coin.";
      case Cause::steps: return "It lies between what whole weights, round multipliers and whole coins allow.";
      case Cause::rules: break;
    }
    const std::string rule = obstacle.rule ? ", above all " + in_quotes(table.rules[*obstacle.rule].name) : "";
    return obstacle.reached > obstacle.wanted
               ? fmt::format("The rules match too often{}. Ask more of a rule, or add symbols.", rule)
               : "The rules match too seldom, or pay under a coin. Ask less of a rule, or remove symbols.";
  };
  return fmt::format("A {} of {} cannot be met; the nearest found is {}. {}",
                     obstacle.figure == Figure::rtp ? "return" : "hit rate", percent(obstacle.wanted),
                     percent(obstacle.reached), cause());
}

}  // namespace uncover::scratch
