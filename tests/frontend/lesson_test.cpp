#include <gmock/gmock.h>

#include <regex>

#include "app/learn/lesson_visit.hpp"
#include "app/text/words.hpp"
#include "engine/solver/positions.hpp"
#include "frontend/headless.hpp"

namespace uncover::testing {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;
using ui::Role;

std::vector<app::Lesson> course() {
  Disk disk;
  return Tab(disk, "#/learn").visit<app::CourseVisit>().lessons();
}

void check_targets(const app::Lesson& lesson, const app::Exercise& exercise, const app::ExerciseBoard& board) {
  const Analysis odds = analyze(board.position).value();
  const test::BruteForce brute(board.position);
  std::vector<Cell> flags;
  CellRange{{}, board.position.spec.size}.for_each([&](Cell cell) {
    if (exercise.rows[cell.row][cell.column] == 'F') flags.push_back(cell);
  });
  EXPECT_THAT(odds.mines, IsSupersetOf(flags));
  EXPECT_THAT(odds.mines, IsSupersetOf(board.to_flag));
  EXPECT_THAT(odds.safe, IsSupersetOf(board.to_open));

  const bool counts = lesson.name == "mine-count";
  if (board.guesses.empty() && (!exercise.ringed.empty() || counts)) {
    const auto proved = brute.proved(exercise.ringed, counts, {.mines = brute.bits(flags)});
    EXPECT_EQ(brute.bits(board.to_open) & ~proved.safe, 0U);
    EXPECT_EQ(brute.bits(board.to_flag) & ~proved.mines, 0U);
  }
  if (const std::optional<Pattern> pattern = pattern_named(lesson.name)) {
    std::vector<std::optional<Pattern>> needed;
    for (const auto* cells : {&board.to_open, &board.to_flag, &board.guesses}) {
      for (const Cell cell : *cells) needed.push_back(ask_about(board.position, cell)->pattern);
    }
    EXPECT_THAT(needed, Contains(pattern));
  }
}

void check_guesses(const app::Lesson& lesson, const app::Exercise& exercise, const app::ExerciseBoard& board) {
  const Analysis odds = analyze(board.position).value();
  std::vector<std::string> risks(odds.probabilities.size());
  std::ranges::transform(odds.probabilities, risks.begin(), app::percent_text);
  const std::string words = exercise.task + exercise.praise;
  const std::regex percentage(R"(\d+%)");
  for (std::sregex_iterator found(words.begin(), words.end(), percentage), end; found != end; ++found) {
    EXPECT_THAT(risks, Contains(found->str()));
  }
  if (board.guesses.empty() || lesson.name == "50-50") return;
  EXPECT_TRUE(odds.safe.empty());
  const Hint best = hint(board.position).value();
  EXPECT_THAT(board.guesses, Contains(best.best_guess->cell));
  CellRange{{}, board.position.spec.size}.for_each([&](Cell cell) {
    const bool safest = std::abs(odds.probabilities[board.position.spec.size.index(cell)] - best.least_risk) < 1e-9;
    const bool taken = std::ranges::count(board.guesses, cell) > 0;
    EXPECT_TRUE(safest == taken || (safest && !exercise.objection.empty()));
  });
}

TEST(Lessons, TheSolverBearsOutEveryClaim) {
  std::set<std::string> names;
  for (const app::Lesson& lesson : course()) {
    names.insert(lesson.name);
    for (const app::Exercise& exercise : lesson.exercises) {
      SCOPED_TRACE(lesson.name + ": " + exercise.task);
      const app::ExerciseBoard board(exercise);
      const Layout mines = Layout::from_mines(board.position.spec.size, board.mines, board.start).value();
      if (board.start) {
        EXPECT_EQ(grade(mines), (Grade{Fairness::no_guess, StepKind::one_number}));
        continue;
      }
      ASSERT_TRUE(app::game_at(mines, board.position));
      check_targets(lesson, exercise, board);
      check_guesses(lesson, exercise, board);
    }
  }
  for (const std::string_view name : pattern_names) EXPECT_THAT(names, Contains(name));
}

class Course : public ::testing::Test {
 protected:
  app::LessonVisit& lesson() { return page.visit<app::LessonVisit>(); }
  void press_on(Cell cell, Button button = Button::left) {
    page.host.time += 500;
    page.click_at(lesson().quiz.camera.cell_rect(cell).centre(), button);
    page.draw();
  }
  void solve() {
    const app::ExerciseBoard& board = lesson().board();
    for (const Cell cell : board.to_flag) press_on(cell, Button::right);
    for (const Cell cell : board.to_open) press_on(cell);
    if (!board.guesses.empty()) press_on(board.guesses.back());
    while (lesson().exercise().whole_board && !lesson().quiz.finished())
      press_on(analyze(lesson().quiz.position())->safe.at(0));
  }

  Disk disk;
  Headless page{disk, "#/learn", {360, 640}};
};

TEST_F(Course, IsPlayedFromStartToEndOnAPhoneAndCountsAsNoGame) {
  page.click(Role::link, "Start the course");
  while (page.host.address.starts_with("#/learn/")) {
    SCOPED_TRACE(page.host.address);
    EXPECT_GE(lesson().quiz.camera.cell_size(), 28);
    solve();
    ASSERT_TRUE(lesson().quiz.finished());
    lesson().at_last_step() ? page.click(Role::link, lesson().following() != nullptr ? "Next lesson" : "Puzzles")
                            : page.click(Role::button, "Next");
  }
  EXPECT_TRUE(page.app.library().games().empty());
  EXPECT_EQ(Tab(disk, "#/learn").visit<app::CourseVisit>().next_lesson(), nullptr);
}

TEST_F(Course, AWrongMoveIsNotMadeAndShowsMinesThatFit) {
  page.go("#/learn/1-1");
  page.draw();
  const Position before = lesson().quiz.position();
  for (const Button button : {Button::left, Button::right}) {
    press_on({2, 1}, button);
    EXPECT_EQ(lesson().quiz.position(), before);
    EXPECT_NE(page.find(Role::heading, "That was not certain"), nullptr);
    const std::vector<Cell> mines = lesson().quiz.correction()->vetting.mines;
    const test::BruteForce brute(before);
    EXPECT_THAT(brute.all(), Contains(brute.bits(mines)));
    EXPECT_EQ(std::ranges::count(mines, Cell{2, 1}), button == Button::left ? 1 : 0);
  }
  press_on({2, 2});
  EXPECT_NE(page.find(Role::heading, "Right!"), nullptr);
}

TEST_F(Course, HastyMovesWaitTheirTurnAndAReloadKeepsTheStep) {
  page.go("#/learn/numbers?step=3");
  page.draw();
  page.host.jobs_held = true;
  for (const Cell cell : lesson().board().to_open) press_on(cell);
  EXPECT_FALSE(lesson().quiz.finished());
  page.host.jobs_held = false;
  page.draw();
  page.click(Role::button, "Next");
  EXPECT_EQ(Tab(disk, page.host.address).visit<app::LessonVisit>().step(), 3);
}

}  // namespace
}  // namespace uncover::testing
