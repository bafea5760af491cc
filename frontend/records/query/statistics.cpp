#include "records/query/statistics.hpp"

#include <algorithm>

namespace uncover::records {
namespace {

constexpr std::size_t best_times_kept = 5;

/// Two versions of one attempt began at the same time; the one that ended first counts.
bool counts_before(const GameFacts& a, const GameFacts& b) {
  const auto rank = [](const GameFacts& game) {
    return std::tuple(game.started, game.summary.status == Status::in_progress, game.stamp, game.id);
  };
  return rank(a) < rank(b);
}

/// Latest first.
std::vector<const GameFacts*> games_in(const Library& library, Category category) {
  const bool daily = category.mode == Mode::daily;
  std::vector<const GameFacts*> games;
  std::map<int, const GameFacts*> first_attempts;
  for (const GameFacts* game : library.games()) {
    if (game->mode != category.mode || (!daily && level_of(game->spec) != category.level)) continue;
    games.push_back(game);
    if (!daily) continue;
    const GameFacts*& first = first_attempts[game->day];
    if (first == nullptr || counts_before(*game, *first)) first = game;
  }
  std::erase_if(games, [&](const GameFacts* game) {
    return (game->summary.assisted || (daily && first_attempts.at(game->day) != game)) != category.assisted;
  });
  return games;
}

}  // namespace

Level level_of(BoardSpec spec) {
  if (spec == beginner) return Level::beginner;
  if (spec == intermediate) return Level::intermediate;
  return spec == expert ? Level::expert : Level::custom;
}

Statistics statistics(const Library& library, Category category) {
  std::vector<const GameFacts*> games = games_in(library, category);
  Statistics result;
  for (bool first_given_up = true; const GameFacts* game : games) {
    // A speed player gives up most games. The last is listed in case that was a slip, and a large one to be deleted.
    const bool large = game->spec.size.cells() > most_inline_cells && game->bytes > 0;
    if (!game->given_up || std::exchange(first_given_up, false) || large) result.games.push_back(game->id);
  }
  std::ranges::reverse(games);
  std::vector<std::pair<std::int64_t, Id>> times;
  for (const GameFacts* game : games) {
    const GameSummary& summary = game->summary;
    if (game->given_up) result.streak = 0;
    if (summary.status == Status::in_progress) continue;
    const bool won = summary.status == Status::won;
    ++result.finished;
    result.won += won ? 1 : 0;
    result.streak = won ? result.streak + 1 : 0;
    result.best_streak = std::max(result.best_streak, result.streak);
    if (won && !category.assisted && !summary.paused && level_of(game->spec) != Level::custom) {
      times.emplace_back(summary.time_ms, game->id);
    }
  }
  const auto kept = static_cast<std::ptrdiff_t>(std::min(times.size(), best_times_kept));
  std::ranges::partial_sort(times, times.begin() + kept);
  times.resize(kept);
  for (const auto& [time_ms, id] : times) result.best.push_back(id);
  return result;
}

std::optional<Category> latest_category(const Library& library, Level level) {
  std::optional<Category> assisted;
  for (const GameFacts* game : library.games()) {
    if (game->summary.status == Status::in_progress || game->mode == Mode::daily || level_of(game->spec) != level)
      continue;
    if (!game->summary.assisted) return Category{level, game->mode};
    if (!assisted) assisted = {level, game->mode, true};
  }
  return assisted;
}

const SavedGame* first_daily_attempt(const Library& library, int day) {
  // Daily games never go into volumes.
  const SavedGame* first = nullptr;
  for (const auto& [id, game] : library.loaded_games()) {
    if (game.mode != Mode::daily || game.day != day || library.is_superseded(game.facts)) continue;
    if (first == nullptr || counts_before(game.facts, first->facts)) first = &game;
  }
  return first;
}

double bbbv_per_second(const GameSummary& summary) {
  return summary.time_ms > 0 ? summary.solved_bbbv * 1000.0 / static_cast<double>(summary.time_ms) : 0;
}

double efficiency(const GameSummary& summary) {
  return summary.clicks > 0 ? static_cast<double>(summary.solved_bbbv) / summary.clicks : 0;
}

}  // namespace uncover::records
