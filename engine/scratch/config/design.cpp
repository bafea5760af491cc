// From a config to a Design, and from that to JSON.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "scratch/config/json.hpp"
#include "scratch/pay/bonus.hpp"
#include "scratch/pay/rule_kinds.hpp"
#include "support/text.hpp"
#include "uncover/scratch_design.hpp"

namespace uncover::scratch {
namespace {

constexpr std::int64_t max_cell_weights = 250'000;
constexpr std::size_t line_width = 100;

Json json_of(Json::Type type, std::string key, std::string text = {}) {
  return {.type = type, .key = std::move(key), .text = std::move(text)};
}

Json text_json(std::string key, std::string_view text) {
  return json_of(Json::Type::string, std::move(key), std::string(text));
}

Json whole_json(std::string key, int number) {
  return json_of(Json::Type::number, std::move(key), std::to_string(number));
}

Json amount_json(std::string key, const Amount& amount) {
  const auto number = parse_amount(amount.text);
  return number ? json_of(Json::Type::number, std::move(key), number->text) : text_json(std::move(key), amount.text);
}

Json object_json(std::string key, std::vector<Json> members = {}) {
  return {.type = Json::Type::object, .key = std::move(key), .children = std::move(members)};
}

Json symbol_json(const DesignedSymbol& symbol) {
  Json json = object_json(symbol.name, {text_json("type", symbol.impact ? "bonus" : "standard")});
  std::string_view value_key = "reward_multiplier";
  if (symbol.impact) {
    const BonusMeaning& meaning = *std::ranges::find(bonus_kinds, *symbol.impact, &BonusMeaning::kind);
    json.children.push_back(text_json("impact", meaning.name));
    value_key = meaning.key;
  }
  if (!value_key.empty()) json.children.push_back(amount_json(std::string(value_key), symbol.value));
  return json;
}

/// One entry if that serves the whole card, else one for every cell.
Json cells_json(const Design& design) {
  const bool by_cell = std::ranges::any_of(
      design.symbols, [](const DesignedSymbol& symbol) { return !symbol.impact && !symbol.cell_weights.empty(); });
  const bool is_card = std::min(design.size.width, design.size.height) > 0 &&
                       std::max(design.size.width, design.size.height) <= max_side;
  const Size size = by_cell && is_card ? design.size : Size{1, 1};
  Json entries = json_of(Json::Type::array, "standard_symbols");
  for (int index = 0; index < size.cells(); ++index) {
    Json weights = object_json("symbols");
    for (const DesignedSymbol& symbol : design.symbols) {
      if (symbol.impact) continue;
      const bool has_own = index < std::ssize(symbol.cell_weights);
      weights.children.push_back(amount_json(symbol.name, has_own ? symbol.cell_weights[index] : symbol.weight));
    }
    const Cell cell = size.cell(index);
    entries.children.push_back(
        object_json("", {whole_json("row", cell.row), whole_json("column", cell.column), std::move(weights)}));
  }
  return entries;
}

Json bonuses_json(const Design& design) {
  Json json = object_json("bonus_symbols");
  const std::vector<BonusCount>& counts = design.bonus_counts;
  if (counts.size() == 1 && counts.front().weight.text == "1") {
    json.children.push_back(whole_json("count", counts.front().count));
  } else if (!counts.empty()) {
    Json& weights = json.children.emplace_back(object_json("count"));
    for (const BonusCount& count : counts) {
      weights.children.push_back(amount_json(std::to_string(count.count), count.weight));
    }
  }
  Json weights = object_json("symbols");
  for (const DesignedSymbol& symbol : design.symbols) {
    if (symbol.impact) weights.children.push_back(amount_json(symbol.name, symbol.weight));
  }
  if (!weights.children.empty()) json.children.push_back(std::move(weights));
  return json;
}

Json multiplier_json(const Rule& rule) {
  if (rule.rewards.empty()) return amount_json("reward_multiplier", rule.multiplier);
  Json list = json_of(Json::Type::array, "reward_multiplier");
  for (const Reward& reward : rule.rewards) {
    list.children.push_back(
        object_json("", {amount_json("value", reward.value), amount_json("weight", reward.weight)}));
  }
  return list;
}

Json areas_json(const std::vector<Area>& areas) {
  Json list = json_of(Json::Type::array, "covered_areas");
  for (const Area& area : areas) {
    Json& cells = list.children.emplace_back(json_of(Json::Type::array, ""));
    for (const Cell cell : area) cells.children.push_back(text_json("", fmt::format("{}:{}", cell.row, cell.column)));
  }
  return list;
}

Json rule_json(const Design& design, const Rule& rule) {
  std::vector<Json> members{text_json("when", meaning_of(rule).name)};
  if (rule.kind == RuleKind::same_symbols) members.push_back(whole_json("count", rule.count));
  if (rule.negate) members.push_back(json_of(Json::Type::boolean, "negate", "true"));
  if (rule.symbols) {
    Json& names = members.emplace_back(json_of(Json::Type::array, "symbols"));
    for (const int symbol : *rule.symbols) {
      const bool exists = symbol >= 0 && symbol < std::ssize(design.symbols);
      names.children.push_back(exists ? text_json("", design.symbols[symbol].name) : whole_json("", symbol));
    }
  }
  members.push_back(multiplier_json(rule));
  if (rule.group) members.push_back(text_json("group", *rule.group));
  if (rule.kind == RuleKind::linear_symbols) members.push_back(areas_json(rule.areas));
  return object_json(rule.name, std::move(members));
}

/// On one line if it fits there, and otherwise a line for each child. The config and its sections always open up.
std::string tidy_json(const Json& value, std::size_t depth) {
  std::string line = write_json(value);
  const bool is_object = value.type == Json::Type::object;
  const bool is_area = !is_object && !value.children.empty() && value.children.front().children.empty();
  const bool fits = depth > 1 && 2 * depth + value.key.size() + line.size() + 5 <= line_width;
  if (value.children.empty() || is_area || fits) return line;
  const std::string margin(2 * depth, ' ');
  std::vector<std::string> lines;
  lines.reserve(value.children.size());
  for (const Json& child : value.children) {
    lines.push_back((is_object ? json_string(child.key) + ": " : "") + tidy_json(child, depth + 1));
  }
  return fmt::format("{0}\n{1}  {2}\n{1}{3}", line.front(), margin, fmt::join(lines, ",\n  " + margin), line.back());
}

}  // namespace

Result<Design> design_of(const Config& config) {
  const Model& model = Model::of(config);
  const PayTable& table = model.table;
  Design design{.size = table.size, .rules = table.rules, .bonus_counts = table.bonus_counts, .look = model.look};
  std::int64_t cell_weights = 0;
  for (int index = 0; index < std::ssize(table.symbols); ++index) {
    const Symbol& symbol = table.symbols[index];
    const Weights& first = symbol.impact ? model.bonus_weights : model.cell_weights.front();
    design.symbols.push_back({symbol.name, symbol.impact, symbol.value, first.as_written(index)});
    const auto is_usual = [&](const Weights& weights) {
      return std::is_eq(compare(weights.unit * Decimal{weights.of(index)}, first.unit * Decimal{first.of(index)}));
    };
    if (symbol.impact || std::ranges::all_of(model.cell_weights, is_usual)) continue;
    cell_weights += model.cells();
    if (cell_weights > max_cell_weights) {
      return fail(fmt::format("The card has more than the limit of {} weights that differ from cell to cell.",
                              with_commas(max_cell_weights)));
    }
    for (int cell = 0; cell < model.cells(); ++cell) {
      design.symbols.back().cell_weights.push_back(model.weights_at(cell).as_written(index));
    }
  }
  return design;
}

std::string write_config(const Design& design) {
  Json symbols = object_json("symbols");
  for (const DesignedSymbol& symbol : design.symbols) symbols.children.push_back(symbol_json(symbol));
  Json probabilities = object_json("probabilities", {cells_json(design)});
  if (Json bonuses = bonuses_json(design); !bonuses.children.empty()) probabilities.children.push_back(bonuses);
  Json rules = object_json("win_combinations");
  for (const Rule& rule : design.rules) rules.children.push_back(rule_json(design, rule));

  Json root = object_json("", {whole_json("rows", design.size.height), whole_json("columns", design.size.width),
                               std::move(symbols), std::move(probabilities), std::move(rules)});
  // Written as it stands, as a number is, so that a program that only writes configs links no JSON parser.
  if (!design.look.empty()) root.children.push_back(json_of(Json::Type::number, "look", design.look));
  return tidy_json(root, 0) + '\n';
}

}  // namespace uncover::scratch
