#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/text/words.hpp"
#include "ui/cards/card_tables.hpp"

namespace uncover::ui {
namespace {

using app::amount_text;
using app::share_text;

bool knows_return(const scratch::Odds& odds) {
  return odds.method == scratch::Method::exact || odds.rtp_basis != scratch::Basis::sampled || odds.rtp_exact;
}

bool knows_hit_rate(const scratch::Odds& odds) {
  return odds.method == scratch::Method::exact || odds.hit_rate_basis == scratch::Basis::exact;
}

std::string marked(const std::string& figure, bool is_known) { return is_known ? figure : "≈" + figure; }

std::string method_text(const scratch::Odds& odds) {
  if (odds.method == scratch::Method::exact) return tr("Every figure is exact.");
  const std::string top =
      odds.largest_exact ? tr("The top prize is exact.") : tr("A larger prize than any seen may exist.");
  if (knows_return(odds)) {
    return sentences(
        {odds.rtp_basis == scratch::Basis::exact ? tr("The return is exact.")
         : odds.rtp_basis == scratch::Basis::nearly_exact
             ? tr("The return counts every prize, however rare; only small corrections to it are simulated.")
             : tr("The return is exact, before prizes are cut to whole coins."),
         knows_hit_rate(odds) ? tr("The hit rate is exact.") : "", top,
         tr_n("The rest is from {count} simulated card.", "The rest is from {count} simulated cards.", odds.rounds)});
  }
  if (!odds.rtp_interval)
    return sentences({tr_n("From {count} simulated card.", "From {count} simulated cards.", odds.rounds), top});
  return sentences(
      {tr_n("From {count} simulated card: the return is {low} to {high}, with 95% confidence.",
            "From {count} simulated cards: the return is {low} to {high}, with 95% confidence.", odds.rounds,
            {{"low", share_text(odds.rtp_interval->low, 1)}, {"high", share_text(odds.rtp_interval->high, 1)}}),
       top});
}

std::string doubt_text(const scratch::Odds& odds, const scratch::PayTable& table) {
  const std::optional<int> symbol = odds.doubt->symbol;
  const bool is_named = symbol && *symbol < std::ssize(table.symbols);
  return sentences({is_named
                        ? tr("A prize of {prize} for {name} is too rare to be simulated well: its chance is {chance}.",
                             {{"prize", amount_text(odds.doubt->prize.reward)},
                              {"name", app::symbol_text(table.symbols[*symbol].name)},
                              {"chance", chance_text(odds.doubt->prize.chance)}})
                        : tr("This card may have prizes too rare to be simulated well."),
                    knows_return(odds) ? tr("The return counts such prizes, but the simulated figures may not.")
                                       : tr("The true return may be far from the one shown.")});
}

}  // namespace

double return_of(const scratch::Odds& odds) {
  const bool only_sampled = odds.method != scratch::Method::exact && odds.rtp_basis == scratch::Basis::sampled;
  return only_sampled && odds.rtp_exact ? odds.rtp_exact->value : odds.rtp;
}

std::string return_text(const scratch::Odds& odds) {
  return odds.doubt && !knows_return(odds) ? share_text(odds.rtp, 0) + "?"
                                           : marked(share_text(return_of(odds), 1), knows_return(odds));
}

std::string hit_rate_text(const scratch::Odds& odds) {
  return marked(share_text(odds.hit_rate, 1), knows_hit_rate(odds));
}

std::string spread_text(const scratch::Odds& odds) {
  const std::string spread =
      odds.std_dev < 1e6 ? app::decimal_text(odds.std_dev, 1) : fmt::format("{:.0e}", odds.std_dev);
  return odds.doubt ? spread + "?" : marked(spread, odds.method == scratch::Method::exact);
}

std::string odds_line(const scratch::Odds* odds) {
  if (odds == nullptr) return tr("Play coins, not money");
  return tr("Return {return} · Hit rate {hits}", {{"return", return_text(*odds)}, {"hits", hit_rate_text(*odds)}});
}

std::string chance_text(double chance) {
  if (chance <= 0) return share_text(0, 0);
  if (chance >= 0.001) return share_text(chance, chance < 0.0995 ? 1 : 0);
  if (chance >= 1e-15) return tr("1 in {count}", {{"count", std::llround(1 / chance)}});
  return fmt::format("{:.0e}", chance);
}

void bar_chart(Ui& ui, Column& column, std::span<const Bar> bars) {
  Painter& painter = ui.painter();
  float name_width = 0;
  for (const Bar& bar : bars) name_width = std::max(name_width, painter.text_width(bar.name, font::small) + 1);
  name_width = std::min(name_width, column.width * 0.45F);
  const double longest = std::ranges::max(bars, {}, &Bar::size).size;
  for (const Bar& bar : bars) {
    Rect line = column.take(std::max(space::xl, paragraph_height(ui, bar.name, font::small, name_width)));
    const std::string figure = chance_text(bar.size);
    ui.add(Role::text, tr("{name}: {value}", {{"name", bar.name}, {"value", figure}}), line);
    lettering(painter, line.cut_left(name_width, space::m), bar.name, font::small, ui.theme().muted, Align::left);
    const float room = line.width - std::max(control_height, painter.text_width(figure, font::small) + space::s);
    const float length = bar.size > 0 ? std::max(2.0F, room * static_cast<float>(bar.size / longest)) : 0;
    painter.fill(line.cut_left(length, space::s).centred(length, space::l),
                 bar.muted ? ui.theme().field_line : ui.theme().accent, radius::mark);
    painter.fitted_text(line, figure, font::small, ui.theme().text);
  }
  column.y += space::s;
}

void odds_warnings(Ui& ui, Column& column, const scratch::Odds& odds, const scratch::PayTable& table) {
  if (return_of(odds) > 1)
    callout(ui, column, tr("This card returns over 100%: on average it pays more than it costs."), Tone::warn);
  if (odds.doubt) callout(ui, column, doubt_text(odds, table), knows_return(odds) ? Tone::neutral : Tone::warn);
}

void prize_chart(Ui& ui, Column& column, const scratch::Odds& odds, const scratch::Amount& bet) {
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
  std::array<Bar, bands.size()> bars;
  std::ranges::transform(bands, bars.begin(), [](const Band& band) { return Bar{band.name, band.chance}; });
  bars.front().muted = true;
  bar_chart(ui, column, bars);
  small_print(ui, column, sentences({tr("For a bet of {bet}.", {{"bet", amount_text(bet)}}), method_text(odds)}));
}

void odds_card(Ui& ui, Column& column, app::CardOdds& odds, const scratch::PayTable* table) {
  Card card(ui, column, "odds", tr_in("of a card", "Odds"));
  Column& inside = card.inside;
  if (odds.working())
    return job_row(ui, inside, tr("Working out the odds"), odds.progress(), [&odds] { odds.cancel(); });
  if (!odds.answer()) return note(ui, inside, tr("Not worked out."));
  if (!*odds.answer()) return callout(ui, inside, worded(odds.answer()->error()), Tone::bad);

  const scratch::Odds& found = **odds.answer();
  std::vector<Entry> entries{{tr("Return"), return_text(found)},
                             {tr("Hit rate"), hit_rate_text(found)},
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
  if (table != nullptr) odds_warnings(ui, inside, found, *table);
  prize_chart(ui, inside, found, odds.bet());
}

}  // namespace uncover::ui
