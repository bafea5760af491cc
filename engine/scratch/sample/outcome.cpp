#include "scratch/sample/outcome.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace uncover::scratch {

std::optional<OutcomeLayout> lay_out_outcomes(const Model& model) {
  const std::vector<Rule>& rules = model.table.rules;
  const auto symbols = static_cast<int>(model.playing_symbols.size());
  const auto bonuses = static_cast<int>(model.bonus_weights.entries.size());
  if (std::max({model.cells(), symbols, bonuses}) > no_choice) return std::nullopt;

  OutcomeLayout layout;
  std::set<int> counts;
  for (int index = 0; const Rule& rule : rules) {
    if (rule.kind == RuleKind::same_symbols && rule.count <= model.cells()) counts.insert(rule.count);
    if (!rule.areas.empty()) layout.area_rules.push_back(index);
    ++index;
  }
  layout.counts = {counts.begin(), counts.end()};
  layout.count_bits = std::bit_width(counts.size());
  layout.code_bytes = std::max(1, (layout.count_bits + static_cast<int>(layout.area_rules.size()) + 7) / 8);
  layout.first_bonus = symbols * layout.code_bytes;
  layout.first_draw = layout.first_bonus + model.most_bonuses();
  layout.words = (layout.first_draw + static_cast<int>(model.drawing_rules.size()) + 7) / 8;

  // The ledger keeps in one word each: a set of rules, a code with its symbol, a hand, and the draws with their match.
  Integer draws = 1;
  for (const int rule : model.drawing_rules) draws = draws * std::ssize(rules[rule].rewards);
  const bool fits = rules.size() <= 64 && layout.code_bytes < 8 && model.most_bonuses() < 8 && draws.bits() <= 40;
  return fits ? std::optional(layout) : std::nullopt;
}

}  // namespace uncover::scratch
