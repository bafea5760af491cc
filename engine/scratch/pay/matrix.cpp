// A card as text: "A,A/B,2x;top_row=20". The semicolon is special only if some rule draws its reward, so that the
// names of other configs may hold it freely.
#include <fmt/format.h>

#include <algorithm>

#include "scratch/pay/card.hpp"
#include "support/text.hpp"

namespace uncover::scratch {
namespace {

struct MatrixText {
  std::vector<std::vector<std::string>> rows{{""}};
  /// Each "rule=value".
  std::vector<std::string> rewards;
};

MatrixText split_matrix(std::string_view text, bool has_rewards) {
  MatrixText split;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool in_rows = split.rewards.empty();
    if (text[at] == ';' && has_rewards) {
      split.rewards.emplace_back();
    } else if (text[at] == '/' && in_rows) {
      split.rows.push_back({""});
    } else if (text[at] == ',' && in_rows) {
      split.rows.back().emplace_back();
    } else {
      if (text[at] == '\\' && at + 1 < text.size()) ++at;
      (in_rows ? split.rows.back() : split.rewards).back() += text[at];
    }
  }
  return split;
}

/// Spaces around a name are dropped, unless an entry has them.
template <typename Named>
std::optional<int> find_named(const std::vector<Named>& entries, std::string_view name) {
  for (const std::string_view spelling : {name, trim(name)}) {
    const auto found = std::ranges::find(entries, spelling, &Named::name);
    if (found != entries.end()) return static_cast<int>(found - entries.begin());
  }
  return std::nullopt;
}

Result<std::vector<int>> read_cells(const PayTable& table, const std::vector<std::vector<std::string>>& rows) {
  if (std::ssize(rows) != table.size.height) {
    return fail(fmt::format("The matrix has {}, but the card has {}. Put / between rows and a comma between cells.",
                            counted(std::ssize(rows), "row"), table.size.height));
  }
  std::vector<int> symbols;
  for (int row = 0; row < table.size.height; ++row) {
    if (std::ssize(rows[row]) != table.size.width) {
      return fail(fmt::format("Row {} of the matrix has {}, but the card has {}.", row,
                              counted(std::ssize(rows[row]), "cell"), counted(table.size.width, "column")));
    }
    for (const std::string& name : rows[row]) {
      const auto symbol = find_named(table.symbols, name);
      if (!symbol) {
        return fail(
            fmt::format("The matrix holds {}, which is not one of the config's symbols.", in_quotes(trim(name))));
      }
      symbols.push_back(*symbol);
    }
  }
  return symbols;
}

/// By rule, for those that `written` names.
Result<std::vector<std::optional<int>>> read_draws(const PayTable& table, const std::vector<std::string>& written) {
  std::vector<std::optional<int>> drawn(table.rules.size());
  for (const std::string_view entry : written) {
    if (trim(entry).empty()) continue;
    const std::size_t equals = entry.rfind('=');
    const auto index =
        equals == std::string_view::npos ? std::nullopt : find_named(table.rules, entry.substr(0, equals));
    if (!index || table.rules[*index].rewards.empty()) {
      return fail(
          fmt::format("After a semicolon the matrix needs RULE=VALUE, for a rule that draws its reward, not {}.",
                      in_quotes(trim(entry))));
    }
    const Rule& rule = table.rules[*index];
    if (drawn[*index]) return fail(fmt::format("The matrix gives the reward of {} twice.", in_quotes(rule.name)));
    const auto value = parse_amount(entry.substr(equals + 1));
    const auto found = value ? std::ranges::find(rule.rewards, *value, &Reward::value) : rule.rewards.end();
    if (found == rule.rewards.end()) {
      return fail(fmt::format("{} is not one of the rewards of {}.", in_quotes(trim(entry.substr(equals + 1))),
                              in_quotes(rule.name)));
    }
    drawn[*index] = static_cast<int>(found - rule.rewards.begin());
  }
  return drawn;
}

/// `otherwise` has the draws for the rules that the text leaves out, or is empty if it may leave out none.
Result<Card> read_card(const Model& model, std::string_view text, const std::vector<int>& otherwise) {
  const MatrixText split = split_matrix(text, !model.drawing_rules.empty());
  const auto symbols = read_cells(model.table, split.rows);
  if (!symbols) return std::unexpected(symbols.error());
  const auto drawn = read_draws(model.table, split.rewards);
  if (!drawn) return std::unexpected(drawn.error());

  Card card{*symbols, std::vector<int>(model.luckiest_draws.size())};
  for (const int index : model.drawing_rules) {
    const Rule& rule = model.table.rules[index];
    if (const std::optional<int> given = (*drawn)[index]) {
      card.drawn[index] = *given;
    } else if (!otherwise.empty()) {
      card.drawn[index] = otherwise[index];
    } else if (rule.rewards.size() > 1) {
      return fail(fmt::format("The matrix does not say what {} drew. End it as in {}.", in_quotes(rule.name),
                              in_quotes(fmt::format(";{}={}", rule.name, rule.multiplier.text))));
    }
  }
  if (const auto checked = check_card(model, card); !checked) return std::unexpected(checked.error());
  return card;
}

}  // namespace

Result<Card> parse_card(const Config& config, std::string_view text) { return read_card(Model::of(config), text, {}); }

Result<Card> parse_card(const Config& config, std::string_view text, std::uint64_t seed) {
  return read_card(Model::of(config), text, draw(config, seed).drawn);
}

std::string format_card(const Config& config, const Card& card) {
  const Model& model = Model::of(config);
  const PayTable& table = model.table;
  const std::string_view special = model.drawing_rules.empty() ? ",/\\" : ",/\\;";
  std::string text;
  const auto add_name = [&](std::string_view name) {
    for (const char byte : name) {
      if (special.contains(byte)) text += '\\';
      text += byte;
    }
  };
  for (int index = 0; const int symbol : card.symbols) {
    if (index > 0) text += index % table.size.width == 0 ? '/' : ',';
    ++index;
    add_name(table.symbols[symbol].name);
  }
  for (const int rule : model.drawing_rules) {
    text += ';';
    add_name(table.rules[rule].name);
    text += '=' + multiplier_on(table, card, rule).text;
  }
  return text;
}

}  // namespace uncover::scratch
