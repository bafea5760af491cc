// The measures of the moment that is showing.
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

/// Each has a place of its own size, so that none moves while they run.
void counter_grid(Ui& ui, Column& column, const std::vector<Entry>& entries, int across, Font value_font) {
  Flow flow(column, 0, across, space::xs);
  for (const auto& [name, value] : entries) {
    Rect place = flow.next(font::small.line_height() + value_font.line_height(), space::s);
    ui.add(Role::text, tr("{name}: {value}", {{"name", name}, {"value", value}}), place);
    ui.painter().fitted_text(place.cut_top(font::small.line_height()), name, font::small, ui.theme().muted);
    ui.painter().fitted_text(place, value, value_font, ui.theme().text);
  }
}

}  // namespace

void draw_main_counters(Ui& ui, Column& column, const app::ReviewVisit& visit) {
  const Moment now(visit);
  Entry bbbv = counter(Measure::bbbv, now.counters.solved_bbbv);
  if (now.board != nullptr) bbbv.value += '/' + count_text(now.board->bbbv);
  const std::vector entries{
      counter(Measure::time, now.counters.time_ms), bbbv, counter(Measure::bbbv_per_second, now.rates.bbbv_per_second),
      counter(Measure::clicks, now.counters.clicks()), counter(Measure::efficiency, now.rates.ioe)};
  counter_grid(ui, column, entries, static_cast<int>(entries.size()), font::strong);
}

void draw_other_counters(Ui& ui, Column& column, const app::ReviewVisit& visit) {
  const Moment now(visit);
  const auto of_board = [&](auto field) {
    return now.board != nullptr ? std::optional<double>(now.board->*field) : std::nullopt;
  };
  const auto path = visit.playback().has_pointer() ? std::optional(std::round(now.counters.path)) : std::nullopt;
  constexpr float least_width = 84;
  counter_grid(
      ui, column,
      {counter(Measure::left, now.counters.left),
       counter(Measure::right, now.counters.right),
       counter(Measure::chords, now.counters.chords),
       counter(Measure::effective, now.counters.effective),
       counter(Measure::clicks_per_second, now.rates.clicks_per_second),
       counter(Measure::correctness, now.rates.correctness),
       counter(Measure::throughput, now.rates.throughput),
       {tr("Path"), app::measure_text(Measure::clicks, path)},
       counter(Measure::pace, now.rates.estimated_seconds.transform([](double seconds) { return seconds * 1000; })),
       counter(Measure::rqp, now.rates.rqp),
       counter(Measure::stnb, now.rates.stnb),
       {tr("Mines left"), count_text(visit.spec()->mines - visit.playback().flags())},
       counter(Measure::openings, of_board(&app::BoardMeasures::openings)),
       counter(Measure::islands, of_board(&app::BoardMeasures::islands)),
       counter(Measure::zini, of_board(&app::BoardMeasures::zini)),
       counter(Measure::human_zini, of_board(&app::BoardMeasures::human_zini))},
      column.width >= 4 * least_width ? 4 : 3, font::body);
}

}  // namespace uncover::ui
