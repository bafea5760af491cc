#include "app/core/dailies.hpp"

#include <algorithm>

#include "records/query/statistics.hpp"
#include "records/text/calendar.hpp"

namespace uncover::app {
namespace {

bool is_on_time(const records::GameData& game) {
  // For a game that runs over midnight.
  constexpr std::int64_t grace_ms = 60 * records::ms_per_minute;
  return records::day_of(game.started) <= game.day && records::day_of(game.updated - grace_ms) <= game.day;
}

}  // namespace

std::optional<int> daily_number(int day) {
  return day >= first_numbered_day ? std::optional(day - first_numbered_day + 1) : std::nullopt;
}

const std::map<int, DailyAttempt>& Dailies::attempts() {
  if (std::exchange(revision_, library_.revision()) == library_.revision()) return attempts_;
  attempts_.clear();
  for (const auto& [day, game] : records::first_daily_attempts(library_))
    attempts_[day] = {game->id, game->summary, is_on_time(*game)};
  return attempts_;
}

std::optional<DailyAttempt> Dailies::attempt(int day) {
  const auto found = attempts().find(day);
  return found != attempts_.end() ? std::optional(found->second) : std::nullopt;
}

int Dailies::streak(int today) {
  const bool still_open = attempt(today).value_or(DailyAttempt{}).summary.status == Status::in_progress;
  const int last = still_open ? today - 1 : today;
  int days = 0;
  while (attempt(last - days).value_or(DailyAttempt{}).adds_to_streak()) ++days;
  return days;
}

int Dailies::best_streak(int today) {
  int best = 0;
  int run = 0;
  for (int last = 0; const auto& [day, first] : attempts()) {
    if (day > today || !first.adds_to_streak()) continue;
    run = std::exchange(last, day) == day - 1 ? run + 1 : 1;
    best = std::max(best, run);
  }
  return best;
}

int Dailies::cleared(int today) {
  return static_cast<int>(std::ranges::count_if(attempts(), [today](const auto& entry) {
    return entry.first <= today && entry.second.summary.status == Status::won;
  }));
}

}  // namespace uncover::app
