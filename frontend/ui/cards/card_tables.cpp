#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/text/words.hpp"
#include "ui/cards/card_tables.hpp"

namespace uncover::ui {
namespace {

using app::amount_text;
using app::share_text;

std::string chance_text(double chance) {
  if (chance <= 0) return "0%";
  if (chance >= 0.001) return share_text(chance, chance < 0.0995 ? 1 : 0);
  if (chance >= 1e-15) return tr("1 in {count}", {{"count", std::llround(1 / chance)}});
  return fmt::format("{:.0e}", chance);
}

void draw_distribution(Ui& ui, Column& column, const scratch::Odds& odds, const scratch::Amount& bet) {
  struct Band {
    std::string name;
    /// In bets.
    double below;
    double chance = 0;
  };
  const auto between = [](int from, int to) {
    return Band{tr("{from}× to {to}×", {{"from", from}, {"to", to}}), 1.0 * to};
  };
  std::array bands{Band{tr("Nothing"), 0}, Band{tr("Under the bet"), 1}, between(1, 2), between(2, 5), between(5, 20),
                   between(20, 100),       Band{tr("100× or more"), 0}};
  for (const scratch::Prize& prize : odds.distribution) {
    const double bets = to_double(prize.reward) / to_double(bet);
    (bets > 0 ? *std::find_if(bands.begin() + 1, bands.end() - 1, [&](const Band& band) { return bets < band.below; })
              : bands.front())
        .chance += prize.chance;
  }
  Painter& painter = ui.painter();
  float name_width = 0;
  for (const Band& band : bands) name_width = std::max(name_width, painter.text_width(band.name, font::small));
  const double longest = std::ranges::max(bands, {}, &Band::chance).chance;
  for (const Band& band : bands) {
    Rect line = column.take(space::xl);
    const std::string chance = chance_text(band.chance);
    ui.add(Role::text, tr("{name}: {value}", {{"name", band.name}, {"value", chance}}), line);
    painter.text(line.cut_left(name_width, space::m), band.name, font::small, ui.theme().muted);
    const float length =
        band.chance > 0 ? std::max(2.0F, (line.width - control_height) * static_cast<float>(band.chance / longest)) : 0;
    painter.fill(line.cut_left(length, space::s).inset(0, space::xs),
                 &band == bands.data() ? ui.theme().field_line : ui.theme().accent, radius::mark);
    painter.fitted_text(line, chance, font::small, ui.theme().text);
  }
  column.y += space::s;
}

std::string method_text(const scratch::Odds& odds) {
  if (odds.method == scratch::Method::exact) return tr("Every figure is exact.");
  if (odds.rtp_exact) {
    return sentences(
        {odds.largest_exact ? tr("The return is exact, before prizes are cut to whole coins, and so is the top prize.")
                            : tr("The return is exact, before prizes are cut to whole coins."),
         tr_n("The rest is from {count} simulated card.", "The rest is from {count} simulated cards.", odds.rounds)});
  }
  const scratch::Interval interval = odds.rtp_interval.value_or(scratch::Interval{});
  return tr_n("From {count} simulated card: the return is {low} to {high}, with 95% confidence.",
              "From {count} simulated cards: the return is {low} to {high}, with 95% confidence.", odds.rounds,
              {{"low", share_text(interval.low, 1)}, {"high", share_text(interval.high, 1)}});
}

void draw_rule_picture(Ui& ui, Rect rect, Size size, const scratch::Rule& rule) {
  if (rule.kind == scratch::RuleKind::same_symbols)
    return ui.painter().fitted_text(rect, fmt::format("{}+", rule.count), font::strong, ui.theme().accent_text,
                                    Align::centre);
  const float side = rect.height / static_cast<float>(std::max(size.width, size.height));
  const float gap = side > space::xs ? 1 : 0;
  const auto fill = [&](Cell cell, Colour colour) {
    ui.painter().fill({rect.x + side * static_cast<float>(cell.column), rect.y + side * static_cast<float>(cell.row),
                       side - gap, side - gap},
                      colour);
  };
  if (gap > 0) CellRange{{}, size}.for_each([&](Cell cell) { fill(cell, ui.theme().line); });
  if (rule.areas.empty()) return;
  for (const Cell cell : rule.areas.front()) fill(cell, ui.theme().accent);
}

struct PayRow {
  std::string name;
  std::string value;
  std::function<void(Rect)> draw_picture;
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
  Flow flow(column, picture_size + 2 * space::s + longest + 2, 3, space::l);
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
  }
  note_the_rest(ui, column, all.size(), most_rows);
}

std::string bonus_effect(const scratch::Symbol& symbol, scratch::MissRule miss) {
  if (symbol.impact == scratch::Impact::miss)
    return miss == scratch::MissRule::zero ? tr("loses the win") : tr("no change");
  return (symbol.impact == scratch::Impact::extra ? "+" : "×") + amount_text(symbol.value);
}

}  // namespace

void note_the_rest(Ui& ui, Column& column, std::size_t all, std::size_t shown) {
  if (all > shown)
    note(ui, column, tr_n("And {count} more.", "And {count} more.", static_cast<std::int64_t>(all - shown)));
}

double return_of(const scratch::Odds& odds) {
  return odds.method != scratch::Method::exact && odds.rtp_exact ? odds.rtp_exact->value : odds.rtp;
}

void odds_card(Ui& ui, Column& column, app::CardOdds& odds) {
  Card card(ui, column, "odds", tr("Odds"));
  Column& inside = card.inside;
  if (odds.working())
    return job_row(ui, inside, tr("Working out the odds"), odds.progress(), [&odds] { odds.cancel(); });
  if (!odds.answer()) return note(ui, inside, tr("Not worked out."));
  if (!*odds.answer()) return callout(ui, inside, worded(odds.answer()->error()), Tone::bad);

  const scratch::Odds& found = **odds.answer();
  const double returned = return_of(found);
  std::vector<Entry> entries{{tr("Return"), share_text(returned, 1)},
                             {tr("Hit rate"), share_text(found.hit_rate, 1)},
                             {found.largest_exact ? tr("Top prize") : tr("Top seen"),
                              amount_text(found.largest_exact.value_or(found.largest))}};
  // A long figure gets a line of its own, or as many as it needs.
  std::vector<Entry> long_ones;
  std::erase_if(entries, [&](const Entry& entry) {
    const bool is_long = ui.painter().text_width(entry.value, font::label) > inside.width / 3 - 2 * space::l;
    if (is_long) long_ones.push_back(entry);
    return is_long;
  });
  figures(ui, inside, entries);
  definitions(ui, inside, long_ones, font::label, ui.theme().muted, ui.theme().text);
  if (returned > 1)
    callout(ui, inside, tr("This card returns over 100%: on average it pays more than it costs."), Tone::warn);
  draw_distribution(ui, inside, found, odds.bet());
  small_print(ui, inside,
              sentences({tr("For a bet of {bet}.", {{"bet", amount_text(odds.bet())}}), method_text(found)}));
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
      bonuses.push_back({tr("{name}, on {chance}", {{"name", symbol.name}, {"chance", chance_text(symbol.chance)}}),
                         bonus_effect(symbol, miss), picture});
    } else {
      symbols.push_back({symbol.name, "×" + amount_text(symbol.value), picture});
    }
  }
  std::vector<PayRow> rules(table.rules.size());
  std::ranges::transform(table.rules, rules.begin(), [&](const scratch::Rule& rule) {
    return PayRow{app::rule_text(rule), "×" + amount_text(rule.multiplier),
                  [&ui, &table, &rule](Rect rect) { draw_rule_picture(ui, rect, table.size, rule); }};
  });
  draw_pay_rows(ui, card.inside, tr("Symbols"), symbols);
  draw_pay_rows(ui, card.inside, tr("Rules"), rules);
  draw_pay_rows(ui, card.inside, tr("Bonus, one on each card"), bonuses);
}

}  // namespace uncover::ui
