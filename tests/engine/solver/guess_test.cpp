#include <gmock/gmock.h>

#include <map>

#include "positions.hpp"
#include "solver/play/autoplay.hpp"

namespace uncover::test {
namespace {

using Mines = BruteForce::Mines;

/// Perfect play by trying everything.
class PerfectPlayer {
 public:
  explicit PerfectPlayer(const Position& position) : size_(position.spec.size), brute_(position) {}

  int wins() { return wins(brute_.all()); }
  int wins_after(Cell cell) { return wins_after(cell, brute_.all()); }

 private:
  std::map<int, std::vector<Mines>> split(Cell cell, const std::vector<Mines>& fitting) const {
    std::map<int, std::vector<Mines>> by_number;
    for (const Mines mines : fitting) {
      if ((mines & brute_.bit(cell)) == 0) by_number[std::popcount(mines & brute_.around(cell))].push_back(mines);
    }
    return by_number;
  }

  int wins_after(Cell cell, const std::vector<Mines>& fitting) {
    int total = 0;
    for (const auto& [number, part] : split(cell, fitting)) total += wins(part);
    return total;
  }

  int wins(const std::vector<Mines>& fitting) {
    if (const auto known = known_.find(fitting); known != known_.end()) return known->second;
    int best = 1;
    for (int index = 0; index < size_.cells(); ++index) {
      const auto parts = split(size_.cell(index), fitting);
      if (parts.empty() || parts.begin()->second.size() == fitting.size()) continue;
      best = std::max(best, wins_after(size_.cell(index), fitting));
    }
    return known_[fitting] = best;
  }

  Size size_;
  BruteForce brute_;
  std::map<std::vector<Mines>, int> known_;
};

TEST(Guess, WinsAsOftenAsPerfectPlayInAnEndgame) {
  int checked = 0;
  for (std::uint64_t seed = 0; checked < 100; ++seed) {
    const Position position = small_position(seed);
    if (std::ranges::count(position.faces, Face::covered) > 9) continue;
    const auto guess = hint(position)->best_guess;
    if (!guess || BruteForce(position).all().size() > 20) continue;
    ++checked;
    PerfectPlayer perfect(position);
    EXPECT_EQ(perfect.wins_after(guess->cell), perfect.wins()) << seed;
  }
}

TEST(Autoplay, WinsEveryBoardThatNeedsNoGuess) {
  solver::Autoplayer player(intermediate);
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_TRUE(player.wins(generate_no_guess(intermediate, {3, 3}, seed)->layout, {3, 3}));
  }
}

TEST(Autoplay, CannotSeeThroughACoinFlip) {
  solver::Autoplayer player({{4, 2}, 1});
  EXPECT_NE(player.wins(layout_of({"...*", "...."}), {}), player.wins(layout_of({"....", "...*"}), {}));
}

// Good play wins about 91% of these.
TEST(Autoplay, WinsMostBeginnerGamesFromACorner) {
  solver::Autoplayer player(beginner);
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    wins += player.wins(*generate(beginner, {}, FirstClick::safe, seed), {}) ? 1 : 0;
  }
  EXPECT_GE(wins, 85);
}

TEST(Autoplay, GivesTheWilsonInterval) {
  EXPECT_THAT(solver::win_rate_interval(40, 100),
              ::testing::ElementsAre(::testing::DoubleNear(0.30940, 1e-5), ::testing::DoubleNear(0.49800, 1e-5)));
  EXPECT_EQ(solver::win_rate_interval(0, 7)[0], 0);
  EXPECT_EQ(solver::win_rate_interval(7, 7)[1], 1);
}

}  // namespace
}  // namespace uncover::test
