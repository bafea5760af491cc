#include "uncover/teaching.hpp"

#include <gmock/gmock.h>

#include "engine/solver/positions.hpp"

namespace uncover::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;

TEST(Questions, EveryCellsAnswerAndArrangementsAgreeWithBruteForce) {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    const Position position = small_position(seed);
    const BruteForce brute(position);
    const std::vector<BruteForce::Mines> all = brute.all();
    for (int index = 0; index < position.spec.size.cells(); ++index) {
      const Cell cell = position.spec.size.cell(index);
      const Result<CellAnswer> answer = ask_about(position, cell);
      ASSERT_EQ(answer.has_value(), !is_number(position.faces[index]));
      if (!answer) continue;
      const auto with_mine = std::ranges::count_if(all, [&](auto mines) { return (mines & brute.bit(cell)) != 0; });
      EXPECT_NEAR(answer->risk, static_cast<double>(with_mine) / static_cast<double>(all.size()), 1e-12);
      EXPECT_EQ(answer->certainty, with_mine == 0                 ? Certainty::safe
                                   : with_mine == std::ssize(all) ? Certainty::mine
                                                                  : Certainty::uncertain);
      ASSERT_EQ(answer->steps.empty(), answer->certainty == Certainty::uncertain);
      if (!answer->steps.empty()) {
        EXPECT_THAT(with_mine == 0 ? answer->steps.back().safe : answer->steps.back().mines, Contains(cell));
      }
      for (const bool mine : {false, true}) {
        const auto mines = arrangement_with(position, cell, mine);
        ASSERT_EQ(mines.has_value(), mine ? with_mine > 0 : with_mine < std::ssize(all));
        if (!mines) continue;
        EXPECT_THAT(all, Contains(brute.bits(*mines)));
        EXPECT_EQ(std::ranges::count(*mines, cell), mine ? 1 : 0);
      }
    }
  }
}

TEST(Mistakes, AGuessThatSurvivedAsksForASafeCellAndLosesItsWrongFlags) {
  const Layout layout = layout_of({"S...", "....", "*..*", "....", "...*", ".*.."});
  const std::vector<Event> log{{Action::reveal, {}}, {Action::flag, {3, 2}}, {Action::reveal, {5, 0}}};
  ASSERT_EQ(review(layout, log)->moves.back().mark, Mark::needless_guess);
  const Moment moment = moment_before(layout, log, 2).value();
  EXPECT_EQ(moment.position.faces[14], Face::flag);
  const Puzzle puzzle = puzzle_at(moment.position, moment.cell).value();
  EXPECT_EQ(puzzle.position.faces[14], Face::covered);
  EXPECT_EQ(puzzle.safe, analyze(moment.position)->safe);
  EXPECT_TRUE(puzzle.mines.empty());
}

TEST(Mistakes, AChordOnAWrongFlagAsksForTheMineThatItOpenedInEveryTurn) {
  const Layout layout = layout_of({"S...", "...*", "..*.", "...."});
  const std::vector<Event> log{{Action::reveal, {}}, {Action::flag, {3, 2}}, {Action::chord, {2, 1}}};
  const Moment moment = moment_before(layout, log, 2).value();
  EXPECT_EQ(moment.cell, (Cell{2, 2}));
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    const Moment turned = transformed(moment, symmetry);
    EXPECT_THAT(puzzle_at(turned.position, turned.cell)->mines, ElementsAre(turned.cell));
  }
  EXPECT_FALSE(moment_before(layout, log, 3));
  EXPECT_FALSE(puzzle_at(position_of(1, {"01H", "01H"})));
}

TEST(GradedBoards, EachLevelComesInEachGrade) {
  for (const BoardSpec spec : {beginner, intermediate, expert}) {
    for (const StepKind kind :
         {StepKind::one_number, StepKind::two_numbers, StepKind::several_numbers, StepKind::mine_count}) {
      for (std::uint64_t seed = 0; seed < 2; ++seed) {
        const NoGuessBoard board = generate_graded(spec, {1, 2}, kind, seed).value();
        EXPECT_EQ(board.layout.spec(), spec);
        EXPECT_EQ(board.layout.start(), (Cell{1, 2}));
        EXPECT_EQ(grade(board.layout), (Grade{Fairness::no_guess, kind}));
      }
    }
  }
  EXPECT_EQ(generate_graded({{3, 3}, 0}, {}, StepKind::mine_count, 1).error().code, ErrorCode::no_board_of_grade);
}

}  // namespace
}  // namespace uncover::test
