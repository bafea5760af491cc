// What a newcomer meets, and the moments that matter.
#include <gmock/gmock.h>

#include "frontend/tour.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ui::Role;

TEST(FirstMinute, PlayIsInViewAndDealsABoardThatNeedsNoGuess) {
  for (const ui::Viewport& view : {phone, {390, 844, 3}, {1366, 768}}) {
    Disk disk;
    Headless page(disk, "#/", view);
    EXPECT_LT(page.get(Role::link, "Play now").rect.bottom(), view.height / 2);
    EXPECT_GT(page.get(Role::field, "Email").rect.y, page.get(Role::link, "Daily board").rect.y);
    page.click(Role::link, "Play now");
    page.press(' ');
    EXPECT_EQ(page.record().layout.spec, beginner);
    EXPECT_TRUE(page.play().outcome.needs_no_guess());
    EXPECT_TRUE(Tab(disk).app.settings.no_guess());
  }
}

TEST(FirstMinute, SomeoneWhoAlreadyHasGamesKeepsClassicBoardsAndGetsNoTips) {
  Disk disk;
  Headless page(disk);
  const records::GameData old{.layout = app::pack_layout(*layout_of(small_board()))};
  page.app.store.put({app::Kind::game, 7}, records::encode(old));
  page.go("#/new/expert");
  page.move(Action::reveal, {});
  page.draw();
  EXPECT_EQ(page.record().mode, records::Mode::classic);
  EXPECT_EQ(page.play().tutor.lesson(), std::nullopt);
  EXPECT_FALSE(Tab(disk).app.settings.no_guess());
}

TEST(FirstMinute, TheDefaultRefusesNoBoardButSaysWhereItCannotHold) {
  Disk disk;
  Headless page(disk, "#/new/300x300x9000");
  page.press(' ');
  EXPECT_TRUE(page.play().runner.game()->started());
  EXPECT_EQ(page.get(Role::text, "300×300").label, "300×300 · 9,000 mines · May need a guess");
}

TEST(FirstMinute, EachTipSuitsTheDeviceAndGoesOnceItIsDone) {
  Disk disk;
  Headless page(disk, "#/", phone);
  page.play_on({"S...*", ".....", "..*..", "*...."});
  const auto says = [&](std::string_view tip) {
    page.draw();
    return page.find(Role::text, tip) != nullptr;
  };
  EXPECT_TRUE(says("Tap any cell"));
  page.press(' ');
  EXPECT_TRUE(says("Press F on a mine"));
  page.click_at(page.play().runner.camera.cell_rect({2, 2}).centre(), Button::right);
  EXPECT_TRUE(says("Number all flagged? Click it"));
  page.move(Action::chord, {1, 2});
  EXPECT_FALSE(says("Number all flagged?"));
  EXPECT_EQ(Tab(disk, "#/new/expert").play().tutor.lesson(), std::nullopt);
}

TEST(FirstMinute, APhoneHasItsNavigationUnderTheThumb) {
  Disk disk;
  Headless page(disk, "#/boards", phone);
  std::vector<std::string> labels;
  for (const ui::Node& node : page.interface.frame().nodes) {
    if (node.parent != page.get(Role::navigation, "Main").id) continue;
    labels.push_back(node.label);
    EXPECT_TRUE(node.fixed && node.rect.bottom() == phone.height && node.checked == (node.label == "Boards"));
  }
  EXPECT_THAT(labels, ElementsAre("Play", "Learn", "Analyse", "Boards", "Scratch card", "Statistics", "Settings"));
}

TEST(Levels, ChangeByKeyAndByButtonAndOneFillsAPhone) {
  for (const ui::Viewport& view : {phone, {390, 844, 3}}) {
    Disk disk;
    Headless page(disk, "#/new/beginner", view);
    page.press('3');
    EXPECT_EQ(page.record().layout.spec, expert);
    page.click(Role::button, "Level");
    page.click(Role::button, "Fill the screen");
    const app::Camera& camera = page.play().runner.camera;
    EXPECT_GE(camera.cell_size(), 32);
    EXPECT_GT(camera.board_rect().width, view.width * 0.9F);
    EXPECT_GT(camera.board_rect().height, view.height - 190);
  }
}

TEST(Moments, AWinShowsItsMarginItsFiguresAndOnlyThenItsGrade) {
  Disk disk;
  Headless page(disk);
  for (const int thinking_ms : {9000, 7500}) {
    page.go("#/new/beginner");
    page.draw();
    page.press(' ');
    EXPECT_EQ(page.find(Role::text, "Logic"), nullptr);
    const Layout& mines = *page.play().runner.game()->layout();
    CellRange{{}, mines.size()}.for_each([&](Cell cell) {
      if (!mines[cell].is_mine()) page.play().runner.move({Action::reveal, cell}, page.host.time + thinking_ms);
    });
    page.draw();
  }
  for (const char* text : {"7.510 s", "1.500 s faster than your previous best.",
                           "3BV: ", "3BV/s: ", "Clicks: ", "Efficiency: ", "Logic: "})
    EXPECT_NE(page.find(Role::text, text), nullptr) << text;
}

TEST(Moments, AHintsMarksStayUntilTheyAreUsed) {
  Disk disk;
  Tab tab(disk);
  tab.play_on({"S....", ".....", "..*..", "*...*"});
  tab.move(Action::reveal, {});
  app::Coach& coach = tab.play().coach;
  for (int steps = 0; steps == 0 || (coach.hint() && steps < 9); ++steps) {
    tab.play().hint();
    tab.settle();
  }
  const std::vector<Cell> safe = coach.marks().safe;
  ASSERT_FALSE(coach.hint() || safe.empty());
  for (const Cell cell : safe) {
    EXPECT_TRUE(coach.shows_as_safe(cell));
    tab.move(Action::reveal, cell);
  }
  EXPECT_THAT(coach.marks().safe, IsEmpty());
  EXPECT_THAT(coach.marks().mines, IsEmpty());
}

TEST(Moments, StatisticsOpenOnEveryLevelAndNeverOnNothingOfNothing) {
  Disk disk;
  Headless page(disk, "#/stats");
  EXPECT_NE(page.find(Role::link, "Expert, No game finished yet"), nullptr);
  page.go("#/new/expert");
  for (int index = 0; index < expert.size.cells() && !page.play().runner.over(); ++index)
    page.move(Action::reveal, expert.size.cell(index));
  page.go("#/new/intermediate");
  page.move(Action::reveal, {});
  page.go("#/stats");
  page.draw();
  EXPECT_EQ(page.find(Role::text, "Won: "), nullptr);
  page.click(Role::button, "Expert, 0 of 1 won · No guess");
  EXPECT_NE(page.find(Role::text, "Won: 0 of 1"), nullptr);
}

TEST(Moments, BarsAlignWithTheBoard) {
  for (const char* address : {"#/new/beginner", "#/new/intermediate", "#/new/expert"}) {
    Disk disk;
    Headless page(disk, address, {1366, 768});
    const Rect board = page.play().runner.camera.board_rect().inset(-page.interface.ui().skin().frame_width());
    EXPECT_NEAR(page.get(Role::link, "Home").rect.x, board.x, 1) << address;
    EXPECT_NEAR(page.get(Role::button, "Pause").rect.right(), board.right(), 1) << address;
  }
}

}  // namespace
}  // namespace uncover::testing
