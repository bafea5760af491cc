// Every kind of win rule: how a config spells it, and what it means. A rule sees only the cells that one symbol holds,
// so paying and the odds of small cards need not know its kind.
#pragma once

#include <algorithm>
#include <iterator>

#include "scratch/pay/rules.hpp"

namespace uncover::scratch {

struct RuleMeaning {
  RuleKind kind;
  std::string_view name;
  /// The key that it takes its parameter from.
  std::string_view key;
  bool (*matches)(const Rule& rule, const CellSet& held);
  /// The fewest cells that can match: more than any card has, if nothing can.
  int (*fewest_cells)(const Rule& rule);
  Evidence (*evidence)(const Rule& rule, const CellSet& held);
};

/// In the order of RuleKind. Not inline, or the page would pay cards with the copy that the config reader has, which is
/// optimised for size.
constexpr std::array rule_kinds{
    RuleMeaning{
        .kind = RuleKind::same_symbols,
        .name = "same_symbols",
        .key = "count",
        .matches = [](const Rule& rule, const CellSet& held) { return held.size() >= rule.count; },
        .fewest_cells = [](const Rule& rule) { return rule.count; },
        .evidence = [](const Rule&, const CellSet&) { return Evidence{.every_cell = true}; },
    },
    RuleMeaning{
        .kind = RuleKind::linear_symbols,
        .name = "linear_symbols",
        .key = "covered_areas",
        .matches =
            [](const Rule& rule, const CellSet& held) {
              return std::ranges::any_of(rule.areas, [&](const Area& area) { return held.fills(area); });
            },
        .fewest_cells =
            [](const Rule& rule) {
              int fewest = max_side * max_side + 1;
              for (const Area& area : rule.areas) fewest = std::min(fewest, static_cast<int>(area.size()));
              return fewest;
            },
        .evidence =
            [](const Rule& rule, const CellSet& held) {
              Evidence evidence;
              std::ranges::copy_if(rule.areas, std::back_inserter(evidence.areas),
                                   [&](const Area& area) { return held.fills(area); });
              return evidence;
            },
    },
};
static_assert(std::ranges::is_sorted(rule_kinds, {}, &RuleMeaning::kind));

static constexpr const RuleMeaning& meaning_of(const Rule& rule) {
  return rule_kinds[static_cast<std::size_t>(rule.kind)];
}

}  // namespace uncover::scratch
