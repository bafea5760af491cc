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
  revision_ = 0;
}

const std::vector<LevelSummary>& StatisticsVisit::overview() {
  const records::Library& library = services.library();
  if (std::exchange(overview_revision_, library.revision()) == library.revision()) return overview_;
  overview_.clear();
  for (const BoardSpec spec : {beginner, intermediate, expert}) {
    LevelSummary& level = overview_.emplace_back(spec, records::latest_category(library, records::level_of(spec)));
    if (!level.category) continue;
    const records::Statistics sums =
        *level.category == memory.category ? figures() : records::statistics(library, *level.category);
    level.won = sums.won;
    level.finished = sums.finished;
    if (!sums.best.empty()) level.best_ms = library.facts(sums.best.front())->summary.time_ms;
  }
  return overview_;
}

const records::Statistics& StatisticsVisit::figures() {
  const records::Library& library = services.library();
  if (std::exchange(revision_, library.revision()) != library.revision())
    figures_ = records::statistics(library, memory.category);
  return figures_;
}

std::vector<std::int64_t> StatisticsVisit::winning_times() {
  constexpr std::size_t most = 50;
  std::vector<std::int64_t> times;
  for (const Id id : figures().games) {
    const records::GameSummary& summary = services.library().facts(id)->summary;
    if (summary.status == Status::won) times.insert(times.begin(), summary.time_ms);
    if (times.size() == most) break;
  }
  return times;
}

void StatisticsVisit::delete_game(Id id) const {
  delete_with_undo(services, {Kind::game, id}, tr("Deleted the game."));
}

void StatisticsVisit::export_csv() const {
  services.exporter.offer_file("uncover-games.csv", bytes_of(records::games_csv(services.library())));
}

}  // namespace uncover::app
