#include "scratch/config/rule_reader.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "scratch/pay/rule_kinds.hpp"
#include "support/text.hpp"

namespace uncover::scratch {
namespace {

constexpr int max_areas = 10'000;
constexpr int max_groups = 1'000;
constexpr int max_product_digits = 2'000;
constexpr int max_drawing_rules = 100;
constexpr int max_rewards = 250;

/// "row:column".
std::optional<Cell> parse_cell(std::string_view text) {
  const auto read = [](std::string_view digits, int& number) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc{} && end == digits.data() + digits.size();
  };
  const std::size_t colon = text.find(':');
  Cell cell;
  if (colon == std::string_view::npos || !read(trim(text.substr(0, colon)), cell.row) ||
      !read(trim(text.substr(colon + 1)), cell.column)) {
    return std::nullopt;
  }
  return cell;
}

}  // namespace

bool check_on_card(Reader& reader, const Json& json, Size size, Cell cell) {
  if (size.contains(cell)) return true;
  reader.error(json, fmt::format("Cell {}:{} is off the card, which has rows 0 to {} and columns 0 to {}.", cell.row,
                                 cell.column, size.height - 1, size.width - 1));
  return false;
}

void RuleReader::read(const Json& json) {
  const Fields fields =
      reader_.fields(&json, {"reward_multiplier", "when", "count", "covered_areas", "group", "symbols", "negate"});
  Rule rule{.name = json.key};
  const Json* multiplier = reader_.require(fields, "reward_multiplier");
  if (multiplier != nullptr && multiplier->type == Json::Type::array) {
    model_.rule_multipliers.push_back(read_rewards(*multiplier, rule.rewards));
  } else {
    const Decimal value = reader_.number(multiplier).value_or(Decimal{});
    rule.multiplier = value.amount();
    model_.rule_multipliers.push_back({.values = {value}});
  }
  if (const Json* list = fields.find("symbols"); reader_.is(list, Json::Type::array))
    rule.symbols = read_symbols(*list);
  if (const Json* flag = fields.find("negate"); reader_.is(flag, Json::Type::boolean))
    rule.negate = flag->text == "true";
  if (const Json* group = fields.find("group"); reader_.is(group, Json::Type::string)) rule.group = group->text;

  const Json* used = nullptr;
  if (const auto* kind = reader_.kind(reader_.require(fields, "when"), rule_kinds)) {
    rule.kind = kind->kind;
    used = reader_.parameter(fields, {"count", "covered_areas"}, kind->key, kind->name);
  }
  const Json* count = fields.find("count");
  const auto times = reader_.whole_number(count, count == used ? 1 : 0, max_count);
  if (times && count == used) rule.count = *times;
  const Json* areas = fields.find("covered_areas");
  for (const Json& written : reader_.list(areas)) {
    Area area = read_area(written);
    if (areas == used) rule.areas.push_back(std::move(area));
  }
  model_.table.rules.push_back(std::move(rule));
}

Multipliers RuleReader::read_rewards(const Json& list, std::vector<Reward>& rewards) {
  const int errors_before = reader_.errors();
  if (++drawing_rules_ == max_drawing_rules + 1) {
    reader_.error(list, fmt::format("More than the limit of {} rules draw their reward.", max_drawing_rules));
  }
  if (std::ssize(list.children) > max_rewards) {
    reader_.error(list, fmt::format("There are {} rewards, above the limit of {}.",
                                    with_commas(std::ssize(list.children)), max_rewards));
    return {};
  }
  std::vector<Decimal> values;
  std::vector<WrittenWeight> written;
  for (const Json& entry : list.children) {
    const Fields fields = reader_.fields(&entry, {"value", "weight"});
    const auto value = reader_.number(reader_.require(fields, "value"));
    const auto weight = reader_.number(reader_.require(fields, "weight"));
    if (!value || !weight) continue;
    if (weight->units.is_zero()) reader_.warn(entry, "This reward has no weight above 0, so it is never drawn.");
    const auto same =
        std::ranges::find_if(values, [&](const Decimal& seen) { return std::is_eq(compare(seen, *value)); });
    if (same == values.end()) {
      written.push_back({static_cast<int>(values.size()), *weight});
      values.push_back(*value);
    } else {
      reader_.warn(entry, fmt::format("The value {} is listed twice, so its weights add up.", value->amount().text));
      Decimal& sum = written[same - values.begin()].weight;
      sum = sum + *weight;
    }
  }
  for (const auto& [choice, weight] : written) rewards.push_back({values[choice].amount(), weight.amount()});
  Weights weights = make_weights(std::move(written));
  if (weights.entries.empty() && reader_.errors() == errors_before) reader_.error(list, needs_a_weight);
  return {std::move(values), std::move(weights)};
}

std::vector<int> RuleReader::read_symbols(const Json& list) {
  std::set<int> found;
  for (const Json& name : list.children) {
    if (!reader_.is(&name, Json::Type::string) || !symbols_.is_complete) continue;
    const auto known = symbols_.index_of.find(name.text);
    if (known == symbols_.index_of.end()) {
      reader_.error(name, fmt::format(R"({} is not defined under "symbols".{})", in_quotes(name.text),
                                      reader_.suggest(name.text, symbols_.names)));
    } else if (symbols_.declared[known->second].is_bonus == true) {
      reader_.error(name, fmt::format("{} is a bonus symbol, and rules apply to standard ones.", in_quotes(name.text)));
    } else if (!found.insert(known->second).second) {
      reader_.warn(name, fmt::format("{} is in this list twice, and counts once.", in_quotes(name.text)));
    }
  }
  if (list.children.empty()) reader_.warn(list, "This list is empty, so the rule can never match.");
  return {found.begin(), found.end()};
}

Area RuleReader::read_area(const Json& json) {
  if (++areas_ == max_areas + 1) {
    reader_.error(json, fmt::format("The rules have more than the limit of {} areas.", with_commas(max_areas)));
  }
  if (!reader_.is(&json, Json::Type::array)) return {};
  if (json.children.empty()) reader_.error(json, "An area needs at least one cell.");
  Area area;
  CellSet seen;
  for (const Json& written : json.children) {
    if (!reader_.is(&written, Json::Type::string)) continue;
    const auto cell = parse_cell(written.text);
    if (!cell) {
      reader_.error(written,
                    fmt::format(R"(A cell is written "row:column", like "0:2", not {}.)", in_quotes(written.text)));
    }
    if (!cell || !check_on_card(reader_, written, model_.table.size, *cell)) continue;
    if (seen.contains(*cell)) {
      reader_.warn(written, fmt::format("Cell {}:{} is in this area twice, and counts once.", cell->row, cell->column));
      continue;
    }
    seen.insert(*cell);
    area.push_back(*cell);
  }
  return area;
}

void RuleReader::check(const Json& section) {
  if (std::ssize(model_.groups) > max_groups) {
    reader_.error(section, fmt::format("The rules form {} groups, above the limit of {}.",
                                       with_commas(std::ssize(model_.groups)), with_commas(max_groups)));
  } else if (model_.product_digits > max_product_digits) {
    reader_.error(section, fmt::format("The longest multipliers of the groups have {} digits in all, above the limit "
                                       "of {}.",
                                       with_commas(model_.product_digits), with_commas(max_product_digits)));
  }
  if (section.children.empty()) reader_.warn(section, "There are no rules, so no card can win.");

  const int room = model_.cells() - model_.fewest_bonuses();
  constexpr std::array<std::string_view, 3> beside{"", " beside its bonus symbol", " beside its bonus symbols"};
  for (std::size_t index = 0; index < section.children.size(); ++index) {
    const Rule& rule = model_.table.rules[index];
    if (meaning_of(rule).fewest_cells(rule) <= room) continue;
    reader_.warn(section.children[index],
                 fmt::format("This rule {}: a card has {}{}.", rule.negate ? "always matches" : "can never match",
                             counted(room, "cell"), beside[std::min(model_.fewest_bonuses(), 2)]));
  }
}

}  // namespace uncover::scratch
