#pragma once

#include "app/core/visit.hpp"
#include "records/query/statistics.hpp"

namespace uncover::app {

/// Where the player was. It holds until they play another game.
struct StatisticsMemory {
  records::Category category;
  int page = 0;
  Id latest_game = 0;
};

struct LevelSummary {
  BoardSpec spec;
  /// Empty if no game was finished at this level.
  std::optional<records::Category> category;
  int won = 0;
  int finished = 0;
  std::optional<std::int64_t> best_ms;
};

class StatisticsVisit : public Visit {
 public:
  /// Opens on the kind of game that was played last.
  StatisticsVisit(Services shared, StatisticsMemory& place);

  void choose(records::Category category);
  const std::vector<LevelSummary>& overview();
  const records::Statistics& figures();
  /// Of the latest wins, oldest first.
  std::vector<std::int64_t> winning_times();
  void delete_game(Id id) const;
  void export_csv() const;

  StatisticsMemory& memory;

 private:
  records::Statistics figures_;
  std::uint64_t revision_ = 0;
  std::vector<LevelSummary> overview_;
  std::uint64_t overview_revision_ = 0;
};

}  // namespace uncover::app
