#include <gmock/gmock.h>

#include "app/learn/puzzle_visit.hpp"
#include "frontend/headless.hpp"
#include "records/text/calendar.hpp"

namespace uncover::testing {
namespace {

using app::PuzzleVisit;
using ::testing::HasSubstr;
using ui::Role;

class Puzzles : public ::testing::Test {
 protected:
  PuzzleVisit& puzzles() { return page.visit<PuzzleVisit>(); }
  void open(std::string_view route) {
    page.go(route);
    page.draw();
  }
  void dig(Cell cell) {
    puzzles().quiz.move({Action::reveal, cell}, page.host.time);
    page.draw();
  }
  void solve() { dig(puzzles().puzzle().safe.front()); }
  /// The first click shows a 1-1, and the guess beyond it is a mine.
  void lose_by_mistake() {
    page.play_on({"S....", ".....", "*..*.", "..*.."});
    page.move(Action::reveal, {});
    before_mistake = page.play().runner.game()->position();
    page.move(Action::reveal, {3, 2});
    page.host.run_for(60'000);
    page.draw();
  }
  app::Practice practice() { return app::Practice(page.app.services()); }

  Disk disk;
  Headless page{disk, "#/", {360, 640}};
  Position before_mistake;
};

TEST_F(Puzzles, OnlyTheFirstAnswerCountsAndNoGameIsMade) {
  open("#/puzzles/1-2-1");
  page.host.run_for(3000);
  solve();
  EXPECT_NE(page.find(Role::heading, "Solved in 3."), nullptr);
  page.click(Role::button, "Next puzzle");
  dig(key_step(puzzles().puzzle().proof)->mines.front());
  solve();
  const records::Form form = records::progress_of(Pattern::one_two_one, practice().attempts).now;
  EXPECT_EQ(form.attempts, 2);
  EXPECT_EQ(form.solved, 1);
  EXPECT_TRUE(page.app.library().games().empty());
  open("#/puzzles");
  EXPECT_NE(page.find(Role::link, "1-2-1, 50% right · 3."), nullptr);
}

TEST_F(Puzzles, AMistakeIsOnePressAwayAndComesBackTurnedUntilItIsLearned) {
  lose_by_mistake();
  page.click(Role::link, "Practise this");
  EXPECT_EQ(puzzles().puzzle().position, before_mistake);
  EXPECT_EQ(puzzles().puzzle().pattern, Pattern::one_one);
  std::vector<Position> seen;
  for (const int days : {1, 4, 11, 400}) {
    ASSERT_EQ(puzzles().source(), PuzzleVisit::Source::mistake);
    EXPECT_EQ(std::ranges::count(seen, puzzles().puzzle().position), 0);
    seen.push_back(puzzles().puzzle().position);
    solve();
    open("#/puzzles/practice");
    EXPECT_EQ(puzzles().source(), PuzzleVisit::Source::pattern);
    page.host.clock_error += days * records::ms_per_day;
    open("#/puzzles");
    open("#/puzzles/practice");
  }
  EXPECT_EQ(puzzles().source(), PuzzleVisit::Source::pattern);
  EXPECT_EQ(practice().learned, 1);
}

TEST_F(Puzzles, ALinkCarriesThePositionAndADamagedOneSaysSo) {
  open("#/puzzles/chain");
  const Position position = puzzles().puzzle().position;
  page.click(Role::button, "Copy link");
  const std::string link = page.host.clipboard.substr(page.host.clipboard.find('#'));
  Disk friends_disk;
  Tab friends(friends_disk, link);
  EXPECT_EQ(friends.visit<PuzzleVisit>().puzzle().position, position);
  friends.go(link.substr(0, link.size() - 3));
  EXPECT_THAT(friends.app.visit().problem()->text, HasSubstr("cut short"));
}

TEST_F(Puzzles, AHintGoesFromWhereToWhyToTheAnswerAndNamesItsPattern) {
  page.play_on({"S....", ".....", "*..*.", "..*.."});
  page.move(Action::reveal, {});
  const app::Coach& coach = page.play().coach;
  page.draw();
  for (const char* title : {"Hint · where to look", "Hint · why"}) {
    page.press('h');
    EXPECT_NE(page.find(Role::heading, title), nullptr);
    EXPECT_FALSE(coach.shows_as_safe({2, 2}));
  }
  page.press('h');
  EXPECT_TRUE(coach.shows_as_safe({2, 2}));
  page.click(Role::link, "1-1");
  EXPECT_EQ(page.host.address, "#/learn/1-1");
}

TEST_F(Puzzles, AQuestionAboutACellNeverOpensIt) {
  page.play_on({"S....", ".....", "*..*.", "..*.."});
  page.move(Action::reveal, {});
  page.play().start_asking();
  const Position before = page.play().runner.game()->position();
  for (const auto& [cell, title] : {std::pair(Cell{2, 2}, "This cell is safe"),
                                    {{2, 0}, "This cell's risk is 50%"},
                                    {{2, 0}, "This cell's risk is 50%"}}) {
    page.move(Action::reveal, cell);
    page.draw();
    EXPECT_NE(page.find(Role::heading, title), nullptr);
  }
  EXPECT_EQ(page.play().runner.game()->position(), before);
  EXPECT_TRUE(page.record().summary.assisted);
  page.click(Role::button, "Back to the game");
  page.move(Action::reveal, {2, 2});
  EXPECT_TRUE(is_number(page.play().runner.face({2, 2})));
}

TEST_F(Puzzles, TheChosenGradeIsDealt) {
  page.app.settings.set(app::setting::grade, 3);
  open("#/new/beginner");
  page.move(Action::reveal, {4, 4});
  EXPECT_EQ(grade(*page.play().runner.game()->layout())->hardest, StepKind::several_numbers);
  open("#/new/4x4x0");
  page.move(Action::reveal, {});
  page.draw();
  page.click(Role::button, "Any grade");
  EXPECT_TRUE(page.play().runner.over());
}

TEST(Practice, DrawsWhatIsMissedMostAndNewPatternsInOrder) {
  std::vector<records::Attempt> attempts(10, {Pattern::one_one, true, 1000});
  attempts.insert(attempts.end(), 10, {Pattern::one_two, false, 1000});
  std::map<Pattern, int> drawn;
  for (std::uint64_t seed = 0; seed < 400; ++seed)
    ++drawn[records::pattern_to_practise(attempts, std::array{Pattern::chain}, seed)];
  EXPECT_EQ(drawn.size(), 4U);
  EXPECT_GT(drawn[Pattern::one_two], 5 * drawn[Pattern::one_one]);
  EXPECT_GT(drawn[Pattern::one_two_one], 0);
  EXPECT_GT(drawn[Pattern::chain], 0);
}

}  // namespace
}  // namespace uncover::testing
