#include "solver/play/autoplay.hpp"

#include <atomic>
#include <future>
#include <ostream>

#include "answers/solver.hpp"
#include "board_options.hpp"
#include "commands/solver.hpp"
#include "io.hpp"

namespace uncover::cli {
namespace {

/// Games that threads take in turn. Each has a seed of its own, so it does not matter which thread plays it.
class Tournament {
 public:
  Tournament(const BoardRequest& request, Effort effort, std::int64_t games)
      : request_(request), effort_(effort), games_(games) {}

  /// Plays until no game is left, and returns how many of its games it won.
  Result<std::int64_t> play(const Progress& progress) {
    solver::Autoplayer player(request_.spec, effort_);
    std::int64_t wins = 0;
    for (std::int64_t game = next_game_++; game < games_; game = next_game_++) {
      const auto layout = answers::make_layout(request_, game);
      if (!layout) {
        next_game_ = games_;
        return std::unexpected(layout.error());
      }
      wins += player.wins(*layout, request_.start) ? 1 : 0;
      if (progress) progress(static_cast<double>(game) / static_cast<double>(games_));
    }
    return wins;
  }

 private:
  BoardRequest request_;
  Effort effort_;
  std::int64_t games_;
  std::atomic<std::int64_t> next_game_ = 0;
};

Result<std::int64_t> count_wins(const BoardRequest& request, Effort effort, std::int64_t games, int threads,
                                Console& console) {
  Tournament tournament(request, effort, games);
  std::vector<std::future<Result<std::int64_t>>> others;
  for (int thread = 1; thread < threads && thread < games; ++thread) {
    others.push_back(std::async(std::launch::async, [&] { return tournament.play({}); }));
  }
  ProgressLine line(console);
  Result<std::int64_t> wins = tournament.play(line.reporter());
  for (auto& other : others) {
    const Result<std::int64_t> more = other.get();
    if (wins) wins = more ? *wins + *more : more;
  }
  return wins;
}

Outcome run_autoplay(const Arguments& arguments, Console& console) {
  const auto request = read_board_options(arguments);
  if (!request) return std::unexpected(request.error());
  if (auto checked = check_playable(request->spec); !checked) return std::unexpected(checked.error());
  if (auto checked = check_solvable_size(request->spec.size); !checked) return std::unexpected(checked.error());
  const auto games = arguments.number("--games", 1, 1'000'000'000);
  if (!games) return std::unexpected(games.error());
  const auto threads = arguments.threads();
  if (!threads) return std::unexpected(threads.error());

  const auto wins = count_wins(*request, effort_of(arguments), *games, *threads, console);
  if (!wins) return std::unexpected(wins.error());
  console.out << answers::autoplay_json(*games, *wins) << '\n';
  return {};
}

}  // namespace

Command autoplay_command() {
  return {"autoplay", "Let the solver play, and print its win rate",
          board_options({{.name = "--games", .value = "N", .help = "How many games", .required = true},
                         start_option(),
                         effort_option(),
                         {"--threads", "N", "One for each core unless told; the result is the same"}}),
          run_autoplay};
}

}  // namespace uncover::cli
