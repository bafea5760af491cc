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

}  // namespace

Level level_of(BoardSpec spec) {
  if (spec == beginner) return Level::beginner;
  if (spec == intermediate) return Level::intermediate;
  return spec == expert ? Level::expert : Level::custom;
}

bool may_set_record(BoardSpec spec, const GameSummary& summary) {
  return summary.status == Status::won && !summary.assisted && !summary.paused && level_of(spec) != Level::custom;
}

std::vector<const GameFacts*> games_in(const Library& library, Category category) {
  const bool daily = category.mode == Mode::daily;
  const auto first_attempts = daily ? first_daily_attempts(library) : std::map<int, const SavedGame*>();
  const auto is_repeat = [&](const GameFacts& game) {
    const auto first = first_attempts.find(game.day);
    return first != first_attempts.end() && first->second->id != game.id;
  };
  std::vector<const GameFacts*> games;
  for (const GameFacts* game : library.games()) {
    if (game->mode != category.mode || (!daily && level_of(game->spec) != category.level)) continue;
    if ((game->summary.assisted || is_repeat(*game)) == category.assisted) games.push_back(game);
  }
  return games;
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
    if (!category.assisted && may_set_record(game->spec, summary)) times.emplace_back(summary.time_ms, game->id);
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

std::map<int, const SavedGame*> first_daily_attempts(const Library& library) {
  // Daily games never go into volumes, so a long history costs nothing here.
  std::map<int, const SavedGame*> attempts;
  for (const auto& [id, game] : library.loaded_games()) {
    if (game.mode != Mode::daily || library.is_superseded(game.facts)) continue;
    const SavedGame*& first = attempts[game.day];
    if (first == nullptr || counts_before(game.facts, first->facts)) first = &game;
  }
  return attempts;
}

double bbbv_per_second(const GameSummary& summary) {
  return summary.time_ms > 0 ? summary.solved_bbbv * 1000.0 / static_cast<double>(summary.time_ms) : 0;
}

double efficiency(const GameSummary& summary) {
  return summary.clicks > 0 ? static_cast<double>(summary.solved_bbbv) / summary.clicks : 0;
}

}  // namespace uncover::records
