#include "scratch/pay/rules.hpp"

#include <algorithm>
#include <map>

#include "scratch/pay/rule_kinds.hpp"

namespace uncover::scratch {
namespace {

const Decimal& multiplier_of(const Model& model, int rule, Draws drawn) {
  return model.rule_multipliers[rule].values[drawn.empty() ? 0 : drawn[rule]];
}

/// `meets(rule)` tells whether the symbol's cells meet a rule, before any `negate`.
template <typename Meets>
std::vector<int> find_contenders(const Model& model, int symbol, Meets meets) {
  std::vector<int> found;
  for (const std::vector<int>& group : model.groups) {
    for (const int index : group) {
      const Rule& rule = model.table.rules[index];
      if (!applies_to(rule, symbol) || meets(index) == rule.negate) continue;
      found.push_back(index);
      if (rule.rewards.empty()) break;
    }
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace

std::vector<int> contenders(const Model& model, int symbol, const CellSet& held) {
  return find_contenders(model, symbol, [&](int index) {
    const Rule& rule = model.table.rules[index];
    return meaning_of(rule).matches(rule, held);
  });
}

std::vector<int> contenders(const Model& model, int symbol, int held, const std::vector<bool>& filled) {
  return find_contenders(model, symbol, [&](int index) {
    const Rule& rule = model.table.rules[index];
    return rule.kind == RuleKind::same_symbols ? held >= rule.count : filled[index];
  });
}

std::vector<int> best_rules(const Model& model, std::vector<int> rules, Draws drawn) {
  if (drawn.empty()) return rules;
  std::map<int, int> best_of_group;
  for (const int rule : rules) {
    int& best = best_of_group.try_emplace(model.group_of_rule[rule], rule).first->second;
    if (std::is_gt(compare(multiplier_of(model, rule, drawn), multiplier_of(model, best, drawn)))) best = rule;
  }
  std::erase_if(rules, [&](int rule) { return best_of_group[model.group_of_rule[rule]] != rule; });
  return rules;
}

std::vector<Match> find_matches(const Model& model, const Card& card) {
  std::map<int, CellSet> held;
  for (const int symbol : model.absent_winners) held[symbol];
  for (int index = 0; const int symbol : card.symbols) {
    if (!model.table.symbols[symbol].impact) held[symbol].insert(model.table.size.cell(index));
    ++index;
  }
  std::vector<Match> found;
  for (const auto& [symbol, cells] : held) {
    std::vector<int> rules = best_rules(model, contenders(model, symbol, cells), card.drawn);
    if (!rules.empty()) found.push_back({symbol, std::move(rules)});
  }
  return found;
}

Decimal worth_of(const Model& model, const Match& match, Draws drawn) {
  Decimal product = model.symbol_values[match.symbol];
  for (const int rule : match.rules) product = product * multiplier_of(model, rule, drawn);
  return product;
}

}  // namespace uncover::scratch
