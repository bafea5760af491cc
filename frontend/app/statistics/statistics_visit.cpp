#include "app/statistics/statistics_visit.hpp"

#include "app/shelf/deletion.hpp"
#include "records/query/csv.hpp"

namespace uncover::app {

StatisticsVisit::StatisticsVisit(Services shared, StatisticsMemory& place) : Visit(shared), memory(place) {
  const auto& games = services.library().games();
  if (games.empty() || std::exchange(memory.latest_game, games.front()->id) == games.front()->id) return;
  choose({records::level_of(games.front()->spec), games.front()->mode, games.front()->summary.assisted});
}

void StatisticsVisit::choose(records::Category category) {
  memory.category = category;
  memory.page = 0;
}

void StatisticsVisit::sort(HistoryOrder order) {
  memory.order = order;
  memory.page = 0;
}

const std::vector<LevelSummary>& StatisticsVisit::overview() {
  return overview_.get(library_, [this] {
    std::vector<LevelSummary> levels;
    for (const BoardSpec spec : {beginner, intermediate, expert}) {
      LevelSummary& level = levels.emplace_back(spec, records::latest_category(library_, records::level_of(spec)));
      if (!level.category) continue;
      const records::Statistics sums =
          *level.category == memory.category ? figures() : records::statistics(library_, *level.category);
      level.won = sums.won;
      level.finished = sums.finished;
      if (!sums.best.empty()) level.best_ms = library_.facts(sums.best.front())->summary.time_ms;
    }
    return levels;
  });
}

const Losses& StatisticsVisit::losses() {
  return losses_.get(library_, [this] { return losses_of(library_, services.host.utc_offset(services.host.now())); });
}

const records::Statistics& StatisticsVisit::figures() {
  return figures_.get(library_, memory.category, [this] { return records::statistics(library_, memory.category); });
}

const records::PersonalRecords& StatisticsVisit::personal_records() {
  return records_.get(library_, memory.category,
                      [this] { return records::personal_records(library_, memory.category); });
}

const Trend& StatisticsVisit::trend() {
  return trend_.get(library_, memory.category, memory.charted, memory.chart_length, [this] {
    return trend_of(library_, memory.category, memory.charted, chart_lengths[memory.chart_length]);
  });
}

const std::vector<Id>& StatisticsVisit::history() {
  return history_.get(library_, memory.category, memory.order, [this] {
    const std::vector<Id>& games = figures().games;
    const auto [by, reversed] = memory.order;
    if (by) return sorted_by(*by, !reversed, library_, games);
    return reversed ? std::vector(games.rbegin(), games.rend()) : games;
  });
}

void StatisticsVisit::delete_game(Id id) const {
  delete_with_undo(services, {Kind::game, id}, tr("Deleted the game."));
}

void StatisticsVisit::export_csv() const {
  services.exporter.offer_file("uncover-games.csv", bytes_of(records::games_csv(services.library())));
}

}  // namespace uncover::app
