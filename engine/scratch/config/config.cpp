// What each key of a config means.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "scratch/config/reader.hpp"
#include "scratch/pay/bonus.hpp"
#include "scratch/pay/rule_kinds.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::scratch {
namespace {

constexpr int default_side = 3;
constexpr int max_symbols = 10'000;
constexpr int max_rules = 10'000;
constexpr int max_areas = 10'000;
constexpr int max_groups = 1'000;
constexpr int max_product_digits = 2'000;
constexpr int max_count = 1'000'000'000;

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

class ConfigReader {
 public:
  explicit ConfigReader(Reader& reader) : reader_(reader) {}

  std::optional<Model> read(const Json& root) {
    const Fields top = reader_.fields(&root, {"rows", "columns", "symbols", "probabilities", "win_combinations"});
    model_.table.size = {read_side(top.find("columns")), read_side(top.find("rows"))};
    read_symbols(reader_.require(top, "symbols"));
    read_probabilities(reader_.require(top, "probabilities"));
    const Json* rules = reader_.require(top, "win_combinations");
    for (const Json* rule : reader_.named(rules, max_rules, "rules")) read_rule(*rule);
    if (reader_.errors() > 0) return std::nullopt;

    complete(model_);
    check_rules(*rules);
    warn_of_undrawn_symbols();
    if (reader_.errors() > 0) return std::nullopt;
    return std::move(model_);
  }

 private:
  struct Declared {
    const Json* json = nullptr;
    /// Unset if the symbol's type could not be read.
    std::optional<bool> is_bonus;
  };

  /// A side that cannot be read counts as the largest, so that its one error brings no others.
  int read_side(const Json* value) {
    return value == nullptr ? default_side : reader_.whole_number(value, 1, max_side).value_or(max_side);
  }

  template <typename Meaning, std::size_t Count>
  const Meaning* read_kind(const Json* value, const std::array<Meaning, Count>& kinds) {
    std::array<std::string_view, Count> names;
    std::ranges::transform(kinds, names.begin(), &Meaning::name);
    const auto index = reader_.choice(value, names);
    return index ? &kinds[*index] : nullptr;
  }

  /// The field `needed`, which `owner` takes its parameter from. The other `keys` get a warning.
  const Json* parameter(const Fields& fields, std::initializer_list<std::string_view> keys, std::string_view needed,
                        std::string_view owner) {
    for (const std::string_view key : keys) {
      const Json* unused = key == needed ? nullptr : fields.find(key);
      if (unused != nullptr) reader_.warn(*unused, fmt::format("This has no effect on {}.", in_quotes(owner)));
    }
    return needed.empty() ? nullptr : reader_.require(fields, needed);
  }

  void read_symbols(const Json* section) {
    for (const Json* symbol : reader_.named(section, max_symbols, "symbols")) read_symbol(*symbol);
    symbols_read_ =
        section != nullptr && section->type == Json::Type::object && std::ssize(section->children) <= max_symbols;
  }

  void read_symbol(const Json& json) {
    constexpr std::array<std::string_view, 2> types{"standard", "bonus"};
    const Fields fields = reader_.fields(&json, {"type", "reward_multiplier", "impact", "extra"});
    const auto type = reader_.choice(reader_.require(fields, "type"), types);
    Symbol symbol{.name = json.key};
    const Json* used = nullptr;
    if (type == 0) {
      used = parameter(fields, {"impact", "extra"}, "reward_multiplier", "standard");
    } else if (const auto* impact = type ? read_kind(reader_.require(fields, "impact"), bonus_kinds) : nullptr) {
      symbol.impact = impact->kind;
      used = parameter(fields, {"reward_multiplier", "extra"}, impact->key, impact->name);
    }
    Decimal value;
    for (const Json* field : {fields.find("reward_multiplier"), fields.find("extra")}) {
      const auto number = reader_.number(field);
      if (number && field == used) value = *number;
    }
    symbol.value = value.amount();

    index_of_symbol_[json.key] = static_cast<int>(declared_.size());
    names_.emplace_back(json.key);
    declared_.push_back({&json, type ? std::optional(*type == 1) : std::nullopt});
    model_.table.symbols.push_back(std::move(symbol));
    model_.symbol_values.push_back(std::move(value));
  }

  /// Nothing if they have an error.
  std::optional<Weights> read_weights(const Json* json, bool for_bonus) {
    const int errors_before = reader_.errors();
    std::vector<WrittenWeight> written;
    for (const Json* member : reader_.named(json, max_symbols, "weights")) {
      const auto weight = reader_.number(member);
      const auto found = index_of_symbol_.find(member->key);
      if (found == index_of_symbol_.end()) {
        if (!symbols_read_) continue;
        reader_.error_at_key(*member, fmt::format(R"({} has a weight, but is not defined under "symbols".{})",
                                                  in_quotes(member->key), reader_.suggest(member->key, names_)));
      } else if (declared_[found->second].is_bonus == !for_bonus) {
        const std::string_view type = for_bonus ? "standard" : "bonus";
        reader_.error_at_key(*member, fmt::format(R"({} is a {} symbol, so its weight belongs under "{}_symbols".)",
                                                  in_quotes(member->key), type, type));
      } else if (weight) {
        written.push_back({found->second, *weight});
      }
    }
    if (json == nullptr || !symbols_read_ || reader_.errors() > errors_before) return std::nullopt;
    return make_weights(std::move(written));
  }

  void read_probabilities(const Json* section) {
    const Fields fields = reader_.fields(section, {"standard_symbols", "bonus_symbols"});
    const Fields bonus = reader_.fields(fields.find("bonus_symbols"), {"symbols"});
    model_.bonus_weights = read_weights(bonus.find("symbols"), true).value_or(Weights{});

    const Json* entries = reader_.require(fields, "standard_symbols");
    if (!reader_.is(entries, Json::Type::array)) return;
    if (entries->children.empty()) reader_.error(*entries, "This needs at least one entry.");
    model_.weights_of_cell.assign(model_.cells(), unweighted);
    for (const Json& entry : entries->children) read_cell_entry(entry);

    // One entry for the whole card is plainly meant; entries for some cells only may be an oversight.
    const auto missing = std::ranges::count(model_.weights_of_cell, unweighted);
    if (missing > 0 && entries->children.size() > 1 && reader_.errors() == 0) {
      reader_.warn(*entries, fmt::format("The first entry is also used for {} without one.", counted(missing, "cell")));
    }
    std::ranges::replace(model_.weights_of_cell, unweighted, 0);
  }

  void read_cell_entry(const Json& entry) {
    const Fields fields = reader_.fields(&entry, {"row", "column", "symbols"});
    const auto row = reader_.whole_number(reader_.require(fields, "row"), 0, max_count);
    const auto column = reader_.whole_number(reader_.require(fields, "column"), 0, max_count);
    auto weights = read_weights(reader_.require(fields, "symbols"), false);
    if (weights && weights->entries.empty()) {
      reader_.error(*fields.find("symbols"), "At least one weight must be above 0.");
    }
    if (!row || !column || !check_on_card(entry, {*row, *column}) || !weights) return;

    int& used = model_.weights_of_cell[model_.table.size.index({*row, *column})];
    if (used == unweighted) {
      used = static_cast<int>(model_.cell_weights.size());
      model_.cell_weights.push_back(std::move(*weights));
    } else if (model_.cell_weights[used] == *weights) {
      reader_.warn(entry, fmt::format("This repeats the entry for cell {}:{}.", *row, *column));
    } else {
      reader_.error(entry, fmt::format("Cell {}:{} already has an entry, with different weights.", *row, *column));
    }
  }

  bool check_on_card(const Json& json, Cell cell) {
    const Size size = model_.table.size;
    if (size.contains(cell)) return true;
    reader_.error(json, fmt::format("Cell {}:{} is off the card, which has rows 0 to {} and columns 0 to {}.", cell.row,
                                    cell.column, size.height - 1, size.width - 1));
    return false;
  }

  void read_rule(const Json& json) {
    const Fields fields = reader_.fields(&json, {"reward_multiplier", "when", "count", "covered_areas", "group"});
    const Decimal multiplier = reader_.number(reader_.require(fields, "reward_multiplier")).value_or(Decimal{});
    Rule rule{.name = json.key, .multiplier = multiplier.amount()};
    if (const Json* group = fields.find("group"); reader_.is(group, Json::Type::string)) rule.group = group->text;

    const Json* used = nullptr;
    if (const auto* kind = read_kind(reader_.require(fields, "when"), rule_kinds)) {
      rule.kind = kind->kind;
      used = parameter(fields, {"count", "covered_areas"}, kind->key, kind->name);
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
    model_.rule_multipliers.push_back(multiplier);
  }

  Area read_area(const Json& json) {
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
      if (!cell || !check_on_card(written, *cell)) continue;
      if (seen.contains(*cell)) {
        reader_.warn(written,
                     fmt::format("Cell {}:{} is in this area twice, and counts once.", cell->row, cell->column));
        continue;
      }
      seen.insert(*cell);
      area.push_back(*cell);
    }
    return area;
  }

  void check_rules(const Json& section) {
    if (std::ssize(model_.groups) > max_groups) {
      reader_.error(section, fmt::format("The rules form {} groups, above the limit of {}.",
                                         with_commas(std::ssize(model_.groups)), with_commas(max_groups)));
    } else if (model_.product_digits > max_product_digits) {
      reader_.error(section, fmt::format("The longest multipliers of the groups have {} digits in all, above the limit "
                                         "of {}.",
                                         with_commas(model_.product_digits), with_commas(max_product_digits)));
    }
    if (section.children.empty()) reader_.warn(section, "There are no rules, so no card can win.");

    const int room = model_.cells() - (model_.has_bonus() ? 1 : 0);
    for (std::size_t index = 0; index < section.children.size(); ++index) {
      const Rule& rule = model_.table.rules[index];
      if (meaning_of(rule).fewest_cells(rule) <= room) continue;
      reader_.warn(section.children[index],
                   fmt::format("This rule can never match: a card has {}{}.", counted(room, "cell"),
                               model_.has_bonus() ? " beside its bonus symbol" : ""));
    }
  }

  void warn_of_undrawn_symbols() {
    for (std::size_t index = 0; index < declared_.size(); ++index) {
      if (model_.table.symbols[index].chance > 0) continue;
      reader_.warn(*declared_[index].json, "This symbol has no weight above 0, so it is never drawn.");
    }
  }

  static constexpr int unweighted = -1;

  Reader& reader_;
  Model model_;
  std::vector<Declared> declared_;
  std::vector<std::string_view> names_;
  std::map<std::string_view, int> index_of_symbol_;
  /// Without the symbols, every weight would be reported as undefined.
  bool symbols_read_ = false;
  int areas_ = 0;
};

Loaded refused(std::string message) { return {.diagnostics = {{.message = std::move(message)}}}; }

}  // namespace

Loaded load_config(std::string_view bytes) {
  if (bytes.size() > max_config_bytes) {
    return refused(fmt::format("The config is larger than the limit of {} bytes.", with_commas(max_config_bytes)));
  }
  const auto text = decode_text(bytes);
  if (!text) return refused(text.error().message);
  if (trim(*text).empty()) return refused("The config is empty.");

  const auto root = parse_json(*text);
  const Json nothing;
  Reader reader(*text, root ? *root : nothing);
  Loaded loaded;
  if (const std::size_t stray = text->find("\uFFFD"); stray != std::string::npos) {
    reader.note(Severity::warning, static_cast<std::uint32_t>(stray),
                "A character here cannot be read. Save the config as UTF-8.");
  }
  if (!root) {
    reader.note(Severity::error, root.error().offset, root.error().message);
  } else if (auto model = ConfigReader(reader).read(*root)) {
    loaded.config = std::move(*model).as_config();
  }
  loaded.diagnostics = reader.diagnostics();
  return loaded;
}

}  // namespace uncover::scratch
