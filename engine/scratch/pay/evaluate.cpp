// The plain path: one card, with every step of its sum. The odds are tested against it.
#include "scratch/pay/bonus.hpp"
#include "scratch/pay/card.hpp"
#include "scratch/pay/rule_kinds.hpp"

namespace uncover::scratch {
namespace {

Win explain(const PayTable& table, const Card& card, const Match& match, const Decimal& subtotal) {
  CellSet held;
  for (int index = 0; index < table.size.cells(); ++index) {
    if (card.symbols[index] == match.symbol) held.insert(table.size.cell(index));
  }
  Win win{.symbol = match.symbol, .subtotal = subtotal.amount()};
  CellSet used;
  for (const int rule : match.rules) {
    const Rule& met = table.rules[rule];
    Evidence evidence = met.negate ? Evidence{} : meaning_of(met).evidence(met, held);
    if (evidence.every_cell) used = held;
    for (const Area& area : evidence.areas) {
      for (const Cell cell : area) used.insert(cell);
    }
    win.rules.push_back({rule, std::move(evidence.areas)});
  }
  for (int index = 0; index < table.size.cells(); ++index) {
    if (used.contains(table.size.cell(index))) win.cells.push_back(table.size.cell(index));
  }
  return win;
}

}  // namespace

Result<Evaluation> evaluate(const Config& config, const Card& card, const Terms& terms) {
  const Model& model = Model::of(config);
  const auto bet = read_bet(terms.bet.text);
  if (!bet) return std::unexpected(bet.error());
  if (const auto checked = check_card(model, card); !checked) return std::unexpected(checked.error());

  Evaluation evaluation;
  for (int index = 0; const int symbol : card.symbols) {
    if (model.table.symbols[symbol].impact) evaluation.bonuses.push_back({symbol, model.table.size.cell(index)});
    ++index;
  }
  if (!evaluation.bonuses.empty()) evaluation.bonus = evaluation.bonuses.front();
  Decimal sum;
  for (const Match& match : find_matches(model, card)) {
    const Decimal subtotal = *bet * worth_of(model, match, card.drawn);
    evaluation.wins.push_back(explain(model.table, card, match, subtotal));
    sum = sum + subtotal;
  }
  if (evaluation.wins.empty()) return evaluation;

  const Decimal total = effect_of(model, bonuses_on(model, card), terms.miss).on(sum);
  evaluation.before_bonus = sum.amount();
  evaluation.after_bonus = total.amount();
  evaluation.reward = {total.whole().text()};
  return evaluation;
}

}  // namespace uncover::scratch
