// What the stored games say of each day's board. Nothing is counted on the side, so merging cannot skew a streak.
#pragma once

#include <map>
#include <optional>

#include "records/library.hpp"

namespace uncover::app {

/// Counted from 1 January 2026. An earlier day has a board, but no number.
inline constexpr int first_numbered_day = 20'454;
std::optional<int> daily_number(int day);

/// The attempt at a day's board that counts.
struct DailyAttempt {
  records::Id game = 0;
  records::GameSummary summary;
  /// It was begun on its own day, and not played on long after that.
  bool on_time = false;

  bool adds_to_streak() const { return on_time && summary.status == Status::won; }
};

/// It reads the games again only after the library has changed, so a screen may ask in every frame.
class Dailies {
 public:
  explicit Dailies(const records::Library& library) : library_(library) {}

  std::optional<DailyAttempt> attempt(int day);
  /// The days in a row, up to today, that were cleared on time. Today breaks it only by being lost.
  int streak(int today);
  /// These two leave out days after today, which were played while the clock was wrong.
  int best_streak(int today);
  int cleared(int today);

 private:
  const std::map<int, DailyAttempt>& attempts();

  const records::Library& library_;
  std::uint64_t revision_ = 0;
  std::map<int, DailyAttempt> attempts_;
};

}  // namespace uncover::app
