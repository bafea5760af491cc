#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"
#include "ui/widgets/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

using app::amount_text;

/// A config may have thousands of symbols or rules, and nobody reads that many.
constexpr std::size_t most_rows = 40;

std::string chance_text(double chance) {
  if (chance <= 0) return "0%";
  if (chance >= 0.001) return fmt::format("{:.{}f}%", chance * 100, chance < 0.0995 ? 1 : 0);
  if (chance >= 1e-15) return "1 in " + with_commas(std::llround(1 / chance));
  return fmt::format("{:.0e}", chance);
}

void draw_distribution(Ui& ui, Column& column, const scratch::Odds& odds, const scratch::Amount& bet) {
  constexpr std::array<std::pair<const char*, double>, 7> bands{{{"Nothing", 0},
                                                                 {"Under the bet", 1},
                                                                 {"1× to 2×", 2},
                                                                 {"2× to 5×", 5},
                                                                 {"5× to 20×", 20},
                                                                 {"20× to 100×", 100},
                                                                 {"100× or more", 0}}};
  std::array<double, bands.size()> chances{};
  const double stake = to_double(bet);
  for (const scratch::Prize& prize : odds.distribution) {
    const double bets = to_double(prize.reward) / stake;
    std::size_t band = bets > 0 ? 1 : 0;
    while (band > 0 && band + 1 < bands.size() && bets >= bands[band].second) ++band;
    chances[band] += prize.chance;
  }
  const double longest = std::ranges::max(chances);
  for (std::size_t band = 0; band < bands.size(); ++band) {
    Rect line = column.take(24);
    const std::string chance = chance_text(chances[band]);
    ui.add(Role::text, fmt::format("{}: {}", bands[band].first, chance), line);
    ui.painter().text(line.cut_left(100), bands[band].first, font::small, ui.theme().muted);
    const float length =
        chances[band] > 0 ? std::max(2.0F, (line.width - 44) * static_cast<float>(chances[band] / longest)) : 0;
    ui.painter().fill(line.cut_left(length, 6).inset(0, 5), band == 0 ? ui.theme().field_line : ui.theme().accent, 3);
    ui.painter().text(line, chance, font::small, ui.theme().text);
  }
  column.y += 8;
}

void draw_rule_picture(Ui& ui, Rect rect, Size size, const scratch::Rule& rule) {
  if (rule.kind == scratch::RuleKind::same_symbols) {
    return ui.painter().text(rect, fmt::format("{}+", rule.count), font::strong, ui.theme().accent_text, Align::centre);
  }
  const float side = rect.height / static_cast<float>(std::max(size.width, size.height));
  const auto square = [&](Cell cell) {
    return Rect{rect.x + side * static_cast<float>(cell.column), rect.y + side * static_cast<float>(cell.row),
                side - (side > 4 ? 1 : 0), side - (side > 4 ? 1 : 0)};
  };
  for (int index = 0; side > 4 && index < size.cells(); ++index)
    ui.painter().fill(square(size.cell(index)), ui.theme().line);
  if (rule.areas.empty()) return;
  for (const Cell cell : rule.areas.front()) ui.painter().fill(square(cell), ui.theme().accent);
}

/// Returns the place for the row's picture.
Rect table_row(Ui& ui, Rect line, const std::string& name, const std::string& value) {
  ui.add(Role::text, fmt::format("{}: {}", name, value), line);
  const Rect picture = line.cut_left(30, 10).centred(30, 30);
  ui.painter().text(line.cut_right(std::min(ui.painter().text_width(value, font::strong), line.width * 0.7F), 8), value,
                    font::strong, ui.theme().text);
  ui.painter().text(line, name, {14}, ui.theme().muted);
  return picture;
}

std::string bonus_effect(const scratch::Symbol& symbol, scratch::MissRule miss) {
  if (symbol.impact == scratch::Impact::miss) return miss == scratch::MissRule::zero ? "loses the win" : "no change";
  return (symbol.impact == scratch::Impact::extra ? "+" : "×") + amount_text(symbol.value);
}

}  // namespace

void odds_card(Ui& ui, Column& column, app::CardOdds& odds) {
  Card card(ui, column, "Odds");
  Column& inside = card.inside;
  if (odds.working()) return job_row(ui, inside, "Working out the odds", odds.progress(), [&odds] { odds.cancel(); });
  if (!odds.answer()) return note(ui, inside, "Not worked out.");
  if (!*odds.answer()) return callout(ui, inside, odds.answer()->error().message, Tone::bad);

  const scratch::Odds& found = **odds.answer();
  const bool exact = found.method == scratch::Method::exact;
  const double returned = !exact && found.rtp_exact ? found.rtp_exact->value : found.rtp;
  const Rect line = inside.take(72, 10);
  figure(ui, line.part(0, 3, 8), "Return", fmt::format("{:.1f}%", returned * 100));
  figure(ui, line.part(1, 3, 8), "Hit rate", fmt::format("{:.1f}%", found.hit_rate * 100));
  figure(ui, line.part(2, 3, 8), found.largest_exact ? "Top prize" : "Top seen",
         amount_text(found.largest_exact.value_or(found.largest)));
  if (returned > 1)
    callout(ui, inside, "This card returns over 100%: on average it pays more than it costs.", Tone::warn);
  draw_distribution(ui, inside, found, odds.bet());

  std::string method = fmt::format("For a bet of {}. ", amount_text(odds.bet()));
  if (exact) {
    method += "Every figure is exact.";
  } else if (found.rtp_exact) {
    method +=
        fmt::format("The return is exact, before prizes are cut to whole coins{}. The rest is from {} simulated cards.",
                    found.largest_exact ? ", and so is the top prize" : "", with_commas(found.rounds));
  } else {
    const scratch::Interval interval = found.rtp_interval.value_or(scratch::Interval{});
    method += fmt::format("From {} simulated cards: the return is {:.1f}% to {:.1f}%, with 95% confidence.",
                          with_commas(found.rounds), interval.low * 100, interval.high * 100);
  }
  paragraph(ui, inside, method, font::small, ui.theme().muted);
  inside.y += 6;
}

void pay_table_card(Ui& ui, Column& column, const scratch::PayTable& table, scratch::MissRule miss) {
  Card card(ui, column, "Pay table");
  Column& inside = card.inside;
  note(ui, inside,
       "A symbol that meets a rule pays the bet × its own value × its best rule of each kind. The bonus acts only on a "
       "win.");
  const auto section = [&](const char* title, std::size_t rows, int across,
                           const std::function<void(std::size_t, Rect)>& draw) {
    if (rows == 0) return;
    label(ui, inside.take(24), title, font::label, ui.theme().text);
    Rect line;
    for (std::size_t row = 0; row < std::min(rows, most_rows); ++row) {
      if (row % across == 0) line = inside.take(36);
      draw(row, line.part(static_cast<int>(row % across), across, 20));
    }
    if (rows > most_rows) note(ui, inside, fmt::format("And {} more.", rows - most_rows));
    inside.y += 8;
  };
  std::vector<const scratch::Symbol*> standard;
  std::vector<const scratch::Symbol*> bonuses;
  for (const scratch::Symbol& symbol : table.symbols) (symbol.impact ? bonuses : standard).push_back(&symbol);

  const int wide = inside.width >= 440 ? 1 : 0;
  section("Symbols", standard.size(), 2 + wide, [&](std::size_t row, Rect line) {
    draw_symbol(ui, table_row(ui, line, standard[row]->name, "×" + amount_text(standard[row]->value)), *standard[row]);
  });
  section("Rules", table.rules.size(), 1 + wide, [&](std::size_t row, Rect line) {
    const scratch::Rule& rule = table.rules[row];
    draw_rule_picture(ui, table_row(ui, line, app::rule_text(rule), "×" + amount_text(rule.multiplier)), table.size,
                      rule);
  });
  section("Bonus, one on each card", bonuses.size(), 1 + wide, [&](std::size_t row, Rect line) {
    const scratch::Symbol& bonus = *bonuses[row];
    draw_symbol(
        ui,
        table_row(ui, line, fmt::format("{}, on {}", bonus.name, chance_text(bonus.chance)), bonus_effect(bonus, miss)),
        bonus);
  });
}

}  // namespace uncover::ui
