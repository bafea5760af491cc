#include <algorithm>
#include <cmath>

#include "app/text/measure_words.hpp"
#include "app/text/words.hpp"
#include "ui/screens/statistics/cards.hpp"

namespace uncover::ui {
namespace {

using records::Measure;

/// Four lines at round values, which take in all of the points.
struct Scale {
  static constexpr int steps = 3;

  Scale(Measure measure, const std::vector<double>& points) : step(app::measure_grain(measure)) {
    const auto range = std::ranges::minmax(points);
    const auto floor = [&] { return std::floor(range.min / step) * step; };
    // The step goes 1, 2, 5, 10, 20.
    for (int turn = 0; floor() + steps * step < range.max; ++turn) step *= turn % 3 == 1 ? 2.5 : 2;
    bottom = floor();
  }

  double line(int index) const { return bottom + index * step; }
  float height_in(Rect plot, double value) const {
    return plot.bottom() - plot.height * static_cast<float>((value - bottom) / (steps * step));
  }

  double step;
  double bottom = 0;
};

std::string axis_text(Measure measure, double value) {
  return measure == Measure::time ? app::clock_text(std::llround(value)) : app::measure_text(measure, value);
}

std::string spoken_trend(Measure measure, const app::Trend& trend) {
  return tr_n("{measure}, over your last {count} win: first {first}, latest {latest}, best {best}",
              "{measure}, over your last {count} wins: first {first}, latest {latest}, best {best}", trend.wins,
              {{"measure", app::measure_name(measure)},
               {"first", app::measure_text(measure, trend.first)},
               {"latest", app::measure_text(measure, trend.latest)},
               {"best", app::measure_text(measure, trend.best)}});
}

void draw_trend(Ui& ui, Column& column, Measure measure, const app::Trend& trend) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  Rect plot = column.take(4 * main_control_height, space::s);
  ui.add(Role::image, spoken_trend(measure, trend), plot);
  painter.fitted_text(plot.cut_bottom(font::small.line_height(), space::s),
                      tr_n("Your last {count} win, oldest first", "Your last {count} wins, oldest first", trend.wins),
                      font::small, theme.muted, Align::centre);
  const Scale scale(measure, trend.points);
  const Rect axis = plot.cut_left(
      painter.text_width(axis_text(measure, scale.line(Scale::steps)), font::small) + space::xs, space::s);
  plot = plot.inset(space::xs, space::s);
  for (int index = 0; index <= Scale::steps; ++index) {
    const float height = scale.height_in(plot, scale.line(index));
    painter.fill({plot.x, height, plot.width, 1}, theme.line);
    painter.fitted_text({axis.x, height - space::s, axis.width, space::l}, axis_text(measure, scale.line(index)),
                        font::small, theme.muted, Align::right);
  }
  const float gap = plot.width / static_cast<float>(trend.points.size() - 1);
  std::vector<Point> points;
  points.reserve(trend.points.size());
  for (const double value : trend.points)
    points.push_back({plot.x + gap * static_cast<float>(points.size()), scale.height_in(plot, value)});
  painter.polyline(points, theme.accent_text, 2);
  if (gap < space::m) return;
  for (const Point point : points)
    painter.fill(Rect{point.x, point.y}.centred(space::s, space::s), theme.accent_text, space::xs);
}

/// The three that have records, and any other behind a button.
void choose_measure(Ui& ui, Column& column, app::StatisticsMemory& memory, bool& choosing) {
  const auto common = std::ranges::find(records::record_measures, memory.charted) - records::record_measures.begin();
  const bool is_common = common < std::ssize(records::record_measures);
  Choice usual{"measure", tr("Measure"), {}, static_cast<int>(common), [&memory](int chosen) {
                 if (chosen < std::ssize(records::record_measures)) memory.charted = records::record_measures[chosen];
               }};
  for (const Measure measure : records::record_measures) usual.options.push_back(app::measure_name(measure));
  if (!is_common) usual.options.push_back(app::measure_name(memory.charted));
  Button more = icon_button("more", tr("More measures"), [&choosing] { choosing = !choosing; }, icon::sliders);
  more.pressed = choosing;
  Rect line = column.take(control_height, space::s);
  const Rect end = line.cut_right(control_height, space::s);
  choice(ui, line, usual);
  button(ui, end, more);
  if (!choosing) return;

  Buttons others;
  for (int index = static_cast<int>(records::record_measures.size()); index < records::measure_count; ++index) {
    const auto measure = static_cast<Measure>(index);
    // A win's pace is its time.
    if (measure == Measure::pace) continue;
    const auto choose = [&ui, &memory, &choosing, measure] {
      memory.charted = measure;
      choosing = false;
      ui.focus("more");
    };
    others.push_back({"measure-" + std::to_string(index), app::measure_name(measure), choose});
  }
  button_rows(ui, column, others);
}

void draw_record(Ui& ui, Rect rect, Measure measure, const records::PersonalRecord& record, const std::string& style) {
  if (record.game == 0) return ui.painter().text(rect, "–", font::strong, ui.theme().muted, Align::centre);
  const std::string value = app::measure_text(measure, record.value);
  const std::string name = listed({app::measure_name(measure), style});
  const Node& node = link_node(ui, rect, name, tr("{name}: {value}", {{"name", name}, {"value", value}}),
                               address_of(app::Page::review, record.game));
  draw_ground(ui, node, ui.theme().sunken, radius::control);
  ui.painter().fitted_text(rect.inset(space::xs), value, font::strong, ui.theme().accent_text, Align::centre);
}

}  // namespace

void progress_card(Ui& ui, Column& column, app::StatisticsVisit& visit, bool& choosing) {
  Card card(ui, column, "progress", tr("Progress"));
  app::StatisticsMemory& memory = visit.memory;
  if (visit.figures().won < 2) return note(ui, card.inside, tr("Win two games, and your times are charted here."));
  choose_measure(ui, card.inside, memory, choosing);
  const app::Trend& trend = visit.trend();
  if (trend.wins < 2) return note(ui, card.inside, tr("Too few of these wins have this measure."));
  draw_trend(ui, card.inside, memory.charted, trend);
  if (std::cmp_greater(visit.figures().won, app::chart_lengths.front())) {
    const auto last = [](std::size_t wins) { return tr("Last {count}", {{"count", static_cast<int>(wins)}}); };
    choice(ui, card.inside.take(control_height, space::m),
           {"length",
            tr("Wins in the chart"),
            {last(app::chart_lengths[0]), last(app::chart_lengths[1]), tr("All")},
            memory.chart_length,
            [&memory](int chosen) { memory.chart_length = chosen; }});
  }
  const Ui::Group group(ui, Role::region, "averages", tr("Average of your wins"));
  caption(ui, card.inside, tr("Average of your wins"));
  std::vector<Entry> averages;
  averages.reserve(app::averaged_wins.size());
  for (std::size_t index = 0; index < app::averaged_wins.size(); ++index) {
    averages.push_back({tr("Last {count}", {{"count", app::averaged_wins[index]}}),
                        app::measure_text(memory.charted, trend.averages[index])});
  }
  figures(ui, card.inside, averages);
}

void records_card(Ui& ui, Column& column, app::StatisticsVisit& visit) {
  if (visit.figures().best.empty()) return;
  Card card(ui, column, "records", tr("Records"));
  const records::PersonalRecords& held = visit.personal_records();
  const std::array styles{std::pair(tr("With flags"), held.with_flags), std::pair(tr("No flags"), held.without_flags)};
  const auto place = [](Rect line, int index) { return line.part(index, 3, space::s); };
  const Rect head = card.inside.line(font::small, space::xs);
  for (int index = 1; const auto& [style, bests] : styles)
    ui.painter().fitted_text(place(head, index++), style, font::small, ui.theme().muted, Align::centre);
  for (std::size_t row = 0; row < records::record_measures.size(); ++row) {
    const Measure measure = records::record_measures[row];
    const Rect line = card.inside.take(control_height, space::s);
    ui.painter().fitted_text(place(line, 0), app::measure_name(measure), font::strong, ui.theme().text);
    for (int index = 1; const auto& [style, bests] : styles)
      draw_record(ui, place(line, index++), measure, bests[row], style);
  }
}

}  // namespace uncover::ui
