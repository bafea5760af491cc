// Configs for the tests, the checksum and the benchmarks.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <string_view>
#include <vector>

#include "uncover/scratch.hpp"

namespace uncover::scratch {

/// A square card of the usual shape: six symbols, five bonuses, rules for 3 to 9 of a kind, and every full line.
inline std::string classic_text(int side) {
  const auto line = [side](int row, int column, int down, int across) {
    std::vector<std::string> cells(side);
    for (int step = 0; step < side; ++step) {
      cells[step] = fmt::format(R"("{}:{}")", row + step * down, column + step * across);
    }
    return fmt::format("[{}]", fmt::join(cells, ","));
  };
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  for (int index = 0; index < side; ++index) {
    rows.push_back(line(index, 0, 0, 1));
    columns.push_back(line(0, index, 1, 0));
  }

  std::vector<std::string> rules;
  for (int count = 3; const std::string_view multiplier : {"1", "1.5", "2.5", "4", "6", "12", "30"}) {
    rules.push_back(fmt::format(R"("same_{0}": {{"when": "same_symbols", "count": {0}, "reward_multiplier": {1},
                                                 "group": "same"}})",
                                count++, multiplier));
  }
  const auto add_lines = [&](std::string_view name, int multiplier, const std::vector<std::string>& areas) {
    rules.push_back(fmt::format(R"("{}": {{"when": "linear_symbols", "reward_multiplier": {}, "covered_areas": [{}]}})",
                                name, multiplier, fmt::join(areas, ",")));
  };
  add_lines("row", 2, rows);
  add_lines("column", 3, columns);
  add_lines("falling", 4, {line(0, 0, 1, 1)});
  add_lines("rising", 4, {line(side - 1, 0, -1, 1)});

  return fmt::format(R"({{"rows": {0}, "columns": {0},
    "symbols": {{
      "A": {{"type": "standard", "reward_multiplier": 8}}, "B": {{"type": "standard", "reward_multiplier": 4}},
      "C": {{"type": "standard", "reward_multiplier": 2.25}}, "D": {{"type": "standard", "reward_multiplier": 1.75}},
      "E": {{"type": "standard", "reward_multiplier": 1.2}}, "F": {{"type": "standard", "reward_multiplier": 0.5}},
      "7x": {{"type": "bonus", "impact": "multiply_reward", "reward_multiplier": 7}},
      "2x": {{"type": "bonus", "impact": "multiply_reward", "reward_multiplier": 2}},
      "+250": {{"type": "bonus", "impact": "extra_bonus", "extra": 250}},
      "+50": {{"type": "bonus", "impact": "extra_bonus", "extra": 50}},
      "MISS": {{"type": "bonus", "impact": "miss"}}}},
    "probabilities": {{
      "standard_symbols": [{{"row": 0, "column": 0, "symbols": {{"A": 2, "B": 2, "C": 3, "D": 4, "E": 5, "F": 7}}}}],
      "bonus_symbols": {{"symbols": {{"7x": 1, "2x": 3, "+250": 2, "+50": 4, "MISS": 6}}}}}},
    "win_combinations": {{{1}}}}})",
                     side, fmt::join(rules, ","));
}

/// Any config; `symbols` and the others are what goes between the brackets of their sections.
inline Config config_with(Size size, std::string_view symbols, std::string_view cells, std::string_view bonuses,
                          std::string_view rules) {
  const std::string text = fmt::format(R"({{"rows": {}, "columns": {}, "symbols": {{{}}},
    "probabilities": {{"standard_symbols": [{}], "bonus_symbols": {{"symbols": {{{}}}}}}},
    "win_combinations": {{{}}}}})",
                                       size.height, size.width, symbols, cells, bonuses, rules);
  return load_config(text).config.value();
}

inline Config classic(int side) { return load_config(classic_text(side)).config.value(); }

/// `text` with the first `from` changed to `to`. Throws if there is none.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace uncover::scratch
