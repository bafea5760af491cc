#include "scratch/pay/rules.hpp"

#include <algorithm>
#include <map>

#include "scratch/pay/rule_kinds.hpp"

namespace uncover::scratch {

std::vector<int> best_rules(const Model& model, const CellSet& held) {
  std::vector<int> best;
  for (const std::vector<int>& group : model.groups) {
    for (const int rule : group) {
      const Rule& tried = model.table.rules[rule];
      if (!meaning_of(tried).matches(tried, held)) continue;
      best.push_back(rule);
      break;
    }
  }
  std::ranges::sort(best);
  return best;
}

std::vector<Match> find_matches(const Model& model, const Card& card) {
  std::map<int, CellSet> held;
  for (int index = 0; const int symbol : card.symbols) {
    if (!model.table.symbols[symbol].impact) held[symbol].insert(model.table.size.cell(index));
    ++index;
  }
  std::vector<Match> found;
  for (const auto& [symbol, cells] : held) {
    std::vector<int> rules = best_rules(model, cells);
    if (!rules.empty()) found.push_back({symbol, std::move(rules)});
  }
  return found;
}

Decimal product_of(const Model& model, const std::vector<int>& rules) {
  Decimal product{1};
  for (const int rule : rules) product = product * model.rule_multipliers[rule];
  return product;
}

}  // namespace uncover::scratch
