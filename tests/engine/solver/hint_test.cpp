#include <gmock/gmock.h>

#include <map>

#include "positions.hpp"
#include "solver/wording.hpp"

namespace uncover::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Proved = BruteForce::Proved;

/// Whether deductions from at most two numbers at a time, or from one, lead to a safe cell.
bool simple_steps_suffice(const BruteForce& brute, bool pairs) {
  Proved known;
  for (BruteForce::Mines before = 1; known.safe == 0 && std::exchange(before, known.mines) != known.mines;) {
    for (const Cell a : brute.numbers()) {
      for (const Cell b : brute.numbers()) {
        if (a != b && (!pairs || b < a || (brute.around(a) & brute.around(b) & brute.covered()) == 0)) continue;
        const Proved more = brute.proved({a, b}, false, known);
        known = {known.safe | more.safe, known.mines | more.mines};
      }
    }
  }
  return known.safe != 0;
}

void expect_step_follows(const BruteForce& brute, const Step& step, Proved known) {
  const Proved claimed{brute.bits(step.safe), brute.bits(step.mines)};
  const auto follows_from = [&](const std::vector<Cell>& uses, bool with_count) {
    const Proved proved = brute.proved(uses, with_count, known);
    return (claimed.safe & ~proved.safe) == 0 && (claimed.mines & ~proved.mines) == 0;
  };
  EXPECT_TRUE(follows_from(step.uses, step.uses_mine_count));
  EXPECT_EQ(step.uses_mine_count, step.kind == StepKind::mine_count);
  if (step.uses_mine_count) {
    EXPECT_FALSE(follows_from(step.uses, false));
  }
  for (const Cell cell : step.uses) {
    std::vector<Cell> fewer = step.uses;
    std::erase(fewer, cell);
    EXPECT_FALSE(follows_from(fewer, step.uses_mine_count)) << "a number is needless";
  }
}

TEST(Hint, EveryStepFollowsByBruteForceAndIsOfTheEasiestKind) {
  std::map<StepKind, int> proofs;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    const Position position = small_position(seed);
    const Hint advice = hint(position).value();
    ASSERT_EQ(advice.steps.empty(), analyze(position)->safe.empty());
    if (advice.steps.empty()) continue;
    EXPECT_FALSE(advice.best_guess);
    EXPECT_FALSE(advice.steps.back().safe.empty());
    const StepKind hardest = std::ranges::max(advice.steps, {}, &Step::kind).kind;
    if (++proofs[hardest] > 80) continue;

    const BruteForce brute(position);
    Proved known;
    for (const Step& step : advice.steps) {
      EXPECT_EQ(known.safe, 0U) << "the proof goes on after a safe cell";
      expect_step_follows(brute, step, known);
      known = {known.safe | brute.bits(step.safe), known.mines | brute.bits(step.mines)};
    }
    EXPECT_EQ(hardest == StepKind::one_number, simple_steps_suffice(brute, false));
    EXPECT_EQ(hardest <= StepKind::two_numbers, simple_steps_suffice(brute, true));
  }
  EXPECT_EQ(proofs.size(), 4U);
  for (const auto& [kind, count] : proofs) EXPECT_GE(count, 10);
}

std::vector<std::string> sentences(const Position& position) {
  const Hint advice = *hint(position);
  std::vector<std::string> texts;
  texts.reserve(advice.steps.size());
  for (const Step& step : advice.steps) texts.push_back(step.text);
  return texts;
}

TEST(Hint, SaysWhyInPlainSentences) {
  EXPECT_THAT(sentences(position_of(2, {"1.1.."})),
              ElementsAre("This 1 touches only one covered cell, so that cell is a mine.",
                          "This 1 already touches a mine, so its other covered neighbour is safe."));
  EXPECT_THAT(sentences(position_of(3, {"11...", "....."})),
              ElementsAre("The left 1 needs one mine, and every cell that could hold it also touches the right 1. "
                          "That is all the right 1 needs, so its other neighbours are safe."));
  EXPECT_THAT(sentences(position_of(4, {".13..", "....."})),
              ElementsAre("The 1 allows only one mine in the cells it shares with the 3. The 3 needs three, so its "
                          "remaining neighbours are mines. The shared cells then hold all that the 1 needs, so its "
                          "other neighbours are safe."));
  EXPECT_THAT(sentences(position_of(1, {".1.."})),
              ElementsAre("Only one mine is left to find, and it takes that one to satisfy this number. No other cell "
                          "can hold one, so this cell is safe."));
}

TEST(Hint, ShowsTheObviousMinesBeforeACountAsOneStep) {
  const Hint many = *hint(position_of(10, {".11..11..11..11..11..."}));
  ASSERT_EQ(many.steps.size(), 2U);
  EXPECT_THAT(many.steps[1].text, HasSubstr("Every mine on the board is accounted for"));
  EXPECT_EQ(many.steps[0].mines.size(), 10U);
  EXPECT_THAT(many.steps[1].safe, ElementsAre(Cell{0, 20}, Cell{0, 21}));
}

TEST(Hint, ProvesAFlagWrongBeforeAnEasierSafeCell) {
  const Hint advice = *hint(position_of(3, {"11F...0", "......."}));
  EXPECT_THAT(advice.wrong_flags, ElementsAre(Cell{0, 2}));
  ASSERT_EQ(advice.steps.size(), 1U);
  EXPECT_THAT(advice.steps[0].safe, Contains(Cell{0, 2}));
  EXPECT_THAT(advice.text, HasSubstr("flags is wrong"));
}

TEST(Hint, ProvesEveryFlagWrongThatCanBe) {
  for (std::uint64_t seed = 0; seed < 250; ++seed) {
    SCOPED_TRACE(seed);
    Position position = small_position(seed);
    const std::vector<Cell> safe = analyze(position)->safe;
    if (safe.empty()) continue;
    const Cell flag = safe[seed % safe.size()];
    position.faces[position.spec.size.index(flag)] = Face::flag;
    const Hint advice = *hint(position);
    ASSERT_FALSE(advice.steps.empty());
    EXPECT_THAT(advice.steps.back().safe, Contains(flag));
    const BruteForce brute(position);
    Proved known;
    for (const Step& step : advice.steps) {
      expect_step_follows(brute, step, known);
      known = {known.safe | brute.bits(step.safe), known.mines | brute.bits(step.mines)};
    }
  }
}

TEST(Hint, RestsOnFlagsOnlyWhenTheyAreTrusted) {
  const Position position = position_of(2, {"F1..."});
  EXPECT_THAT(hint(position)->steps, IsEmpty());
  EXPECT_THAT(hint(position, {.trust_flags = true})->steps.at(0).safe, ElementsAre(Cell{0, 2}));
}

TEST(Hint, OffersAGuessWithItsOddsWhenNothingIsSafe) {
  const Hint corner = *hint({expert, std::vector(480, Face::covered)});
  EXPECT_EQ(corner.best_guess->cell, (Cell{0, 0}));
  EXPECT_NEAR(corner.best_guess->mine_probability, 99.0 / 480, 1e-12);
  EXPECT_THAT(corner.text, HasSubstr("21%"));
  EXPECT_THAT(hint(position_of(1, {"11", ".."}))->text, HasSubstr("50/50"));
  EXPECT_FALSE(hint(position_of(1, {"11", "1."}))->best_guess);
}

TEST(Hint, StillProvesWhatIsNearbyWhenPastTheBudget) {
  const Hint advice = *hint(partly_open(tangled_layout(), on_lattice));
  EXPECT_FALSE(advice.exact);
  EXPECT_FALSE(advice.best_guess);
  EXPECT_EQ(advice.steps.size(), 1U);
}

TEST(Hint, SaysNoneOrAllOnlyOfACertainty) {
  EXPECT_EQ(solver::percent(0), "0%");
  EXPECT_EQ(solver::percent(0.004), "under 1%");
  EXPECT_EQ(solver::percent(2.0 / 3), "67%");
  EXPECT_EQ(solver::percent(0.996), "over 99%");
  EXPECT_EQ(solver::percent(1), "100%");
}

}  // namespace
}  // namespace uncover::test
