#include "records/query/progress.hpp"

#include <algorithm>

#include "records/text/calendar.hpp"
#include "support/random.hpp"

namespace uncover::records {
namespace {

/// By the streak. A day's interval is a little short, so that it has passed by the next evening's practice.
constexpr std::array<std::int64_t, 4> intervals{10 * 60'000, ms_per_day * 3 / 4, 3 * ms_per_day, 10 * ms_per_day};

/// Takes the latest of `attempts` off them.
Form take_form(std::span<const Attempt>& attempts) {
  const std::size_t count = std::min<std::size_t>(attempts.size(), attempts_a_form);
  std::vector<std::int64_t> times;
  for (const Attempt& attempt : attempts.last(count)) {
    if (attempt.solved) times.push_back(attempt.time_ms);
  }
  attempts = attempts.first(attempts.size() - count);
  std::ranges::sort(times);
  return {static_cast<int>(count), static_cast<int>(times.size()), times.empty() ? 0 : times[times.size() / 2]};
}

/// A pattern that is mastered keeps a weight of 1, so that it is not forgotten.
int need_of(const Form& form) {
  constexpr int enough_to_tell = 5;
  constexpr std::int64_t slow_ms = 8'000;
  return 1 + 16 * (form.attempts - form.solved) / form.attempts + (form.attempts < enough_to_tell ? 4 : 0) +
         (form.median_ms > slow_ms ? 3 : 0);
}

}  // namespace

PatternProgress progress_of(Pattern pattern, std::span<const Attempt> attempts) {
  PatternProgress progress;
  std::ranges::copy_if(attempts, std::back_inserter(progress.attempts),
                       [&](const Attempt& attempt) { return attempt.pattern == pattern; });
  std::span<const Attempt> rest = progress.attempts;
  progress.now = take_form(rest);
  progress.before = take_form(rest);
  return progress;
}

bool Schedule::learned() const { return streak >= std::ssize(intervals); }

std::map<Id, Schedule> schedules_of(std::span<const Attempt> attempts) {
  std::map<Id, Schedule> schedules;
  for (const Attempt& attempt : attempts) {
    if (attempt.mistake == 0) continue;
    Schedule& schedule = schedules[attempt.mistake];
    ++schedule.attempts;
    // Solving it again at once shows nothing about remembering it.
    if (attempt.solved && (attempt.made < schedule.due || schedule.learned())) continue;
    schedule.streak = attempt.solved ? schedule.streak + 1 : 0;
    schedule.due = schedule.learned() ? latest_time : attempt.made + intervals[schedule.streak];
  }
  return schedules;
}

Pattern pattern_to_practise(std::span<const Attempt> attempts, std::span<const Pattern> missed_in_games,
                            std::uint64_t seed) {
  constexpr int new_pattern_need = 4;
  constexpr std::ptrdiff_t most_misses_counted = 5;
  std::vector<Pattern> lots;
  bool has_new_pattern = false;
  for (const Pattern pattern : puzzle_patterns) {
    const Form form = progress_of(pattern, attempts).now;
    const int need = form.attempts > 0 ? need_of(form) : std::exchange(has_new_pattern, true) ? 0 : new_pattern_need;
    lots.insert(lots.end(), need + 2 * std::min(std::ranges::count(missed_in_games, pattern), most_misses_counted),
                pattern);
  }
  return lots[Random(seed).below(static_cast<std::uint32_t>(lots.size()))];
}

}  // namespace uncover::records
