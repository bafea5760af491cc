#include "scratch/rules.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace uncover::scratch {
namespace {

bool fills(const CellSet& held, const Area& area) {
  return std::ssize(area) <= held.size() && std::ranges::all_of(area, [&](Cell cell) { return held.contains(cell); });
}

}  // namespace

bool matches(const Rule& rule, const CellSet& held) {
  switch (rule.kind) {
    case RuleKind::same_symbols: return held.size() >= rule.count;
    case RuleKind::linear_symbols:
      return std::ranges::any_of(rule.areas, [&](const Area& area) { return fills(held, area); });
  }
  return false;
}

int fewest_cells(const Rule& rule) {
  int fewest = max_side * max_side + 1;
  switch (rule.kind) {
    case RuleKind::same_symbols: fewest = rule.count; break;
    case RuleKind::linear_symbols:
      for (const Area& area : rule.areas) fewest = std::min(fewest, static_cast<int>(area.size()));
      break;
  }
  return fewest;
}

Evidence evidence_for(const Rule& rule, const CellSet& held) {
  Evidence evidence;
  switch (rule.kind) {
    case RuleKind::same_symbols: evidence.every_cell = true; break;
    case RuleKind::linear_symbols:
      std::ranges::copy_if(rule.areas, std::back_inserter(evidence.areas),
                           [&](const Area& area) { return fills(held, area); });
      break;
  }
  return evidence;
}

std::vector<int> best_rules(const Model& model, const CellSet& held) {
  std::vector<int> best;
  for (const std::vector<int>& group : model.groups) {
    for (const int rule : group) {
      if (!matches(model.table.rules[rule], held)) continue;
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
