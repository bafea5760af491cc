#include <gmock/gmock.h>

#include "positions.hpp"
#include "solver/generate/sieve.hpp"

namespace uncover::test {
namespace {

using ::testing::HasSubstr;

/// Plays by opening whatever `find_safe` gives for the position, and returns whether that wins.
template <typename FindSafe>
bool clears(const Layout& layout, FindSafe find_safe) {
  Game game = *Game::on(std::make_shared<const Layout>(layout));
  for (std::vector<Cell> safe{*game.start()}; !safe.empty(); safe = find_safe(game.position())) {
    for (const Cell cell : safe) {
      EXPECT_TRUE(game.play({Action::reveal, cell}));
      if (game.status() != Status::in_progress) return game.status() == Status::won;
    }
  }
  return false;
}

std::vector<Cell> safe_by_analysis(const Position& position) { return analyze(position)->safe; }

std::vector<Cell> safe_by_brute_force(const Position& position) {
  const BruteForce brute(position);
  const auto proved = brute.proved(brute.numbers(), true, {}).safe;
  std::vector<Cell> safe;
  for (int index = 0; index < position.spec.size.cells(); ++index) {
    if (((proved >> index) & 1) != 0) safe.push_back(position.spec.size.cell(index));
  }
  return safe;
}

TEST(Grade, AgreesWithBruteForceOnWhetherAGuessIsNeeded) {
  int fair = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    const Layout layout = *generate({{6, 3}, 3 + static_cast<int>(seed % 3)}, {1, 0}, FirstClick::opening, seed);
    const bool no_guess = clears(layout, safe_by_brute_force);
    EXPECT_EQ(grade(layout)->fairness, no_guess ? Fairness::no_guess : Fairness::needs_guess) << seed;
    fair += no_guess ? 1 : 0;
  }
  EXPECT_GT(fair, 20);
  EXPECT_LT(fair, 100);
}

// So boards drawn through it are as uniform, and the same, as those drawn without.
TEST(Sieve, KeepsJustTheLayoutsThatNeedNoGuess) {
  for (const BoardSpec spec : {BoardSpec{{5, 4}, 4}, BoardSpec{{1, 9}, 2}, BoardSpec{{3, 2}, 2}, BoardSpec{{32, 5}, 26},
                               BoardSpec{{33, 3}, 12}, expert}) {
    solver::Player player(spec);
    for (int seed = 0; seed < 80; ++seed) {
      const Cell start = spec.size.cell(seed % spec.size.cells());
      const Layout layout = *generate(spec, start, FirstClick::opening, seed);
      const auto kept = solver::draw_solvable(spec, start, seed, player);
      ASSERT_EQ(kept.has_value(), grade(layout)->fairness == Fairness::no_guess) << seed;
      EXPECT_EQ(kept.value_or(layout).bitmap(), layout.bitmap());
    }
  }
}

TEST(Grade, IsTheHardestStepThatHintsTakeToClearTheBoard) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const NoGuessBoard board = *generate_no_guess({{7, 6}, 9}, {0, 0}, seed);
    StepKind hardest = StepKind::one_number;
    EXPECT_TRUE(clears(board.layout, [&](const Position& position) {
      const std::vector<Step> steps = hint(position)->steps;
      for (const Step& step : steps) hardest = std::max(hardest, step.kind);
      return steps.at(steps.size() - 1).safe;
    }));
    EXPECT_EQ(board.grade, hardest) << seed;
  }
}

TEST(Grade, RefusesABoardOfMinesAndCanBeCancelled) {
  EXPECT_THAT(grade(layout_of({"**"})).error().message, HasSubstr("Every cell"));
  EXPECT_THAT(grade(layout_of({"S.", "*."}), [](double) { return false; }).error().message, HasSubstr("Cancelled"));
}

TEST(NoGuess, MakesBoardsThatDeductionClearsAtEveryDensity) {
  for (const BoardSpec spec :
       {beginner, intermediate, expert, BoardSpec{{30, 16}, 170}, BoardSpec{{30, 30}, 240}, BoardSpec{{9, 9}, 35},
        BoardSpec{{9, 9}, 64}, BoardSpec{{3, 30}, 12}, BoardSpec{{4, 4}, 0}}) {
    for (const Cell start : {Cell{0, 0}, spec.size.middle()}) {
      SCOPED_TRACE(spec.mines);
      const NoGuessBoard board = generate_no_guess(spec, start, 5).value();
      EXPECT_EQ(board.layout.spec(), spec);
      EXPECT_EQ(board.layout.start(), start);
      EXPECT_TRUE(board.layout[start].is_zero());
      EXPECT_TRUE(clears(board.layout, safe_by_analysis));
      EXPECT_EQ(*grade(board.layout), (Grade{Fairness::no_guess, board.grade}));
    }
  }
}

TEST(NoGuess, MakesLargeBoards) {
  const NoGuessBoard board = generate_no_guess({{100, 100}, 2000}, {99, 0}, 1).value();
  EXPECT_EQ(board.layout.mines(), 2000);
  EXPECT_EQ(grade(board.layout)->fairness, Fairness::no_guess);
}

TEST(NoGuess, GrowsBoardsTooCrowdedToRepair) {
  for (const BoardSpec spec : {BoardSpec{{50, 50}, 2000}, BoardSpec{{50, 50}, 2490}, BoardSpec{{50, 50}, 2491},
                               BoardSpec{{100, 100}, 5000}, BoardSpec{{3, 1000}, 2000}}) {
    for (const Cell start : {Cell{0, 0}, spec.size.middle()}) {
      SCOPED_TRACE(spec.mines);
      const Layout layout = generate_no_guess(spec, start, 5).value().layout;
      EXPECT_EQ(layout.spec(), spec);
      EXPECT_TRUE(layout[start].is_zero());
      EXPECT_TRUE(clears(layout, safe_by_analysis));
    }
  }
}

// Simon Tatham's generator takes any board of at least 3×3 that has room for an opening.
TEST(NoGuess, FindsABoardForEveryCountThatLeavesRoomForAnOpening) {
  for (const Size size : {Size{4, 4}, Size{3, 7}, Size{6, 5}}) {
    for (int mines = 0; mines <= size.cells() - 9; ++mines) {
      EXPECT_TRUE(generate_no_guess({size, mines}, size.middle(), 1)) << size.width << " wide, " << mines;
    }
  }
}

TEST(NoGuess, DependsOnTheSeedAlone) {
  constexpr BoardSpec dense{{12, 12}, 45};
  EXPECT_EQ(generate_no_guess(dense, {}, 1)->layout, generate_no_guess(dense, {}, 1)->layout);
  EXPECT_NE(generate_no_guess(dense, {}, 1)->layout, generate_no_guess(dense, {}, 2)->layout);
}

// Statistics within 3% would take thousands of boards; the benchmark `no_guess_feel` has them. Being the very board
// that rejection sampling gives is stronger.
TEST(NoGuess, GivesTheStandardLevelsByPlainRejectionSampling) {
  for (const BoardSpec spec : {beginner, intermediate, expert}) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      const Cell start = seed % 2 == 0 ? Cell{0, 0} : spec.size.middle();
      Random seeds(seed);
      Layout sampled = *generate(spec, start, FirstClick::opening, seeds.next());
      while (grade(sampled)->fairness != Fairness::no_guess) {
        sampled = *generate(spec, start, FirstClick::opening, seeds.next());
      }
      EXPECT_EQ(generate_no_guess(spec, start, seed)->layout, sampled);
    }
  }
}

TEST(NoGuess, SaysWhenItFindsNone) {
  EXPECT_THAT(generate_no_guess({{2, 2}, 1}, {}, 1).error().message,
              HasSubstr("No 2×2 board with 1 mine that needs no guess was found within"));
  EXPECT_EQ(generate_no_guess({{2, 2}, 3}, {}, 1)->layout.mines(), 3);
}

TEST(NoGuess, RefusesBadRequestsAndCanBeCancelled) {
  EXPECT_THAT(generate_no_guess({{300, 300}, 9}, {}, 1).error().message, HasSubstr("65,536"));
  EXPECT_THAT(generate_no_guess({{3, 3}, 9}, {}, 1).error().message, HasSubstr("at most 8 mines"));
  EXPECT_THAT(generate_no_guess(beginner, {9, 0}, 1).error().message, HasSubstr("off the board"));
  EXPECT_THAT(generate_no_guess(expert, {}, 1, [](double) { return false; }).error().message, HasSubstr("Cancelled"));
}

}  // namespace
}  // namespace uncover::test
