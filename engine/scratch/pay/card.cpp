#include "scratch/pay/card.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace uncover::scratch {
namespace {

/// Exactly uniform, however large `bound` is.
Integer below(const Integer& bound, Random& random) {
  constexpr int piece_bits = 32;
  const int bits = bound.bits();
  if (bits <= piece_bits) return random.below(static_cast<std::uint32_t>(bound.small()));
  for (;;) {
    Integer value;
    for (int left = bits; left > 0; left -= piece_bits) {
      const int taken = std::min(left, piece_bits);
      value = value * (std::int64_t{1} << taken) + static_cast<std::int64_t>(random.next() >> (64 - taken));
    }
    if (value < bound) return value;
  }
}

int pick(const Weights& weights, Random& random) {
  return std::ranges::upper_bound(weights.entries, below(weights.total, random), {}, &Weights::Entry::end)->symbol;
}

std::vector<std::vector<std::string>> split_matrix(std::string_view text) {
  std::vector<std::vector<std::string>> rows{{""}};
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '/') {
      rows.push_back({""});
    } else if (text[at] == ',') {
      rows.back().emplace_back();
    } else {
      if (text[at] == '\\' && at + 1 < text.size()) ++at;
      rows.back().back() += text[at];
    }
  }
  return rows;
}

/// Spaces around a name are dropped, unless a symbol has them.
Result<int> find_symbol(const std::vector<Symbol>& symbols, std::string_view name) {
  for (const std::string_view spelling : {name, trim(name)}) {
    const auto found = std::ranges::find(symbols, spelling, &Symbol::name);
    if (found != symbols.end()) return static_cast<int>(found - symbols.begin());
  }
  return fail(fmt::format("The matrix holds {}, which is not one of the config's symbols.", in_quotes(trim(name))));
}

}  // namespace

Card draw(const Model& model, Random& random) {
  Card card{std::vector<int>(model.cells())};
  for (int cell = 0; cell < model.cells(); ++cell) card.symbols[cell] = pick(model.weights_at(cell), random);
  if (model.has_bonus()) {
    const int bonus = pick(model.bonus_weights, random);
    card.symbols[random.below(model.cells())] = bonus;
  }
  return card;
}

Card draw(const Config& config, std::uint64_t seed) {
  Random random(seed);
  return draw(Model::of(config), random);
}

Result<std::optional<PlacedBonus>> check_card(const Model& model, const Card& card) {
  const std::vector<Symbol>& symbols = model.table.symbols;
  if (std::ssize(card.symbols) != model.cells()) {
    return fail(fmt::format("The card has {}, but its config has {}.", counted(std::ssize(card.symbols), "cell"),
                            model.cells()));
  }
  std::optional<PlacedBonus> bonus;
  for (int index = 0; index < model.cells(); ++index) {
    const int symbol = card.symbols[index];
    if (symbol < 0 || symbol >= std::ssize(symbols)) {
      return fail(fmt::format("The card holds symbol number {}, which its config lacks.", symbol));
    }
    if (!symbols[symbol].impact) continue;
    if (bonus) {
      return fail(fmt::format("A card holds at most one bonus symbol, but this has {} and {}.",
                              in_quotes(symbols[bonus->symbol].name), in_quotes(symbols[symbol].name)));
    }
    bonus = PlacedBonus{symbol, model.table.size.cell(index)};
  }
  return bonus;
}

Result<Card> parse_card(const Config& config, std::string_view text) {
  const PayTable& table = config.pay_table();
  const auto rows = split_matrix(text);
  if (std::ssize(rows) != table.size.height) {
    return fail(fmt::format("The matrix has {}, but the card has {}. Put / between rows and a comma between cells.",
                            counted(std::ssize(rows), "row"), table.size.height));
  }
  Card card;
  for (int row = 0; row < table.size.height; ++row) {
    if (std::ssize(rows[row]) != table.size.width) {
      return fail(fmt::format("Row {} of the matrix has {}, but the card has {}.", row,
                              counted(std::ssize(rows[row]), "cell"), counted(table.size.width, "column")));
    }
    for (const std::string& name : rows[row]) {
      const auto symbol = find_symbol(table.symbols, name);
      if (!symbol) return std::unexpected(symbol.error());
      card.symbols.push_back(*symbol);
    }
  }
  if (const auto checked = check_card(Model::of(config), card); !checked) return std::unexpected(checked.error());
  return card;
}

std::string format_card(const Config& config, const Card& card) {
  const PayTable& table = config.pay_table();
  std::string text;
  for (int index = 0; const int symbol : card.symbols) {
    if (index > 0) text += index % table.size.width == 0 ? '/' : ',';
    ++index;
    for (const char byte : table.symbols[symbol].name) {
      if (byte == ',' || byte == '/' || byte == '\\') text += '\\';
      text += byte;
    }
  }
  return text;
}

}  // namespace uncover::scratch
