#include <gmock/gmock.h>

#include "positions.hpp"

namespace uncover::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Event reveal(int row, int column) { return {Action::reveal, {row, column}}; }
Event flag(int row, int column) { return {Action::flag, {row, column}}; }
Event chord(int row, int column) { return {Action::chord, {row, column}}; }

Review review_of(const Layout& layout, const std::vector<Event>& log) { return review(layout, log).value(); }

std::vector<Mark> marks(const Review& reviewed) {
  std::vector<Mark> all(reviewed.moves.size());
  std::ranges::transform(reviewed.moves, all.begin(), &ReviewedMove::mark);
  return all;
}

// The start opens the two top rows, which read 0 0 0 0 0 over 1 1 2 1 1.
Layout one_two_one() { return layout_of({"S....", ".....", ".*.*."}); }

TEST(Review, SkipsWhatOpensNothingAndPraisesACleanWin) {
  const Review reviewed = review_of(
      one_two_one(),
      {flag(2, 1), reveal(0, 0), reveal(0, 0), reveal(2, 1), chord(1, 2), {Action::hint}, chord(1, 1), reveal(2, 4)});
  EXPECT_THAT(marks(reviewed), ElementsAre(Mark::first_click, Mark::certain, Mark::certain));
  EXPECT_EQ(reviewed.moves[1].event, 6);
  EXPECT_EQ(reviewed.verdict, Verdict::won);
  EXPECT_EQ(reviewed.text, "A clean win: you never guessed.");
}

TEST(Review, ProvesThatAnOpenedMineWasOne) {
  const Review reviewed = review_of(one_two_one(), {reveal(0, 0), reveal(2, 3)});
  EXPECT_EQ(reviewed.verdict, Verdict::mistake);
  EXPECT_TRUE(reviewed.moves[1].exploded);
  EXPECT_EQ(reviewed.moves[1].taken->mine_probability, 1);
  EXPECT_THAT(reviewed.moves[1].proof.back().mines, Contains(Cell{2, 3}));
}

TEST(Review, NamesAChordOnAWrongFlag) {
  const Review reviewed = review_of(one_two_one(), {reveal(0, 0), flag(2, 0), chord(1, 0)});
  EXPECT_EQ(reviewed.moves[1].mark, Mark::wrong_flag_chord);
  EXPECT_EQ(reviewed.verdict, Verdict::mistake);
  EXPECT_THAT(reviewed.text, HasSubstr("wrong flag"));
  EXPECT_FALSE(reviewed.moves[1].proof.empty());
}

TEST(Review, ForgivesAnUnavoidableCoinFlipTakenEarly) {
  // Both ends are 50/50s, and the mine count proves the two columns beyond the right-hand one safe.
  const Layout layout = layout_of({"*.S.*..", "......."});
  const Review lost = review_of(layout, {reveal(0, 2), reveal(0, 0)});
  EXPECT_EQ(lost.moves[1].mark, Mark::forced_guess);
  EXPECT_EQ(lost.verdict, Verdict::bad_luck);
  EXPECT_THAT(lost.text, HasSubstr("50/50"));

  const Review chorded = review_of(layout, {reveal(0, 2), flag(1, 0), chord(0, 1)});
  EXPECT_EQ(chorded.moves[1].mark, Mark::wrong_flag_chord);
  EXPECT_EQ(chorded.verdict, Verdict::bad_luck);
}

TEST(Review, DoesNotForgiveAnEvenChanceThatSafeCellsWouldHaveSettled) {
  const Review lost = review_of(layout_of({"S.*..", ".....", "**..*"}), {reveal(0, 0), reveal(0, 2)});
  EXPECT_EQ(lost.moves[1].taken->mine_probability, 0.5);
  EXPECT_THAT(lost.moves[1].proof.back().safe, Contains(Cell{2, 2}));
  EXPECT_EQ(lost.verdict, Verdict::mistake);
}

TEST(Review, ForgivesAGuessInASealedPocket) {
  // The corner shows 1, with three cells behind a wall of mines. The far column is safe by the mine count.
  const Layout layout = layout_of({"S.*...*.", ".**...*.", "***...*.", "......*.", "......*."});
  const Review lost = review_of(layout, {reveal(0, 0), reveal(4, 4), reveal(4, 0), reveal(1, 1)});
  EXPECT_EQ(lost.moves.back().mark, Mark::forced_guess);
  EXPECT_EQ(lost.verdict, Verdict::bad_luck);
  EXPECT_THAT(lost.text, HasSubstr("pocket"));
}

TEST(Review, TellsBadLuckFromAPoorGuess) {
  // The corner shows 1: a third for each neighbour, and 2 in 21 for the rest.
  const Layout layout = layout_of({"S*...", ".....", ".....", ".....", "*...*"});
  const Review poor = review_of(layout, {reveal(0, 0), reveal(0, 1)});
  EXPECT_EQ(poor.verdict, Verdict::poor_guess);
  EXPECT_NEAR(poor.moves[1].taken->mine_probability, 1.0 / 3, 1e-12);
  EXPECT_NEAR(poor.moves[1].best->mine_probability, 2.0 / 21, 1e-12);
  EXPECT_EQ(poor.text, "A poor guess. Nothing was certain. This cell's risk was 33%; the safest cell's was 10%.");
  EXPECT_EQ(review_of(layout, {reveal(0, 0), reveal(4, 4)}).verdict, Verdict::bad_luck);

  const Review unfinished = review_of(layout, {reveal(0, 0), reveal(1, 1)});
  EXPECT_EQ(unfinished.verdict, Verdict::unfinished);
  EXPECT_EQ(unfinished.text, "So far, 1 forced guess.");
}

TEST(Review, MarksEveryMoveOfRandomGamesAsAnalysisDoes) {
  int needless = 0;
  int forgiven = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const auto layout = std::make_shared<const Layout>(*generate({{7, 5}, 8}, {}, FirstClick::safe, seed));
    Game game = *Game::on(layout);
    Random random(seed);
    std::vector<Analysis> before;
    while (game.status() == Status::in_progress) {
      const Cell cell = layout->size().cell(static_cast<int>(random.below(35)));
      if ((*layout)[cell].is_mine() || game.face(cell) != Face::covered) continue;
      before.push_back(*analyze(game.position()));
      ASSERT_TRUE(game.play({Action::reveal, cell}));
    }
    const Review reviewed = review(*layout, game.log()).value();
    ASSERT_EQ(reviewed.moves.size(), before.size());
    for (const ReviewedMove& move : std::span(reviewed.moves).subspan(1)) {
      const Analysis& analysis = before[move.event];
      const double risk = analysis.probabilities[layout->size().index(game.log()[move.event].cell)];
      EXPECT_EQ(move.mark == Mark::certain, risk == 0);
      if (risk == 0) continue;
      EXPECT_NEAR(move.taken->mine_probability, risk, 1e-12);
      if (move.mark == Mark::needless_guess) {
        ++needless;
        EXPECT_THAT(analysis.safe, Contains(move.proof.at(move.proof.size() - 1).safe.at(0)));
      } else if (!analysis.safe.empty()) {
        ++forgiven;
        EXPECT_THAT(move.text, HasSubstr("later move could have settled"));
      }
    }
  }
  EXPECT_GT(needless, 50);
  EXPECT_GT(forgiven, 0);
}

TEST(Review, RefusesABadLogAndCanBeCancelled) {
  EXPECT_THAT(review(one_two_one(), std::array{reveal(7, 0)}).error().message, HasSubstr("off the board"));
  EXPECT_THAT(review(one_two_one(), std::array{reveal(0, 0), reveal(2, 1), reveal(2, 0)}).error().message,
              HasSubstr("over"));
  EXPECT_THAT(review(one_two_one(), std::array{reveal(0, 0)}, [](double) { return false; }).error().message,
              HasSubstr("Cancelled"));
}

}  // namespace
}  // namespace uncover::test
