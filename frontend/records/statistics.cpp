#include "records/statistics.hpp"

#include <algorithm>

namespace uncover::records {
namespace {

constexpr std::size_t best_times_kept = 5;

std::map<int, const SavedGame*> first_daily_attempts(const std::vector<const SavedGame*>& games) {
  // Two versions of one attempt began at the same time; the one that ended first counts.
  const auto rank = [](const SavedGame* game) {
    return std::tuple(game->started, game->summary.status == Status::in_progress, game->updated);
  };
  std::map<int, const SavedGame*> attempts;
  for (const SavedGame* game : games) {
    if (game->mode != Mode::daily) continue;
    const SavedGame*& first = attempts[game->day];
    if (first == nullptr || rank(game) < rank(first)) first = game;
  }
  return attempts;
}

}  // namespace

Level level_of(BoardSpec spec) {
  if (spec == beginner) return Level::beginner;
  if (spec == intermediate) return Level::intermediate;
  return spec == expert ? Level::expert : Level::custom;
}

Statistics statistics(const Library& library, Category category) {
  std::vector<const SavedGame*> games = library.games();
  const auto first_attempts = first_daily_attempts(games);
  std::erase_if(games, [&](const SavedGame* game) {
    const bool daily = game->mode == Mode::daily;
    const bool assisted = game->summary.assisted || (daily && first_attempts.at(game->day) != game);
    return game->mode != category.mode || assisted != category.assisted ||
           (!daily && level_of(game->layout.spec) != category.level);
  });

  Statistics result;
  for (bool first_given_up = true; const SavedGame* game : games) {
    // A speed player gives up most games. The last is listed in case that was a slip, and a large one to be deleted.
    if (!game->given_up || std::exchange(first_given_up, false) || game->layout.large_id != 0)
      result.games.push_back(game->id);
  }
  std::ranges::reverse(games);
  std::vector<std::pair<std::int64_t, Id>> times;
  for (const SavedGame* game : games) {
    const GameSummary& summary = game->summary;
    if (game->given_up) result.streak = 0;
    if (summary.status == Status::in_progress) continue;
    const bool won = summary.status == Status::won;
    ++result.finished;
    result.won += won ? 1 : 0;
    result.streak = won ? result.streak + 1 : 0;
    result.best_streak = std::max(result.best_streak, result.streak);
    if (won && !category.assisted && !summary.paused && level_of(game->layout.spec) != Level::custom) {
      times.emplace_back(summary.time_ms, game->id);
    }
  }
  std::ranges::sort(times);
  times.resize(std::min(times.size(), best_times_kept));
  for (const auto& [time_ms, id] : times) result.best.push_back(id);
  return result;
}

const SavedGame* first_daily_attempt(const Library& library, int day) {
  return first_daily_attempts(library.games())[day];
}

double bbbv_per_second(const GameSummary& summary) {
  return summary.time_ms > 0 ? summary.solved_bbbv * 1000.0 / static_cast<double>(summary.time_ms) : 0;
}

double efficiency(const GameSummary& summary) {
  return summary.clicks > 0 ? static_cast<double>(summary.solved_bbbv) / summary.clicks : 0;
}

}  // namespace uncover::records
