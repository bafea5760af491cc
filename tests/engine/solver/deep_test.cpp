#include <gmock/gmock.h>

#include "perfect_player.hpp"
#include "solver/count/analysis.hpp"
#include "solver/guess/search.hpp"
#include "solver/play/autoplay.hpp"

namespace uncover::test {
namespace {

using namespace solver;

/// Calls `check` on small positions that need a guess, until it has returned true `wanted` times.
template <typename Check>
void for_small_guesses(int wanted, Check check) {
  for (std::uint64_t seed = 0; wanted > 0; ++seed) {
    SCOPED_TRACE(seed);
    const Position position = small_position(seed);
    if (std::ranges::count(position.faces, Face::covered) > 10) continue;
    const Settled settled = *Settled::of(position, {});
    const bool guess = settled.knowledge.safe_cells() == 0 && settled.knowledge.unknown_cells() > 0;
    if (guess && settled.counter.arrangements() / Wide(24) <= 1 && check(position, settled)) --wanted;
  }
}

std::vector<Spot> unknown_spots(const Knowledge& knowledge) {
  std::vector<Spot> spots;
  knowledge.for_each_spot([&](Spot spot) {
    if (knowledge.state(spot) == State::unknown) spots.push_back(spot);
  });
  return spots;
}

TEST(EndgameSearch, AgreesWithPerfectPlayOnEveryCellAndNeverPassesItWhenNarrow) {
  for_small_guesses(60, [](const Position& position, const Settled& settled) {
    const Arrangements arrangements = *list_arrangements(settled.knowledge, settled.counter, 100);
    EXPECT_EQ(arrangements.mines.size(), BruteForce(position).all().size());
    EndgameSearch wide(arrangements, {1'000'000});
    EndgameSearch narrow(arrangements, {1'000'000, 1});
    PerfectPlayer perfect(position);
    for (const Spot spot : arrangements.spots) {
      const int wins = perfect.wins_after(settled.knowledge.cell(spot));
      EXPECT_LE(wide.wins_after(spot, wins), wins);
      EXPECT_EQ(wide.wins_after(spot), wins);
      EXPECT_LE(narrow.wins_after(spot), wins);
    }
    return true;
  });
}

TEST(EndgameSearch, GivesNothingPastItsBudget) {
  const Settled settled = *Settled::of(position_of(3, {"HHH", "HHH", "HHH"}), {});
  EXPECT_FALSE(list_arrangements(settled.knowledge, settled.counter, 83));
  EXPECT_FALSE(EndgameSearch(*list_arrangements(settled.knowledge, settled.counter, 85), {100}).best());
}

TEST(Traps, NameOnlyCellsThatNoGuessBeats) {
  for_small_guesses(40, [](const Position& position, const Settled& settled) {
    const auto spot = Traps().weigh(settled.knowledge, settled.counter, unknown_spots(settled.knowledge));
    if (!spot || is_coin_flip(settled.knowledge, *spot)) return false;
    PerfectPlayer perfect(position);
    EXPECT_EQ(perfect.wins_after(settled.knowledge.cell(*spot)), perfect.wins());
    return true;
  });
}

TEST(DeepGuesser, PlaysSmallPositionsPerfectly) {
  for_small_guesses(60, [](const Position& position, const Settled& settled) {
    PerfectPlayer perfect(position);
    const Spot spot = DeepGuesser().choose(settled.knowledge, settled.counter);
    EXPECT_EQ(perfect.wins_after(settled.knowledge.cell(spot)), perfect.wins());
    return true;
  });
}

TEST(DeepGuesser, PlaysAPocketApartFromTheRest) {
  const Settled settled = *Settled::of(position_of(6, {"H101HHHHHH", "H101HHHHHH"}), {});
  const auto pocket = list_a_pocket(settled.knowledge, settled.counter, 100);
  ASSERT_TRUE(pocket);
  EXPECT_THAT(pocket->spots,
              ::testing::UnorderedElementsAre(settled.knowledge.spot({0, 0}), settled.knowledge.spot({1, 0})));
  EXPECT_THAT(pocket->mines, ::testing::UnorderedElementsAre(1, 2));
}

TEST(DeepGuesser, ChoosesAsIfItHadPlayedNoGameBefore) {
  Player player(expert);
  const Knowledge& knowledge = player.knowledge();
  DeepGuesser seasoned;
  int guesses = 0;
  for (std::uint64_t seed = 0; guesses < 20; ++seed) {
    player.begin(*generate(expert, {}, FirstClick::safe, seed));
    for (Spot move = knowledge.spot({}); player.reveal(move) && player.play() == Fairness::needs_guess; ++guesses) {
      move = seasoned.choose(knowledge, player.counter());
      ASSERT_EQ(knowledge.state(move), State::unknown);
      EXPECT_EQ(move, DeepGuesser().choose(knowledge, player.counter()));
    }
  }
}

TEST(RoughLog2, IsCloseToTheTrueOne) {
  for (const double value : {0.003, 0.5, 1.0, 1.2, 1.8, 1e70}) EXPECT_NEAR(rough_log2(value), std::log2(value), 0.01);
}

}  // namespace
}  // namespace uncover::test
