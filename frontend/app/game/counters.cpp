#include "app/game/counters.hpp"

#include <algorithm>

namespace uncover::app {

std::vector<Counter> counters_of(const GameVisit& visit) {
  using enum records::Measure;
  const Game& game = *visit.runner.game();
  const auto count = [&](Action action) {
    return static_cast<double>(std::ranges::count(game.log(), action, &Event::action));
  };
  const records::GameSummary& summary = visit.recorder.record.summary;
  const records::GameSummary so_far{.time_ms = visit.runner.time_ms(), .clicks = summary.clicks};
  // In its first moments a rate is only noise.
  const bool has_rate = so_far.time_ms >= 1000 || visit.runner.over();
  std::vector<Counter> counters{
      {left, count(Action::reveal)},
      {right, count(Action::flag)},
      {chords, count(Action::chord)},
      {clicks, summary.clicks},
      {clicks_per_second, has_rate ? value_of(clicks_per_second, game.spec(), so_far, nullptr) : std::nullopt}};

  const records::Library& library = visit.services.library();
  const records::GameFacts* ended = visit.runner.over() ? library.facts(visit.recorder.id) : nullptr;
  for (const records::Measure measure :
       {bbbv, bbbv_per_second, pace, efficiency, correctness, throughput, zini, rqp, effective, openings, islands})
    counters.push_back({measure, ended != nullptr ? value_of(measure, library, *ended) : std::nullopt});
  // It has no value on other boards.
  if (value_of(stnb, game.spec(), {.time_ms = 1, .bbbv = 1, .solved_bbbv = 1}, nullptr))
    counters.push_back({stnb, ended != nullptr ? value_of(stnb, library, *ended) : std::nullopt});
  return counters;
}

}  // namespace uncover::app
