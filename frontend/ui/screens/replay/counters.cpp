// The measures of the moment that is showing.
#include <algorithm>
#include <cmath>

#include "app/text/measure_words.hpp"
#include "ui/screens/replay/viewer_parts.hpp"

namespace uncover::ui {
namespace {

using records::Measure;

struct Moment {
  explicit Moment(const app::ReviewVisit& visit)
      : board(visit.study()->measures()), counters(visit.playback().counters()) {
    counters.time_ms = std::llround(std::max(visit.projector.time_ms(), 0.0));
    rates = replay::rates(counters, *visit.spec(), board != nullptr ? board->bbbv : 0);
  }

  const app::BoardMeasures* board;
  replay::Counters counters;
  replay::Rates rates;
};

Entry counter(Measure measure, std::optional<double> value) {
  return {app::measure_name(measure), app::measure_text(measure, value)};
}

void draw_counter(Ui& ui, Rect place, const Entry& entry, Font value_font) {
  ui.add(Role::text, tr("{name}: {value}", {{"name", entry.name}, {"value", entry.value}}), place);
  ui.painter().fitted_text(place.cut_top(font::small.line_height()), entry.name, font::small, ui.theme().muted);
  ui.painter().fitted_text(place, entry.value, value_font, ui.theme().text);
}

/// A counter in a line, with room for its widest value, so that none moves while they run.
struct Slot {
  Entry entry;
  float value_width = 50;
};

void counter_line(Ui& ui, Column& column, const std::vector<Slot>& slots) {
  const auto need = [&](const Slot& slot) {
    return std::max(ui.painter().text_width(slot.entry.name, font::small), slot.value_width) + space::xs;
  };
  float needed = 0;
  for (const Slot& slot : slots) needed += need(slot);
  Rect line = column.take(font::small.line_height() + font::strong.line_height(), space::s);
  const float scale = line.width / needed;
  for (const Slot& slot : slots)
    draw_counter(ui, line.cut_left(need(slot) * scale - space::xs, space::xs), slot.entry, font::strong);
}

void counter_grid(Ui& ui, Column& column, const std::vector<Entry>& entries) {
  constexpr float least_width = 84;
  Flow flow(column, 0, column.width >= 4 * least_width ? 4 : 3, space::xs);
  for (const Entry& entry : entries)
    draw_counter(ui, flow.next(font::small.line_height() + font::body.line_height(), space::s), entry, font::body);
}

}  // namespace

void draw_main_counters(Ui& ui, Column& column, const app::ReviewVisit& visit) {
  const Moment now(visit);
  Entry bbbv = counter(Measure::bbbv, now.counters.solved_bbbv);
  if (now.board != nullptr) bbbv.value += '/' + count_text(now.board->bbbv);
  counter_line(ui, column,
               {{counter(Measure::time, now.counters.time_ms), /*value_width=*/70},
                {bbbv},
                {counter(Measure::bbbv_per_second, now.rates.bbbv_per_second)},
                {counter(Measure::clicks, now.counters.clicks())},
                {counter(Measure::efficiency, now.rates.ioe)}});
}

void draw_other_counters(Ui& ui, Column& column, const app::ReviewVisit& visit) {
  const Moment now(visit);
  const auto of_board = [&](auto field) {
    return now.board != nullptr ? std::optional<double>(now.board->*field) : std::nullopt;
  };
  const auto path = visit.playback().has_pointer() ? std::optional(std::round(now.counters.path)) : std::nullopt;
  counter_grid(
      ui, column,
      {counter(Measure::left, now.counters.left),
       counter(Measure::right, now.counters.right),
       counter(Measure::chords, now.counters.chords),
       counter(Measure::effective, now.counters.effective),
       counter(Measure::clicks_per_second, now.rates.clicks_per_second),
       counter(Measure::correctness, now.rates.correctness),
       counter(Measure::throughput, now.rates.throughput),
       counter(Measure::path, path),
       counter(Measure::pace, now.rates.estimated_seconds.transform([](double seconds) { return seconds * 1000; })),
       counter(Measure::rqp, now.rates.rqp),
       counter(Measure::stnb, now.rates.stnb),
       {tr("Mines left"), count_text(visit.spec()->mines - visit.playback().flags())},
       counter(Measure::openings, of_board(&app::BoardMeasures::openings)),
       counter(Measure::islands, of_board(&app::BoardMeasures::islands)),
       counter(Measure::zini, of_board(&app::BoardMeasures::zini)),
       counter(Measure::human_zini, of_board(&app::BoardMeasures::human_zini))});
}

}  // namespace uncover::ui
