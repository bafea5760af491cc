// What practice has achieved, and what it should offer next.
#pragma once

#include <span>

#include "records/practice.hpp"

namespace uncover::records {

/// How some attempts went.
struct Form {
  int attempts = 0;
  int solved = 0;
  /// Of those that were solved.
  std::int64_t median_ms = 0;
};

inline constexpr int attempts_a_form = 20;

struct PatternProgress {
  /// Oldest first.
  std::vector<Attempt> attempts;
  /// The latest attempts, and as many before those.
  Form now, before;
};

PatternProgress progress_of(Pattern pattern, std::span<const Attempt> attempts);

/// A mistake's puzzle comes back at growing intervals, and from the start whenever it is missed.
struct Schedule {
  int attempts = 0;
  /// How often it has been solved when it was due, since it was last missed.
  int streak = 0;
  std::int64_t due = 0;

  bool learned() const;
};

/// By Attempt::mistake. One that is not here has never been tried, and is due.
std::map<Id, Schedule> schedules_of(std::span<const Attempt> attempts);

/// Draws a pattern, the more often the more it is missed in puzzles and in games, or solved slowly. Of those not yet
/// tried it draws only the next in the course, and any in `missed_in_games`.
Pattern pattern_to_practise(std::span<const Attempt> attempts, std::span<const Pattern> missed_in_games,
                            std::uint64_t seed);

}  // namespace uncover::records
