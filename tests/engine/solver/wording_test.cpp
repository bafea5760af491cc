#include "solver/wording.hpp"

#include <gmock/gmock.h>

namespace uncover::solver {
namespace {

using ::testing::StartsWith;

Step pair_of_ones(Cell first, Cell second) {
  return {.safe = {{5, 5}}, .reason = StepReason::shared_cells_suffice, .numbers = {{{first, 1, 1}, {second, 1, 1}}}};
}

TEST(Wording, TellsEqualNumbersApartAsTheBoardIsShown) {
  const Catalogue english;
  EXPECT_EQ(step_text(pair_of_ones({0, 0}, {0, 1}), english),
            "The left 1 needs one mine, and every cell that could hold it also touches the right 1. "
            "That is all the right 1 needs, so its other covered neighbour is safe.");
  EXPECT_EQ(step_text(pair_of_ones({0, 0}, {0, 1}), english, true),
            "The upper 1 needs one mine, and every cell that could hold it also touches the lower 1. "
            "That is all the lower 1 needs, so its other covered neighbour is safe.");
  EXPECT_THAT(step_text(pair_of_ones({1, 0}, {0, 1}), english), StartsWith("The lower 1"));
  EXPECT_THAT(step_text(pair_of_ones({1, 0}, {0, 1}), english, true), StartsWith("The right 1"));
}

TEST(Wording, TranslatesAStepFromItsFacts) {
  const Catalogue german({{"three", {"drei"}},
                          {"This {number} touches only one covered cell, so that cell is a mine.",
                           {"Die {number} berührt nur ein Feld.", "Die {number} berührt nur {count} Felder."}}});
  const Step step{.reason = StepReason::needs_all_neighbours, .numbers = {{{{}, 3, 3}}}};
  EXPECT_EQ(step_text(step, german), "Die 3 berührt nur drei Felder.");
}

TEST(Wording, GivesAVerdictsReasonWithAndWithoutIt) {
  const Review lost{.moves = {{.mark = Mark::wrong_flag_chord, .exploded = true, .reason = MoveReason::proved_mine}},
                    .verdict = Verdict::mistake};
  const std::string reason = "This chord trusted a wrong flag, and opened a mine. This cell could be proved a mine.";
  EXPECT_EQ(verdict_reason(lost, Catalogue()), reason);
  EXPECT_EQ(review_text(lost, Catalogue()), "A mistake. " + reason);
}

TEST(Wording, ListsTheGuessesOfAGameThatWasNotLost) {
  const Review won{.verdict = Verdict::won, .forced_guesses = 1, .needless_guesses = 2, .unjudged_moves = 3};
  EXPECT_EQ(review_text(won, Catalogue()),
            "You won, with 1 forced guess, 2 needless guesses and 3 moves too tangled to judge.");
  EXPECT_EQ(verdict_reason({.needless_guesses = 1}, Catalogue()), "So far, 1 needless guess.");
}

}  // namespace
}  // namespace uncover::solver
