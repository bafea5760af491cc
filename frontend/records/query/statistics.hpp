// Statistics are sums over the stored games, never counters of their own, so merging cannot skew them.
#pragma once

#include "records/library.hpp"

namespace uncover::records {

enum class Level : std::uint8_t { beginner, intermediate, expert, custom };

Level level_of(BoardSpec spec);

/// A win that was neither assisted nor paused. Custom boards differ in size, so they have no records.
bool may_set_record(BoardSpec spec, const GameSummary& summary);

/// Games that can fairly be compared. Daily boards are one category whatever the level.
struct Category {
  Level level = Level::beginner;
  Mode mode = Mode::classic;
  bool assisted = false;

  friend bool operator==(const Category&, const Category&) = default;
};

struct Statistics {
  int finished = 0;
  int won = 0;
  int streak = 0;
  int best_streak = 0;
  /// The five fastest wins that may set a record.
  std::vector<Id> best;
  /// Unfinished games too, but of those given up only the last; latest first.
  std::vector<Id> games;
};

/// Latest first. A daily board that was started before counts as assisted, even if two tabs could not know it.
std::vector<const GameFacts*> games_in(const Library& library, Category category);
Statistics statistics(const Library& library, Category category);

/// The kind of game that was last finished at a level, and one without help if there is any. Daily boards stand apart.
std::optional<Category> latest_category(const Library& library, Level level);

/// For each day whose board was played, the attempt that counts.
std::map<int, const SavedGame*> first_daily_attempts(const Library& library);

double bbbv_per_second(const GameSummary& summary);
/// Solved 3BV over clicks.
double efficiency(const GameSummary& summary);

}  // namespace uncover::records
