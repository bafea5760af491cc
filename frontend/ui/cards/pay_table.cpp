#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/cards/card_tables.hpp"

namespace uncover::ui {
namespace {

using app::amount_text;

struct PayRow {
  std::string name;
  std::string value;
  std::function<void(Rect)> draw_picture;
  std::string detail = {};
};

/// As many to a line as the longest allows.
void draw_pay_rows(Ui& ui, Column& column, const std::string& title, std::span<const PayRow> all) {
  // A config may have thousands of symbols or rules, and nobody reads that many.
  constexpr std::size_t most_rows = 40;
  constexpr float picture_size = 1.5F * icon_size;
  if (all.empty()) return;
  Painter& painter = ui.painter();
  const std::span<const PayRow> rows = all.first(std::min(all.size(), most_rows));
  const auto width_of = [&](const PayRow& row) {
    return painter.text_width(row.name, font::compact) + painter.text_width(row.value, font::strong);
  };
  const float longest = width_of(std::ranges::max(rows, {}, width_of));
  label(ui, column.take(space::xl), title, font::label, ui.theme().text);
  const bool has_details = std::ranges::any_of(rows, [](const PayRow& row) { return !row.detail.empty(); });
  Flow flow(column, picture_size + 2 * space::s + longest + 2, has_details ? 1 : 3, space::l);
  for (const PayRow& row : rows) {
    // Only a row that stands alone on its line can need more than one.
    const float lines = std::ceil(width_of(row) / (column.width - picture_size - 2 * space::s));
    const float height = lines > 1 ? (lines + 1) * font::small.line_height() : picture_size;
    Rect line = flow.next(height, space::s);
    ui.add(Role::text, tr("{name}: {value}", {{"name", row.name}, {"value", row.value}}), line);
    row.draw_picture(line.cut_left(picture_size, space::s).centred(picture_size, picture_size));
    const float value_width = std::min(painter.text_width(row.value, font::strong) + 1, line.width / 2);
    lettering(painter, line.cut_right(value_width, space::s), row.value, font::strong, ui.theme().text, Align::right);
    lettering(painter, line, row.name, font::compact, ui.theme().muted, Align::left);
    if (row.detail.empty()) continue;
    Column below{line.x, line.bottom() - space::xs, column.x + column.width - line.x};
    small_print(ui, below, row.detail);
    column.y = below.y + space::xs;
  }
  note_the_rest(ui, column, all.size(), most_rows);
}

std::string bonus_effect(const scratch::Symbol& symbol, scratch::MissRule miss) {
  if (symbol.impact == scratch::Impact::miss)
    return miss == scratch::MissRule::zero ? tr("loses the win") : tr("no change");
  return (symbol.impact == scratch::Impact::extra ? "+" : "×") + amount_text(symbol.value);
}

/// Of a long list, only the start.
template <typename Item, typename Word>
std::string list_of(const std::vector<Item>& items, Word word) {
  constexpr std::size_t most_items = 20;
  std::string list;
  for (const Item& item : std::span(items).first(std::min(items.size(), most_items))) list = listed({list, word(item)});
  return listed({list, items.size() > most_items ? "…" : ""});
}

std::string with_chance(const std::string& what, double chance) {
  return fmt::format("{} ({})", what, chance_text(chance));
}

std::string rule_detail(const scratch::Rule& rule, const scratch::PayTable& table) {
  const auto name = [&](int symbol) { return app::symbol_text(table.symbols[symbol].name); };
  const auto reward = [](const scratch::Reward& each) {
    return with_chance("×" + amount_text(each.value), each.chance);
  };
  const std::string absence = rule.kind == scratch::RuleKind::linear_symbols
                                  ? tr("Pays when a symbol fills none of its areas.")
                              : rule.count == 1 ? tr("Pays when a symbol is not on the card.")
                                                : tr("Pays when a symbol appears less often than that.");
  return sentences({rule.negate ? absence : "",
                    rule.symbols ? tr("Only for {symbols}.", {{"symbols", list_of(*rule.symbols, name)}}) : "",
                    rule.rewards.empty()
                        ? ""
                        : tr("Each card draws one of {rewards}.", {{"rewards", list_of(rule.rewards, reward)}})});
}

}  // namespace

void draw_area(Ui& ui, Rect rect, Size size, const scratch::Area& area, Colour colour) {
  const float side = rect.height / static_cast<float>(std::max(size.width, size.height));
  const float gap = side > space::xs ? 1 : 0;
  rect = rect.centred(side * static_cast<float>(size.width), side * static_cast<float>(size.height));
  const auto fill = [&](Cell cell, Colour with) {
    ui.painter().fill({rect.x + side * static_cast<float>(cell.column), rect.y + side * static_cast<float>(cell.row),
                       side - gap, side - gap},
                      with);
  };
  const Colour empty = mix(ui.theme().line, ui.theme().field_line, 0.25F);
  gap > 0 ? CellRange{{}, size}.for_each([&](Cell cell) { fill(cell, empty); }) : ui.painter().fill(rect, empty);
  for (const Cell cell : area) fill(cell, colour);
}

void draw_rule_picture(Ui& ui, Rect rect, Size size, const scratch::Rule& rule) {
  const Theme& theme = ui.theme();
  if (rule.kind == scratch::RuleKind::linear_symbols) {
    draw_area(ui, rect, size, rule.areas.empty() ? scratch::Area() : rule.areas.front(), theme.accent);
    if (rule.negate) ui.painter().shape(rect, icon::close, theme.bad);
    return;
  }
  const std::string count = std::to_string(rule.count);
  const std::string absent = rule.count == 1 ? "0" : "<" + count;
  lettering(ui.painter(), rect, rule.negate ? absent : count + "+", font::strong,
            rule.negate ? theme.bad : theme.accent_text);
}

void pay_table_card(Ui& ui, Column& column, const scratch::PayTable& table, scratch::MissRule miss,
                    const app::CardLook& look) {
  Card card(ui, column, "pay-table", tr("Pay table"));
  note(ui, card.inside,
       tr("A symbol that meets a rule pays the bet × its own value × its best rule of each kind. The bonus acts only "
          "on a win."));
  std::vector<PayRow> symbols;
  std::vector<PayRow> bonuses;
  for (const scratch::Symbol& symbol : table.symbols) {
    const auto picture = [&](Rect rect) { draw_symbol(ui, rect, symbol, look, ui.theme()); };
    if (symbol.impact) {
      bonuses.push_back(
          {tr("{name}, on {chance}", {{"name", app::symbol_text(symbol.name)}, {"chance", chance_text(symbol.chance)}}),
           bonus_effect(symbol, miss), picture});
    } else {
      symbols.push_back({app::symbol_text(symbol.name), "×" + amount_text(symbol.value), picture});
    }
  }
  std::vector<PayRow> rules(table.rules.size());
  std::ranges::transform(table.rules, rules.begin(), [&](const scratch::Rule& rule) {
    const std::string multiplier = "×" + amount_text(rule.multiplier);
    return PayRow{app::rule_text(rule),
                  rule.rewards.empty() ? multiplier : tr("up to {multiplier}", {{"multiplier", multiplier}}),
                  [&ui, &table, &rule](Rect rect) { draw_rule_picture(ui, rect, table.size, rule); },
                  rule_detail(rule, table)};
  });
  draw_pay_rows(ui, card.inside, tr("Symbols"), symbols);
  draw_pay_rows(ui, card.inside, tr("Rules"), rules);
  draw_pay_rows(ui, card.inside, table.bonus_counts.empty() ? tr("Bonus, one on each card") : tr("Bonuses"), bonuses);
  if (table.bonus_counts.empty() || bonuses.empty()) return;
  const auto count = [](const scratch::BonusCount& each) {
    return with_chance(std::to_string(each.count), each.chance);
  };
  small_print(ui, card.inside,
              tr("Bonuses on a card: {counts}. Multipliers act first, then extra coins, then a miss.",
                 {{"counts", list_of(table.bonus_counts, count)}}));
}

}  // namespace uncover::ui
