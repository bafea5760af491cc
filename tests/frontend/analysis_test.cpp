// The analysis board, as a player uses it.
#include <gmock/gmock.h>

#include "app/analysis/analysis_visit.hpp"
#include "frontend/tour.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using ui::Role;

class AnalysisBoard : public ::testing::Test {
 protected:
  void show(const std::string& code) {
    page.go("#/analyze/" + code);
    page.draw();
  }
  void paste(const std::string& text) {
    page.open_file("", text);
    page.draw();
  }
  void pointer(Phase phase, Cell cell, bool touch = false) {
    page.host.time += 20;
    page.controls.pointer({phase, board().camera.cell_rect(cell).centre(), page.host.time, Button::left, touch});
    page.draw();
  }
  void tap(Cell cell) {
    page.host.time += 500;
    for (const Phase phase : {Phase::press, Phase::release}) pointer(phase, cell, /*touch=*/true);
  }
  app::AnalysisVisit& board() { return page.visit<app::AnalysisVisit>(); }
  std::string rows() { return formats::write(board().position()); }
  std::string label(Cell cell) {
    return page.get(Role::grid, "Position").cells->labels[board().position().spec.size.index(cell)];
  }
  bool says(Role role, std::string_view text) { return page.find(role, text) != nullptr; }

  Disk disk;
  Headless page{disk};
};

TEST_F(AnalysisBoard, KeepsEachEditInTheAddressAndUndoesIt) {
  show("4x2x2");
  page.press('1');
  EXPECT_EQ(page.host.address, "#/analyze/4x2x2-1g");
  EXPECT_EQ(label({0, 1}).substr(0, 17), "covered, 33% mine");
  pointer(Phase::move, {1, 3});
  page.press('f');
  EXPECT_EQ(rows(), "4x2x2\n1HHH\nHHHF\n");
  EXPECT_EQ(Tab(disk, page.host.address).visit<app::AnalysisVisit>().position(), board().position());

  // The navigation's link leads back to it, with its undo.
  page.go("#/help");
  page.go("#/analyze");
  page.draw();
  page.press(key_undo);
  EXPECT_EQ(page.host.address, "#/analyze/4x2x2-1g");
  page.click(Role::button, "Redo");
  EXPECT_EQ(rows(), "4x2x2\n1HHH\nHHHF\n");
}

TEST_F(AnalysisBoard, FollowsAGameWithOnePressForEachNumber) {
  const Layout mines = *layout_of(small_board());
  show("4x3x2-0k");
  while (says(Role::button, "Next safe cell")) {
    ASSERT_FALSE(mines[board().input.cursor()].is_mine());
    page.click(Role::button, std::to_string(mines[board().input.cursor()].neighbours()));
  }
  EXPECT_EQ(rows(), "4x3x2\n0011\n012H\n01H2\n");
  EXPECT_TRUE(says(Role::heading, "The board is cleared"));
}

TEST_F(AnalysisBoard, TakesNumbersFasterThanTheSolverAnswers) {
  show("4x3x2-0k");
  page.host.jobs_held = true;
  for (const char32_t key : {'0', '0', '1'}) page.press(key);
  EXPECT_EQ(rows(), "4x3x2\n00HH\n01HH\nHHHH\n");
}

TEST_F(AnalysisBoard, FollowsOnFromATappedCellButNotFromTheArrows) {
  show("5x3x2");
  tap({2, 4});
  page.press('0');
  EXPECT_EQ(board().input.cursor(), (Cell{1, 3}));
  show("5x3x1");
  for (const char32_t key : {key_home, key_page_up, key_right}) page.press(key);
  page.press('0');
  EXPECT_EQ(board().input.cursor(), (Cell{0, 1}));
}

TEST_F(AnalysisBoard, ZoomsInOnAFingerThatPicksATinyCell) {
  page.view = {360, 640};
  show("30x16x99");
  tap({8, 20});
  EXPECT_EQ(board().input.cursor(), (Cell{8, 20}));
  EXPECT_EQ(board().camera.cell_size(), 32);
}

TEST_F(AnalysisBoard, PaintsByTapAndByDrag) {
  show("5x2x1");
  tap({1, 4});
  page.click(Role::button, "1");
  page.click(Role::toggle, "Paint");
  page.host.time += 500;
  pointer(Phase::press, {0, 0});
  pointer(Phase::move, {0, 2});
  pointer(Phase::release, {0, 2});
  EXPECT_EQ(page.host.address, "#/analyze/5x2x1-000f1");
  page.click(Role::toggle, "Flag");
  tap({0, 4});
  EXPECT_EQ(rows(), "5x2x1\n000HF\nHHHH1\n");
  page.press('u');
  page.press('u');
  EXPECT_EQ(rows(), "5x2x1\nHHHHH\nHHHH1\n");
}

TEST_F(AnalysisBoard, LosesNoCellWhileASizeIsTyped) {
  show("3x2x2-1a1bz");
  for (const char* width : {"", "1", "10"}) page.type("Width", width);
  EXPECT_EQ(rows(), "10x2x2\n1H1HHHHHHH\nHHFHHHHHHH\n");
  page.type("Mines left", "4");
  EXPECT_EQ(page.get(Role::field, "Mines").value, "5");
  page.type("Height", "9999");
  EXPECT_THAT(page.get(Role::field, "Height").description, HasSubstr("65,536"));
  EXPECT_EQ(board().position().spec, (BoardSpec{{10, 2}, 5}));
  page.click(Role::button, "Undo");
  EXPECT_EQ(page.host.address, "#/analyze/3x2x2-1a1bz");
}

TEST_F(AnalysisBoard, MarksTheNumbersThatContradictEachOther) {
  show("5x2x3-14b1e");
  EXPECT_TRUE(says(Role::heading, "This position is impossible"));
  EXPECT_TRUE(says(Role::alert, "No way of placing mines satisfies these 2 numbers"));
  EXPECT_EQ(label({0, 0}), "1, contradiction");
  EXPECT_EQ(label({0, 4}), "1");
  EXPECT_FALSE(page.app.notices.current());
}

TEST_F(AnalysisBoard, GivesTheQuickGuessAndThenTheDeepOne) {
  show("3x3x2-1h");
  EXPECT_TRUE(board().study.going_deeper());
  EXPECT_TRUE(says(Role::text, "Best guess: row "));
  page.host.run_for(1000);
  page.draw();
  EXPECT_FALSE(board().study.going_deeper());
  const Candidate best = explain_guess(board().position(), {Effort::deep})->candidates.front();
  EXPECT_EQ(board().input.cursor(), best.cell);
  EXPECT_THAT(page.get(Role::button, "row ").label, HasSubstr("Win: "));
  page.click(Role::button, "Shows 1");
  EXPECT_EQ(board().face(best.cell), number_face(1));
}

TEST_F(AnalysisBoard, MarksDeadCellsAndCoinFlips) {
  show("2x2x1-11b");
  EXPECT_EQ(label({1, 1}), "covered, 50% mine, 50/50, dead");
}

TEST_F(AnalysisBoard, AsksForAMissingTotalEvenAfterAReload) {
  paste("1??\n???\n");
  EXPECT_TRUE(says(Role::alert, "How many mines are there?"));
  EXPECT_EQ(Tab(disk, page.host.address).visit<app::AnalysisVisit>().editor().total(), app::MineTotal::estimated);
  page.type("Mines", "2");
  EXPECT_FALSE(says(Role::alert, "How many mines are there?"));
  EXPECT_EQ(page.host.address, "#/analyze/3x2x2-1e");
}

TEST_F(AnalysisBoard, OffersEachReadingThatFits) {
  paste("..1x\n..11\n");
  EXPECT_THAT(page.app.notices.current()->text, HasSubstr("could also be a position"));
  show("2x2x1");
  paste("..1x\n..11\n");
  EXPECT_EQ(rows(), "4x2x1\n001H\n0011\n");
  EXPECT_THAT(page.get(Role::alert, "This grid can be read in more").label, HasSubstr(R"("x" was read as a covered)"));
  page.click(Role::button, "Read it another way");
  EXPECT_THAT(rows(), HasSubstr("HH1F\nHH11\n"));
}

TEST_F(AnalysisBoard, ReadsItsFieldAndExports) {
  show("2x2x1");
  const auto read = [&](const std::string& text) {
    page.interface.edit(page.get(Role::text_area, "Grid").id, text);
    page.draw();
    page.click(Role::button, "Read the text");
  };
  read("1HH\nHH\n");
  EXPECT_THAT(page.get(Role::text_area, "Grid").description, StartsWith("Line 2: This row has 2 cells"));
  read("Mines: 2\n1HH\nHHF\n");
  page.click(Role::button, "Export .mine");
  EXPECT_EQ(page.host.last_file(), "3x2x2\n1HH\nHHF\n");
  page.click(Role::button, "Copy link");
  show("2x2x1");
  paste("Look: " + page.host.clipboard);
  EXPECT_EQ(rows(), "3x2x2\n1HH\nHHF\n");
}

TEST_F(AnalysisBoard, ExportsAPictureOfItsCells) {
  show("3x2x1-1d1");
  page.click(Role::button, "Export picture");
  ASSERT_EQ(page.host.picture_size, (Size{128, 96}));
  const auto cell = [&](int row, int column) {
    std::string pixels;
    for (int y = 0; y < 32; ++y)
      pixels += page.host.last_file().substr(4 * ((16 + 32 * row + y) * 128 + 16 + 32 * column), 4 * 32);
    return pixels;
  };
  EXPECT_TRUE(cell(0, 0) == cell(1, 2) && cell(0, 1) == cell(1, 0) && cell(0, 0) != cell(0, 1));
}

TEST_F(AnalysisBoard, MendsADoubtfulCellWithOnePress) {
  show_doubtful_screenshot(page);
  EXPECT_TRUE(says(Role::image, "The screenshot"));
  EXPECT_EQ(label({2, 2}), "4, in doubt, contradiction");
  page.click(Role::button, "Change row 3, column 3: 2");
  EXPECT_EQ(label({2, 2}), "2");
  EXPECT_FALSE(says(Role::heading, "This position is impossible"));
  page.click(Role::button, "Keep row 1, column 2: 1");
  EXPECT_EQ(page.host.address, "#/analyze/6x4x5-011c01d012i");
  EXPECT_FALSE(says(Role::list, "Cells in doubt"));
}

TEST_F(AnalysisBoard, RefusesAnAddressThatIsCutShort) {
  show("9x9x10-1yy");
  EXPECT_EQ(page.title(), "No position");
}

}  // namespace
}  // namespace uncover::testing
