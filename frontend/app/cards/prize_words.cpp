#include "app/cards/prize_words.hpp"

#include <fmt/format.h>

#include "app/cards/cards.hpp"

namespace uncover::app {
namespace {

std::string factor(const scratch::Amount& by, std::string_view name) {
  return fmt::format(" × {} ({})", amount_text(by), name);
}

std::string absence_line(const scratch::Symbol& symbol, const scratch::Rule& rule) {
  const Place name{"name", symbol_text(symbol.name)};
  if (rule.kind == scratch::RuleKind::linear_symbols)
    return tr("{name} fills no area of {rule}.", {name, {"rule", rule_text(rule)}});
  if (rule.count == 1) return tr("There is no {name} on the card.", {name});
  return tr_n("{name} appears less than {count} time.", "{name} appears fewer than {count} times.", rule.count, {name});
}

/// It acts on `sum`.
std::string bonus_line(const scratch::Symbol& bonus, scratch::Amount& sum, scratch::MissRule miss) {
  const Place name{"name", symbol_text(bonus.name)};
  if (bonus.impact == scratch::Impact::miss)
    return miss == scratch::MissRule::zero ? tr("Bonus {name}: the win is lost", {name})
                                           : tr("Bonus {name}: no change", {name});
  const bool adds = bonus.impact == scratch::Impact::extra;
  const scratch::Amount before = std::exchange(sum, adds ? sum + bonus.value : sum * bonus.value);
  return tr("Bonus {name}: {sum}", {name,
                                    {"sum", fmt::format("{} {} {} = {}", amount_text(before), adds ? "+" : "×",
                                                        amount_text(bonus.value), amount_text(sum))}});
}

}  // namespace

Luck luck_of(const scratch::Amount& reward, const scratch::Amount& bet) {
  if (reward.text == "0") return Luck::none;
  if (reward < bet) return Luck::below_the_bet;
  if (reward >= bet * scratch::Amount{"100"}) return Luck::huge_win;
  return reward >= bet * scratch::Amount{"10"} ? Luck::big_win : Luck::win;
}

std::string result_text(const scratch::Amount& reward) {
  if (reward.text == "0") return tr("No win");
  // Past this a prize's plural is that of any round number.
  constexpr double many = 1e15;
  return tr_n("You win {count} coin", "You win {count} coins",
              static_cast<std::int64_t>(std::min(to_double(reward), many)), {{"count", amount_text(reward)}});
}

std::string drawn_text(const PlayedCard& played) {
  std::string list;
  for (int rule = 0; rule < std::ssize(played.table.rules); ++rule) {
    if (played.table.rules[rule].rewards.empty()) continue;
    const scratch::Amount& drawn = scratch::multiplier_on(played.table, played.card, rule);
    list = listed({list, fmt::format("{} ×{}", rule_text(played.table.rules[rule]), amount_text(drawn))});
  }
  return list.empty() ? "" : tr("Drawn for this card: {rewards}", {{"rewards", list}});
}

std::vector<std::string> sum_lines(const scratch::Terms& terms, const PlayedCard& played) {
  const scratch::PayTable& table = played.table;
  const scratch::Evaluation& sum = played.evaluation;
  std::vector<std::string> lines;
  if (const std::string drawn = drawn_text(played); !drawn.empty()) lines.push_back(drawn);
  if (sum.wins.empty()) {
    lines.push_back(tr("No symbol meets a rule."));
    return lines;
  }
  for (const scratch::Win& win : sum.wins) {
    std::string product =
        amount_text(terms.bet) + factor(table.symbols[win.symbol].value, symbol_text(table.symbols[win.symbol].name));
    for (const scratch::AppliedRule& applied : win.rules) {
      const scratch::Rule& rule = table.rules[applied.rule];
      if (rule.negate) lines.push_back(absence_line(table.symbols[win.symbol], rule));
      product += factor(scratch::multiplier_on(table, played.card, applied.rule), rule_text(rule));
    }
    lines.push_back(tr("Bet {product} = {prize}", {{"product", product}, {"prize", amount_text(win.subtotal)}}));
  }
  if (sum.wins.size() > 1) lines.push_back(tr("Together: {prize}", {{"prize", amount_text(sum.before_bonus)}}));
  scratch::Amount so_far = sum.before_bonus;
  for (const auto impact : {scratch::Impact::multiply, scratch::Impact::extra, scratch::Impact::miss}) {
    for (const scratch::PlacedBonus& bonus : sum.bonuses) {
      const scratch::Symbol& symbol = table.symbols[bonus.symbol];
      if (symbol.impact == impact) lines.push_back(bonus_line(symbol, so_far, terms.miss));
    }
  }
  if (sum.after_bonus.text != sum.reward.text)
    lines.push_back(tr("Cut to whole coins: {prize}", {{"prize", amount_text(sum.reward)}}));
  return lines;
}

}  // namespace uncover::app
