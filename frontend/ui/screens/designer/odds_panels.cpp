// What a designer needs to know of a card's odds.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/text/words.hpp"
#include "ui/screens/designer/form.hpp"

namespace uncover::ui {
namespace {

const app::OddsByBet* known_odds_by_bet(const app::DesignerVisit& visit) {
  return visit.odds && *visit.odds ? &**visit.odds : nullptr;
}

std::string gain_text(double coins) {
  if (!(std::abs(coins) < 1e15)) return fmt::format("{:+.1e}", coins);
  const std::int64_t whole = std::llround(coins);
  return (whole > 0 ? "+" : whole < 0 ? "−" : "") + app::amount_text({std::to_string(std::abs(whole))});
}

void draw_bet_table(Ui& ui, Column& column, const app::OddsByBet& found, const scratch::BetOdds* chosen, Colour ink) {
  const auto draw_row = [&](Rect line, const std::array<std::string, 5>& cells, Font font, Colour colour) {
    constexpr std::array shares{0.14F, 0.21F, 0.21F, 0.19F, 0.25F};
    const float width = line.width;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const Rect cell = line.cut_left(width * shares[index]).inset(2, 0);
      lettering(ui.painter(), cell, cells[index], font, colour, index == 0 ? Align::left : Align::right);
    }
  };
  const std::array heads{tr("Bet"), tr("Return"), tr("Hit rate"), tr("Spread"), tr("Top prize")};
  draw_row(column.take(space::xl), heads, font::label, ui.theme().muted);
  for (const scratch::BetOdds& each : found.bets) {
    const scratch::Odds& odds = each.odds;
    const std::array cells{
        app::amount_text(each.bet), return_text(odds), hit_rate_text(odds), spread_text(odds),
        odds.largest_exact ? app::amount_text(*odds.largest_exact) : app::amount_text(odds.largest) + "+"};
    const Rect line = column.take(space::xl + space::s);
    ui.add(Role::text,
           tr("Bet {bet}: return {return}, hit rate {hits}, spread {spread}, top prize {prize}",
              {{"bet", cells[0]}, {"return", cells[1]}, {"hits", cells[2]}, {"spread", cells[3]}, {"prize", cells[4]}}),
           line);
    if (&each == chosen) ui.painter().fill(line.inset(-space::xs, 0), ui.theme().accent_soft, 2 * radius::mark);
    draw_row(line, cells, &each == chosen ? font::strong : font::body, ink);
  }
  column.y += space::s;
}

void draw_shares(Ui& ui, Column& column, const app::OddsByBet& found, const scratch::Odds& odds) {
  constexpr std::size_t most_shown = 30;
  Card card(ui, column, "shares", tr("Shares of the return"));
  const auto draw = [&](const std::string& title, std::vector<Bar> bars) {
    if (bars.empty()) return;
    std::ranges::stable_sort(bars, std::greater{}, &Bar::size);
    label(ui, card.inside.take(space::xl), title, font::label, ui.theme().text);
    bar_chart(ui, card.inside, std::span(bars).first(std::min(bars.size(), most_shown)));
    note_the_rest(ui, card.inside, bars.size(), most_shown);
  };
  std::array<std::vector<Bar>, 3> bars;
  for (std::size_t index = 0; const scratch::Symbol& symbol : found.table.symbols)
    bars[symbol.impact ? 2 : 0].push_back({app::symbol_text(symbol.name), odds.symbols[index++].of_return});
  for (std::size_t index = 0; const scratch::Rule& rule : found.table.rules)
    bars[1].push_back({app::rule_text(rule), odds.rules[index++].of_return});
  draw(tr("Symbols"), bars[0]);
  draw(tr("Rules"), bars[1]);
  draw(tr("Bonuses"), bars[2]);
  small_print(ui, card.inside,
              sentences({tr("Rules can apply together, so theirs may add up to over 100%."),
                         odds.method == scratch::Method::exact ? "" : tr("These figures are simulated.")}));
}

/// For each ten cards a pale bar holds nine players in ten, a dark one half of them, and a line joins the middle ones.
void draw_fan(Ui& ui, Column& column, const std::vector<scratch::Band>& bands) {
  constexpr float height = 150;
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const double top = std::max(std::ranges::max(bands, {}, &scratch::Band::best).best, 0.0);
  const double bottom = std::min(std::ranges::min(bands, {}, &scratch::Band::worst).worst, 0.0);
  if (!std::isfinite(top - bottom) || top == bottom) return;
  Rect plot = column.take(height + space::xl, space::s).inset(0, space::xs);
  ui.add(Role::image, tr("A chart of the balance over a hundred cards"), plot);
  Rect across = plot.cut_bottom(space::l, space::xs);
  const Rect scale = plot.cut_left(control_height + space::xs, space::s);
  across.cut_left(scale.width + space::s);
  const auto level = [&](double coins) {
    return plot.y + plot.height * static_cast<float>((top - coins) / (top - bottom));
  };
  for (const double coins : {top, 0.0, bottom}) {
    if (coins != 0 && std::abs(level(coins) - level(0)) < space::l) continue;
    painter.fill({plot.x, level(coins), plot.width, 1}, coins == 0 ? theme.field_line : theme.line);
    painter.fitted_text({scale.x, level(coins) - space::s, scale.width, space::l}, gain_text(coins), font::small,
                        theme.muted, Align::right);
  }
  std::vector<Point> middle;
  const int count = static_cast<int>(bands.size());
  for (int index = 0; const scratch::Band& band : bands) {
    const Rect slot = plot.part(index, count, space::xs);
    const auto bar = [&](double low, double high, Colour colour) {
      painter.fill({slot.x, level(high), slot.width, level(low) - level(high)}, colour, radius::mark);
    };
    bar(band.worst, band.best, theme.accent.faded(0.22F));
    bar(band.low, band.high, theme.accent.faded(0.6F));
    middle.push_back({slot.centre().x, level(band.median)});
    if (index % 5 == 0)
      painter.text(across.part(index, count, space::xs).inset(-space::s, 0), std::to_string(band.cards), font::small,
                   theme.muted, Align::centre);
    ++index;
  }
  painter.polyline(middle, theme.text, 2);
}

void draw_outlook(Ui& ui, Column& column, const scratch::BetOdds& chosen) {
  const scratch::Outlook& outlook = chosen.outlook;
  if (outlook.bands.empty()) return;
  const scratch::Band& end = outlook.bands.back();
  Card card(ui, column, "outlook", tr("A hundred cards"));
  figures(ui, card.inside,
          {{tr("Typical"), gain_text(end.median)},
           {tr("Average"), gain_text(outlook.mean)},
           {tr("End ahead"), app::share_text(outlook.chance_ahead, 0)}});
  draw_fan(ui, card.inside, outlook.bands);
  small_print(ui, card.inside,
              sentences({tr("At a bet of {bet}, half of all players end between {low} and {high} coins, and nine in "
                            "ten between {worst} and {best}.",
                            {{"bet", app::amount_text(chosen.bet)},
                             {"low", gain_text(end.low)},
                             {"high", gain_text(end.high)},
                             {"worst", gain_text(end.worst)},
                             {"best", gain_text(end.best)}}),
                         tr("These figures are simulated.")}));
}

}  // namespace

const scratch::BetOdds* chosen_odds(const app::DesignerVisit& visit) {
  const app::OddsByBet* found = known_odds_by_bet(visit);
  if (found == nullptr) return nullptr;
  return &found->bets[std::min<std::size_t>(visit.bet_index(), found->bets.size() - 1)];
}

void bet_choice(Ui& ui, Column& column, app::DesignerVisit& visit) {
  bet_row(ui, column, visit.bets(), visit.bet_index(), [&visit](int index) { visit.choose_bet(index); });
  column.y += space::xs;
}

void odds_by_bet_card(Ui& ui, Column& column, app::DesignerVisit& visit) {
  Card card(ui, column, "odds", tr_in("of a card", "Odds"));
  Column& inside = card.inside;
  const bool current = visit.odds_are_current();
  if (!current) {
    // Beside the heading, so that nothing moves with each edit.
    const Rect beside =
        Rect{inside.x, inside.y - space::s - font::heading.line_height(), inside.width, font::heading.line_height()}
            .part(1, 2);
    progress_bar(ui, beside, tr("Working out the odds"), visit.odds_job.running() ? visit.odds_job.progress() : 0);
  }
  if (visit.odds && !*visit.odds) return callout(ui, inside, worded(visit.odds->error()), Tone::bad);
  const scratch::BetOdds* chosen = chosen_odds(visit);
  if (chosen == nullptr) return note(ui, inside, tr("Working out the odds"));
  const app::OddsByBet& found = **visit.odds;
  draw_bet_table(ui, inside, found, chosen, current ? ui.theme().text : ui.theme().muted);
  odds_warnings(ui, inside,
                std::ranges::max_element(found.bets, {}, [](const auto& each) { return return_of(each.odds); })->odds,
                found.table);
  bet_choice(ui, inside, visit);
  prize_chart(ui, inside, chosen->odds, chosen->bet);
  small_print(ui, inside, tr("The spread is the standard deviation of a prize, in bets."));
}

void odds_details(Ui& ui, Column& first, Column& second, app::DesignerVisit& visit) {
  const scratch::BetOdds* chosen = chosen_odds(visit);
  if (chosen == nullptr) return;
  draw_outlook(ui, first, *chosen);
  draw_shares(ui, second, **visit.odds, chosen->odds);
}

}  // namespace uncover::ui
