#include <gmock/gmock.h>

#include "engine/picture.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;

Game played(const Picture& rows, const std::vector<Event>& log) { return Game::on(layout_of(rows), log).value(); }

Picture two_mines() { return {"S...", "...*", "..*."}; }

TEST(Game, FirstRevealOnAGivenLayoutOpensItsStart) {
  const Game game = played(two_mines(), {{Action::reveal, {1, 3}, 500}});
  EXPECT_EQ(picture_of(game), (Picture{"001.", "012.", "01.."}));
  EXPECT_EQ(game.log().front(), (Event{Action::reveal, {0, 0}, 0}));
}

TEST(Game, AFlagOnTheStartDoesNotBlockTheFirstReveal) {
  const Game game = played(two_mines(), {{Action::flag, {0, 0}}, {Action::reveal, {2, 3}}});
  EXPECT_EQ(game.face({0, 0}), Face::zero);
  EXPECT_EQ(game.flags(), 0);
  EXPECT_EQ(picture_of(Game::on(game.layout(), game.log()).value()), picture_of(game));
}

TEST(Game, RevealingAFlagOrOffTheBoardPlacesNoMines) {
  Game game = Game::deal(beginner, FirstClick::safe, 1).value();
  ASSERT_TRUE(game.play({Action::flag, {2, 2}}));
  ASSERT_TRUE(game.play({Action::reveal, {2, 2}}));
  EXPECT_THAT(game.play({Action::reveal, {9, 0}}).error().message, HasSubstr("Row 9, column 0 is off the board"));
  EXPECT_EQ(game.layout(), nullptr);
  EXPECT_EQ(game.log().size(), 2U);
}

TEST(Game, FlagsStopAFlood) {
  const Game game = played({"S..", "...", "...", "..*"},
                           {{Action::flag, {1, 0}}, {Action::flag, {1, 1}}, {Action::flag, {1, 2}}, {Action::reveal}});
  EXPECT_EQ(picture_of(game), (Picture{"000", "FFF", "...", "..."}));
}

TEST(Game, AChordNeedsExactlyItsNumberOfFlags) {
  Game game = played(two_mines(), {{Action::reveal}, {Action::chord, {0, 2}}});
  EXPECT_EQ(game.face({0, 3}), Face::covered);
  ASSERT_TRUE(game.play({Action::flag, {1, 3}}));
  ASSERT_TRUE(game.play({Action::chord, {0, 2}}));
  EXPECT_EQ(game.face({0, 3}), number_face(1));
}

TEST(Game, ALossShowsMinesAndWrongFlagsAndTakesNoMoreMoves) {
  Game game = played(two_mines(), {{Action::reveal}, {Action::flag, {0, 3}}, {Action::chord, {0, 2}}});
  EXPECT_EQ(game.status(), Status::lost);
  EXPECT_EQ(picture_of(game), (Picture{"001!", "012X", "01*."}));
  EXPECT_FALSE(game.play({Action::reveal, {2, 3}}));
  EXPECT_EQ(game.log().size(), 3U);
}

TEST(Game, IsWonWhenEverySafeCellIsOpen) {
  const Game game = played(two_mines(), {{Action::reveal}, {Action::reveal, {0, 3}}, {Action::reveal, {2, 3}}});
  EXPECT_EQ(game.status(), Status::won);
  EXPECT_EQ(game.solved_bbbv(), 3);
  EXPECT_EQ(picture_of(game), (Picture{"0011", "012F", "01F2"}));
}

TEST(Game, NeedsTwoByTwoAndASafeCell) {
  EXPECT_THAT(Game::deal({{1, 5}, 1}, FirstClick::safe, 0).error().message, HasSubstr("at least 2×2, not 1×5"));
  EXPECT_THAT(Game::deal({{2, 2}, 4}, FirstClick::safe, 0).error().message, HasSubstr("from 0 to 3"));
}

TEST(Game, FloodsABoardOfAnyShapeToItsLastCell) {
  for (const Size size : {Size{2, 70'001}, {70'001, 2}, {301, 299}}) {
    Game game = Game::deal({size, 0}, FirstClick::safe, 1).value();
    const Cell last = size.cell(size.cells() - 1);
    ASSERT_TRUE(game.play({Action::flag, last}));
    ASSERT_TRUE(game.play({Action::reveal, {}}));
    EXPECT_EQ(game.revealed(), size.cells() - 1);
    EXPECT_EQ(game.face(last), Face::flag);
    EXPECT_EQ(game.face(size.middle()), Face::zero);
  }
}

TEST(Game, ASlicedFloodEndsLikeAWholeOne) {
  Game whole = Game::deal({{200, 150}, 900}, FirstClick::opening, 5).value();
  Game sliced = whole;
  ASSERT_TRUE(whole.play({Action::reveal, {70, 70}}));
  ASSERT_TRUE(sliced.play({Action::reveal, {70, 70}}, 50));
  EXPECT_LT(sliced.revealed(), whole.revealed() / 10);
  while (sliced.flooding()) sliced.advance(50);
  EXPECT_EQ(sliced.position(), whole.position());
}

}  // namespace
}  // namespace uncover::testing
