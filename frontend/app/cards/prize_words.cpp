#include "app/cards/prize_words.hpp"

#include <fmt/format.h>

#include "app/cards/cards.hpp"

namespace uncover::app {
namespace {

std::string factor(const scratch::Amount& by, std::string_view name) {
  return fmt::format(" × {} ({})", amount_text(by), name);
}

std::string bonus_line(const scratch::Symbol& bonus, const scratch::Evaluation& sum, scratch::MissRule miss) {
  const Place name{"name", bonus.name};
  if (bonus.impact == scratch::Impact::miss)
    return miss == scratch::MissRule::zero ? tr("Bonus {name}: the win is lost", {name})
                                           : tr("Bonus {name}: no change", {name});
  return tr("Bonus {name}: {sum}", {name,
                                    {"sum", fmt::format("{} {} {} = {}", amount_text(sum.before_bonus),
                                                        bonus.impact == scratch::Impact::extra ? "+" : "×",
                                                        amount_text(bonus.value), amount_text(sum.after_bonus))}});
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

std::vector<std::string> sum_lines(const scratch::Terms& terms, const PlayedCard& played) {
  const scratch::PayTable& table = played.table;
  const scratch::Evaluation& sum = played.evaluation;
  if (sum.wins.empty()) return {tr("No symbol meets a rule.")};
  std::vector<std::string> lines;
  for (const scratch::Win& win : sum.wins) {
    std::string product =
        amount_text(terms.bet) + factor(table.symbols[win.symbol].value, table.symbols[win.symbol].name);
    for (const scratch::AppliedRule& applied : win.rules)
      product += factor(table.rules[applied.rule].multiplier, rule_text(table.rules[applied.rule]));
    lines.push_back(tr("Bet {product} = {prize}", {{"product", product}, {"prize", amount_text(win.subtotal)}}));
  }
  if (sum.wins.size() > 1) lines.push_back(tr("Together: {prize}", {{"prize", amount_text(sum.before_bonus)}}));
  if (sum.bonus) lines.push_back(bonus_line(table.symbols[sum.bonus->symbol], sum, terms.miss));
  if (sum.after_bonus.text != sum.reward.text)
    lines.push_back(tr("Cut to whole coins: {prize}", {{"prize", amount_text(sum.reward)}}));
  return lines;
}

}  // namespace uncover::app
