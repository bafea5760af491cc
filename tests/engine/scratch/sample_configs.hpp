// Configs for the tests, the checksum and the benchmarks.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/random.hpp"
#include "uncover/scratch.hpp"

namespace uncover::scratch {

/// An area of `length` cells.
inline std::string line_text(int length, int row, int column, int down, int across) {
  std::vector<std::string> cells(length);
  for (int step = 0; step < length; ++step) {
    cells[step] = fmt::format(R"("{}:{}")", row + step * down, column + step * across);
  }
  return fmt::format("[{}]", fmt::join(cells, ","));
}

/// A square card of the usual shape: six symbols, five bonuses, rules for 3 to 9 of a kind, and every full line.
inline std::string classic_text(int side) {
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  for (int index = 0; index < side; ++index) {
    rows.push_back(line_text(side, index, 0, 0, 1));
    columns.push_back(line_text(side, 0, index, 1, 0));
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
  add_lines("falling", 4, {line_text(side, 0, 0, 1, 1)});
  add_lines("rising", 4, {line_text(side, side - 1, 0, -1, 1)});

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

/// A small card with a random mix of every richer rule. D is never drawn, but a negated rule may pay for that.
inline std::string rich_text(std::uint64_t seed, Size size) {
  Random random(seed);
  const auto one_of = [&](std::vector<std::string_view> texts) { return texts[random.below(texts.size())]; };
  std::vector<std::string> cells(random.below(2) == 0 ? 1 : size.cells());
  for (int index = 0; index < std::ssize(cells); ++index) {
    const std::uint32_t weight = random.below(3);
    cells[index] =
        fmt::format(R"({{"row": {}, "column": {}, "symbols": {{"A": {}, "B": {}, "C": 2}}}})", size.cell(index).row,
                    size.cell(index).column, weight, one_of({"1", "3", "12345678901.5"}));
  }
  const auto area = [&] {
    const int first = static_cast<int>(random.below(size.cells()));
    const Cell one = size.cell(first);
    const Cell other = size.cell((first + 1 + static_cast<int>(random.below(size.cells() - 1))) % size.cells());
    return fmt::format(R"(["{}:{}", "{}:{}"])", one.row, one.column, other.row, other.column);
  };
  std::vector<std::string> rules(2 + random.below(3));
  for (int index = 0; std::string& rule : rules) {
    rule = fmt::format(R"("r{}": {{"reward_multiplier": )", index);
    rule += index++ < 2 ? one_of({"2", R"([{"value": 1, "weight": 3}, {"value": 2, "weight": 0.5}])",
                                  R"([{"value": 4, "weight": 1}, {"value": 0.5, "weight": 2}])"})
                        : one_of({"0", "1.5", "2"});
    if (random.below(2) == 0) {
      rule += fmt::format(R"(, "when": "same_symbols", "count": {})", 1 + random.below(3));
    } else {
      rule += R"(, "when": "linear_symbols", "covered_areas": [)" + area();
      rule += ", " + area() + "]";
    }
    rule += one_of({"", R"(, "group": "g")"});
    rule += one_of({"", "", R"(, "symbols": ["A"])", R"(, "symbols": ["C", "B"])", R"(, "negate": false)",
                    R"(, "negate": true)", R"(, "negate": true, "symbols": ["C"])"});
    rule += "}";
  }
  return fmt::format(R"({{"rows": {}, "columns": {}, "symbols": {{
      "A": {{"type": "standard", "reward_multiplier": 5}}, "B": {{"type": "standard", "reward_multiplier": 0.3}},
      "C": {{"type": "standard", "reward_multiplier": 1}}, "D": {{"type": "standard", "reward_multiplier": 0.4}},
      "x": {{"type": "bonus", "impact": "multiply", "reward_multiplier": 1.5}},
      "+": {{"type": "bonus", "impact": "extra", "extra": 2.5}}, "-": {{"type": "bonus", "impact": "miss"}}}},
    "probabilities": {{"standard_symbols": [{}], "bonus_symbols": {{{}"symbols": {{"x": 3, "+": 2, "-": 1}}}}}},
    "win_combinations": {{{}}}}})",
                     size.height, size.width, fmt::join(cells, ","),
                     one_of({"", R"("count": 0, )", R"("count": 2, )", R"("count": {"0": 5, "1": 4, "2": 1}, )",
                             R"("count": {"3": 1, "0": 2.5}, )"}),
                     fmt::join(rules, ","));
}

/// `text` with the first `from` changed to `to`. Throws if there is none.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace uncover::scratch
