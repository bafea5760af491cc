#include "app/statistics/trend.hpp"

#include <algorithm>
#include <numeric>

namespace uncover::app {
namespace {

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::optional<double> value_of_win(records::Measure measure, const records::Library& library,
                                   const records::GameFacts& game) {
  return game.summary.status == Status::won ? value_of(measure, library, game) : std::nullopt;
}

}  // namespace

Trend trend_of(const records::Library& library, records::Category category, records::Measure measure,
               std::size_t most_wins) {
  constexpr std::size_t most_points = 100;
  std::vector<double> values;
  for (const records::GameFacts* game : records::games_in(library, category)) {
    if (values.size() == std::max<std::size_t>(most_wins, averaged_wins.back())) break;
    if (const auto value = value_of_win(measure, library, *game)) values.push_back(*value);
  }
  if (values.empty()) return {};

  Trend trend;
  for (std::size_t index = 0; index < averaged_wins.size(); ++index) {
    if (std::ssize(values) >= averaged_wins[index])
      trend.averages[index] = mean_of(std::span(values).first(averaged_wins[index]));
  }
  values.resize(std::min(values.size(), most_wins));
  std::ranges::reverse(values);
  trend.wins = static_cast<int>(values.size());
  trend.first = values.front();
  trend.latest = values.back();
  trend.best = lower_is_better(measure) ? std::ranges::min(values) : std::ranges::max(values);
  const std::size_t points = std::min(values.size(), most_points);
  const auto run_start = [&](std::size_t point) { return point * values.size() / points; };
  for (std::size_t point = 0; point < points; ++point)
    trend.points.push_back(mean_of({values.data() + run_start(point), values.data() + run_start(point + 1)}));
  return trend;
}

std::vector<records::Id> sorted_by(records::Measure measure, bool best_first, const records::Library& library,
                                   const std::vector<records::Id>& games) {
  const double sign = lower_is_better(measure) == best_first ? 1 : -1;
  std::vector<std::pair<double, std::size_t>> ranks;
  ranks.reserve(games.size());
  for (const records::Id id : games) {
    const std::optional<double> value = value_of_win(measure, library, *library.facts(id));
    ranks.emplace_back(value ? sign * *value : std::numeric_limits<double>::infinity(), ranks.size());
  }
  std::ranges::sort(ranks);
  std::vector<records::Id> sorted;
  sorted.reserve(games.size());
  for (const auto& [value, place] : ranks) sorted.push_back(games[place]);
  return sorted;
}

}  // namespace uncover::app
