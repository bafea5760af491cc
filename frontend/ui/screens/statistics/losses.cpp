#include "app/text/words.hpp"
#include "solver/wording.hpp"
#include "ui/screens/statistics/cards.hpp"

namespace uncover::ui {
namespace {

// By app::loss_verdicts.
constexpr std::array loss_names{tr_later("Mistakes"), tr_later("Poor guesses"), tr_later("Bad luck")};
Colour loss_colour(const Theme& theme, std::size_t verdict) {
  return std::array{theme.bad, mark_colour::ring, theme.field_line}[verdict];
}

std::string named_count(std::size_t verdict, const std::string& value) {
  return tr("{name}: {value}", {{"name", tr(loss_names[verdict])}, {"value", value}});
}

/// The key to the chart, in the order in which its bars are stacked.
void draw_loss_totals(Ui& ui, Column& column, const app::LossCounts& all) {
  for (std::size_t verdict = loss_names.size(); verdict-- > 0;) {
    const int count = all.by_verdict[verdict];
    const std::string value = dotted({count_text(count), app::percent_text(static_cast<double>(count) / all.total())});
    Rect line = column.line(font::body, space::xs);
    ui.add(Role::text, named_count(verdict, value), line);
    ui.painter().fill(line.cut_left(space::m, space::s).centred(space::m, space::m), loss_colour(ui.theme(), verdict),
                      radius::mark);
    ui.painter().fitted_text(line.cut_right(line.width / 2), value, font::strong, ui.theme().text, Align::right);
    ui.painter().fitted_text(line, tr(loss_names[verdict]), font::body, ui.theme().text);
  }
}

void draw_loss_bar(Ui& ui, Rect bar, const app::LossPeriod& period) {
  if (period.total() == 0) return ui.painter().fill(bar.cut_bottom(2), ui.theme().line);
  const Places days{{"first", app::day_text(period.first_day)}, {"last", app::day_text(period.last_day)}};
  const auto count = [&](std::size_t verdict) { return named_count(verdict, count_text(period.by_verdict[verdict])); };
  ui.add(Role::image,
         listed({period.first_day == period.last_day ? app::day_text(period.last_day) : tr("{first} to {last}", days),
                 count(0), count(1), count(2)}),
         bar);
  const float unit = bar.height / static_cast<float>(period.total());
  for (std::size_t verdict = 0; verdict < loss_names.size(); ++verdict) {
    // The gap tells the parts apart without their colours.
    const Rect part = bar.cut_bottom(unit * static_cast<float>(period.by_verdict[verdict]));
    if (part.height > 2) ui.painter().fill(part.inset(0, 1), loss_colour(ui.theme(), verdict), radius::mark);
  }
}

/// Each bar is the whole of its period's losses, so that a change in the shares shows however much was played.
void draw_loss_chart(Ui& ui, Column& column, const std::vector<app::LossPeriod>& periods) {
  const Rect plot = column.take(6 * space::xl, space::xs);
  const int count = static_cast<int>(periods.size());
  for (int index = 0; index < count; ++index) draw_loss_bar(ui, plot.part(index, count, space::xs), periods[index]);
  const Rect dates = column.line(font::small, space::m);
  ui.painter().fitted_text(dates.part(0, 2, space::s), app::day_text(periods.front().first_day), font::small,
                           ui.theme().muted);
  ui.painter().fitted_text(dates.part(1, 2, space::s), app::day_text(periods.back().last_day), font::small,
                           ui.theme().muted, Align::right);
}

void draw_missed_pattern(Ui& ui, Rect line, const app::MissedPattern& missed) {
  const std::string name(name_of(missed.pattern));
  const std::string title = solver::pattern_title(missed.pattern, language());
  const std::string count = tr_n("In {count} game", "In {count} games", missed.games);
  const Buttons links = fitted_to(ui,
                                  {link("lesson", tr("Lesson"), "#/learn/" + name, icon::bulb),
                                   link("puzzles", tr("Practise"), "#/puzzles/" + name, icon::play)},
                                  line.width * 0.6F);
  const Rect end = line.cut_right(buttons_width(ui, links), space::s);
  ui.add(Role::text, listed({title, count}), line);
  ui.painter().fitted_text(line.cut_bottom(font::small.line_height()), count, font::small, ui.theme().muted);
  ui.painter().fitted_text(line, title, font::strong, ui.theme().text);
  button_line(ui, end, links);
}

}  // namespace

void losses_card(Ui& ui, Column& column, const app::Losses& losses) {
  Card card(ui, column, "losses", tr("Why you lose"));
  if (losses.all.total() == 0) {
    note(ui, card.inside, tr("Each loss is judged: a mistake, a poor guess or bad luck."));
  } else {
    if (losses.periods.size() > 1) draw_loss_chart(ui, card.inside, losses.periods);
    draw_loss_totals(ui, card.inside, losses.all);
  }
  // One line either way, so that nothing moves when the judge has caught up.
  label(ui, card.inside.line(font::small, space::xs),
        losses.waiting > 0
            ? tr_n("{count} game is still to be judged.", "{count} games are still to be judged.", losses.waiting)
            : tr("Of every level and mode."),
        font::small, ui.theme().muted);
}

void missed_patterns_card(Ui& ui, Column& column, const app::Losses& losses) {
  constexpr std::size_t most = 5;
  if (losses.missed.empty()) return;
  Card card(ui, column, "missed", tr("Patterns you miss most"));
  const Ui::Group list(ui, Role::list, "patterns", tr("Patterns you miss most"));
  for (const app::MissedPattern& missed : std::span(losses.missed).first(std::min(losses.missed.size(), most))) {
    const Ui::Group item(ui, Role::item, name_of(missed.pattern));
    draw_missed_pattern(ui, card.inside.take(control_height, space::s), missed);
  }
}

}  // namespace uncover::ui
