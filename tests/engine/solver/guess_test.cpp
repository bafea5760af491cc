#include <gmock/gmock.h>

#include "perfect_player.hpp"
#include "solver/play/autoplay.hpp"

namespace uncover::test {
namespace {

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
