// What each key of a config means. Those of a rule are in rule_reader.cpp.
#include <fmt/format.h>

#include <algorithm>

#include "scratch/config/rule_reader.hpp"
#include "scratch/pay/bonus.hpp"
#include "support/decode.hpp"
#include "support/text.hpp"

namespace uncover::scratch {
namespace {

constexpr int default_side = 3;
constexpr int max_rules = 10'000;

class ConfigReader {
 public:
  explicit ConfigReader(Reader& reader) : reader_(reader) {}

  std::optional<Model> read(const Json& root) {
    const Fields top =
        reader_.fields(&root, {"rows", "columns", "symbols", "probabilities", "win_combinations", "look"});
    if (const Json* look = top.find("look")) model_.look = write_json(*look);
    model_.table.size = {read_side(top.find("columns")), read_side(top.find("rows"))};
    read_symbols(reader_.require(top, "symbols"));
    read_probabilities(reader_.require(top, "probabilities"));
    const Json* rules = reader_.require(top, "win_combinations");
    RuleReader rule_reader(reader_, symbols_, model_);
    for (const Json* rule : reader_.named(rules, max_rules, "rules")) rule_reader.read(*rule);
    if (reader_.errors() > 0) return std::nullopt;

    complete(model_);
    rule_reader.check(*rules);
    warn_of_undrawn_symbols();
    if (reader_.errors() > 0) return std::nullopt;
    return std::move(model_);
  }

 private:
  /// A side that cannot be read counts as the largest, so that its one error brings no others.
  int read_side(const Json* value) {
    return value == nullptr ? default_side : reader_.whole_number(value, 1, max_side).value_or(max_side);
  }

  void read_symbols(const Json* section) {
    for (const Json* symbol : reader_.named(section, max_symbols, "symbols")) read_symbol(*symbol);
    symbols_.is_complete =
        section != nullptr && section->type == Json::Type::object && std::ssize(section->children) <= max_symbols;
  }

  void read_symbol(const Json& json) {
    constexpr std::array<std::string_view, 2> types{"standard", "bonus"};
    const Fields fields = reader_.fields(&json, {"type", "reward_multiplier", "impact", "extra"});
    const auto type = reader_.choice(reader_.require(fields, "type"), types);
    Symbol symbol{.name = json.key};
    const Json* used = nullptr;
    if (type == 0) {
      used = reader_.parameter(fields, {"impact", "extra"}, "reward_multiplier", "standard");
    } else if (const auto* impact = type ? reader_.kind(reader_.require(fields, "impact"), bonus_kinds) : nullptr) {
      symbol.impact = impact->kind;
      used = reader_.parameter(fields, {"reward_multiplier", "extra"}, impact->key, impact->name);
    }
    Decimal value;
    for (const Json* field : {fields.find("reward_multiplier"), fields.find("extra")}) {
      const auto number = reader_.number(field);
      if (number && field == used) value = *number;
    }
    symbol.value = value.amount();

    symbols_.index_of[json.key] = static_cast<int>(symbols_.declared.size());
    symbols_.names.emplace_back(json.key);
    symbols_.declared.push_back({&json, type ? std::optional(*type == 1) : std::nullopt});
    model_.table.symbols.push_back(std::move(symbol));
    model_.symbol_values.push_back(std::move(value));
  }

  /// Nothing if they have an error.
  std::optional<Weights> read_weights(const Json* json, bool for_bonus) {
    const int errors_before = reader_.errors();
    std::vector<WrittenWeight> written;
    for (const Json* member : reader_.named(json, max_symbols, "weights")) {
      const auto weight = reader_.number(member);
      const auto found = symbols_.index_of.find(member->key);
      if (found == symbols_.index_of.end()) {
        if (!symbols_.is_complete) continue;
        reader_.error_at_key(
            *member, fmt::format(R"({} has a weight, but is not defined under "symbols".{})", in_quotes(member->key),
                                 reader_.suggest(member->key, symbols_.names)));
      } else if (symbols_.declared[found->second].is_bonus == !for_bonus) {
        const std::string_view type = for_bonus ? "standard" : "bonus";
        reader_.error_at_key(*member, fmt::format(R"({} is a {} symbol, so its weight belongs under "{}_symbols".)",
                                                  in_quotes(member->key), type, type));
      } else if (weight) {
        written.push_back({found->second, *weight});
      }
    }
    if (json == nullptr || !symbols_.is_complete || reader_.errors() > errors_before) return std::nullopt;
    return make_weights(std::move(written));
  }

  /// A whole number, or number → weight.
  void read_bonus_counts(const Json* json) {
    const int errors_before = reader_.errors();
    std::map<int, Decimal> counts;
    if (json != nullptr && json->type == Json::Type::object) {
      for (const Json* member : reader_.named(json, max_symbols, "counts")) {
        const auto count = parse_whole_number("A number of bonus symbols", member->key, 0, model_.cells());
        const Decimal weight = reader_.number(member).value_or(Decimal{});
        if (!count) {
          reader_.error_at_key(*member, count.error().message);
        } else if (!counts.try_emplace(static_cast<int>(*count), weight).second) {
          reader_.error_at_key(*member, fmt::format("The count {} already has a weight.", *count));
        }
      }
    } else if (const auto count = reader_.whole_number(json, 0, model_.cells())) {
      counts[*count] = {1};
    }
    std::vector<WrittenWeight> written;
    for (const auto& [count, weight] : counts) {
      written.push_back({count, weight});
      model_.table.bonus_counts.push_back({count, weight.amount()});
    }
    model_.count_weights = make_weights(std::move(written));
    if (!model_.count_weights.entries.empty()) return;
    if (json != nullptr && reader_.errors() == errors_before) reader_.error(*json, needs_a_weight);
    model_.count_weights = make_weights({{1, {1}}});
  }

  void read_probabilities(const Json* section) {
    const Fields fields = reader_.fields(section, {"standard_symbols", "bonus_symbols"});
    const Fields bonus = reader_.fields(fields.find("bonus_symbols"), {"symbols", "count"});
    const int errors_before = reader_.errors();
    model_.bonus_weights = read_weights(bonus.find("symbols"), true).value_or(Weights{});
    read_bonus_counts(bonus.find("count"));
    if (model_.bonus_weights.entries.empty()) {
      if (bonus.find("count") != nullptr && reader_.errors() == errors_before && model_.most_bonuses() > 0) {
        reader_.warn(*bonus.find("count"), "This has no effect, as no bonus symbol has a weight above 0.");
      }
      model_.count_weights = make_weights({{0, {1}}});
    }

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
      reader_.error(*fields.find("symbols"), needs_a_weight);
    }
    if (!row || !column || !check_on_card(reader_, entry, model_.table.size, {*row, *column}) || !weights) return;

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

  void warn_of_undrawn_symbols() {
    for (std::size_t index = 0; index < symbols_.declared.size(); ++index) {
      if (model_.table.symbols[index].chance > 0) continue;
      const bool has_weight = !model_.bonus_weights.of(static_cast<int>(index)).is_zero();
      reader_.warn(*symbols_.declared[index].json, has_weight
                                                       ? "A card has no bonus symbols, so this is never drawn."
                                                       : "This symbol has no weight above 0, so it is never drawn.");
    }
  }

  static constexpr int unweighted = -1;

  Reader& reader_;
  Model model_;
  DeclaredSymbols symbols_;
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
