#include "ui/screens/game/counters.hpp"

#include <algorithm>
#include <cmath>

#include "app/game/counters.hpp"
#include "app/text/measure_words.hpp"
#include "base/text.hpp"

namespace uncover::ui {
namespace {

void draw_counter(Ui& ui, Rect rect, const app::Counter& counter, bool stacked) {
  Painter& painter = ui.painter();
  const std::string name = app::measure_name(counter.measure);
  const std::string value = app::measure_text(counter.measure, counter.value);
  if (counter.value) ui.add(Role::text, tr("{name}: {value}", {{"name", name}, {"value", value}}), rect);
  const Rect value_place = stacked ? rect.cut_bottom(font::label.line_height())
                                   : rect.cut_right(painter.text_width(value, font::label) + 1, space::xs);
  painter.fitted_text(rect, name, font::small, ui.theme().muted, stacked ? Align::centre : Align::left);
  painter.fitted_text(value_place, value, font::label, counter.value ? ui.theme().text : ui.theme().muted,
                      stacked ? Align::centre : Align::right);
}

void draw_counter_line(Ui& ui, Rect rect, const std::vector<app::Counter>& counters, bool over) {
  using enum records::Measure;
  // Afterwards it has some of those that had to wait, and that the result's panel does not give.
  const auto shown =
      over ? std::array{correctness, throughput, rqp, zini} : std::array{left, right, chords, clicks_per_second};
  for (int place = 0; const records::Measure measure : shown) {
    draw_counter(ui, rect.part(place++, static_cast<int>(shown.size()), space::xs),
                 *std::ranges::find(counters, measure, &app::Counter::measure), /*stacked=*/true);
  }
}

void draw_counter_column(Ui& ui, Rect rect, const std::vector<app::Counter>& counters) {
  const float room = std::max(rect.height - 2 * space::s, font::small.line_height());
  const std::size_t shown = std::min(counters.size(), static_cast<std::size_t>(room / font::small.line_height()));
  const float line = std::min(std::floor(room / static_cast<float>(shown)), space::xl);
  rect.height = line * static_cast<float>(shown) + 2 * space::s;
  ui.painter().fill(rect, ui.theme().surface, radius::box);
  ui.painter().outline(rect, ui.theme().line, radius::box);
  Rect lines = rect.inset(space::m, space::s);
  for (const app::Counter& counter : std::span(counters).first(shown))
    draw_counter(ui, lines.cut_top(line), counter, /*stacked=*/false);
}

}  // namespace

void draw_counters(Ui& ui, Rect rect, const app::GameVisit& visit) {
  const Ui::Group group(ui, Role::region, "counters", tr("Counters"));
  const std::vector<app::Counter> counters = app::counters_of(visit);
  if (visit.runner.clock_running()) ui.redraw_in(static_cast<double>(1000 - visit.runner.time_ms() % 1000));
  rect.height <= control_height ? draw_counter_line(ui, rect, counters, visit.runner.over())
                                : draw_counter_column(ui, rect, counters);
}

}  // namespace uncover::ui
