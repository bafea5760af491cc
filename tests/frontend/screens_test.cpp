// What the screens say is so.
#include <gmock/gmock.h>

#include "app/replay/review_visit.hpp"
#include "frontend/tour.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ui::Role;

class Screens : public ::testing::Test {
 protected:
  void show(const std::string& address) {
    page.go(address);
    page.draw();
  }
  /// The first click, and then the two that win the small board.
  void win() {
    for (const Cell cell : {Cell{}, {0, 3}, {2, 3}}) page.move(Action::reveal, cell);
    page.draw();
  }
  void clear_the_board() {
    const Layout& mines = *page.play().runner.game()->layout();
    CellRange{{}, mines.size()}.for_each([&](Cell cell) {
      if (!mines[cell].is_mine() && page.play().runner.face(cell) == Face::covered) page.move(Action::reveal, cell);
    });
    page.draw();
  }
  void review_a_lost_chord() {
    page.play_on(small_board());
    page.move(Action::reveal, {});
    page.move(Action::flag, {0, 3});
    page.move(Action::chord, {0, 2});
    show(app::Route::to(app::Page::review, page.play().recorder.id).fragment());
  }
  bool says(Role role, std::string_view text) { return page.find(role, text) != nullptr; }
  std::string notice() { return page.app.notices.current() ? page.app.notices.current()->text : ""; }

  Disk disk;
  Headless page{disk};
};

TEST_F(Screens, AnAddressAsksForNoGuessWhateverTheSetting) {
  page.app.settings.set(app::setting::no_guess, 0);
  show("#/new/expert?no-guess=1");
  page.move(Action::reveal, {});
  EXPECT_EQ(page.record().mode, records::Mode::no_guess);
  EXPECT_EQ(grade(*page.play().runner.game()->layout())->fairness, Fairness::no_guess);
  show("#/new/expert");
  EXPECT_EQ(page.record().mode, records::Mode::classic);
}

TEST_F(Screens, GenerateAndPlayHeedsNoGuessing) {
  ASSERT_TRUE(page.get(Role::on_off, "No guessing").checked);
  for (const auto& [field, text] : {std::pair("Board name", "Fair"), {"Email", "a@b.com"}, {"Mines", "70"}})
    page.type(field, text);
  page.click(Role::button, "Generate and Play");
  EXPECT_TRUE(page.play().outcome.needs_no_guess());
}

TEST_F(Screens, AReviewStepsByButtonKeyAndSlider) {
  review_a_lost_chord();
  EXPECT_TRUE(says(Role::heading, "Move 2 of 2 · Chord on a wrong flag"));
  page.click(Role::button, "Previous move");
  EXPECT_TRUE(says(Role::heading, "Move 1 of 2 · First click"));
  EXPECT_THAT(page.get(Role::grid, "").cells->labels, ::testing::Each("covered"));
  page.click(Role::button, "Next guess");
  EXPECT_TRUE(says(Role::heading, "Move 2 of 2"));
  page.press('.');
  EXPECT_EQ(page.get(Role::slider, "Move").description, "The end");
  EXPECT_THAT(page.get(Role::grid, "").cells->labels, ::testing::Contains("exploded mine"));
  page.interface.edit(page.get(Role::slider, "Move").id, "1");
  page.press(',');
  EXPECT_TRUE(says(Role::heading, "Move 1 of 2"));
}

TEST_F(Screens, TheReviewOfALostChordMarksTheFlagAndTheMine) {
  review_a_lost_chord();
  const app::ChordFault fault = page.visit<app::ReviewVisit>().chord_fault();
  EXPECT_THAT(fault.wrong_flags, ElementsAre(Cell{0, 3}));
  EXPECT_THAT(fault.mines, ElementsAre(Cell{1, 3}));
}

TEST_F(Screens, AWinAfterTryingAgainIsNotCalledPaused) {
  review_a_lost_chord();
  page.click(Role::button, "Try again from here");
  page.move(Action::flag, {0, 3});
  win();
  EXPECT_EQ(page.record().summary.status, Status::won);
  EXPECT_FALSE(page.record().summary.paused);
}

TEST_F(Screens, APositionShowsItsOddsAndAHint) {
  page.open_file("Corner.mine", "5x2x3\n11HHH\nHHHHH\n");
  page.draw();
  page.draw();
  EXPECT_EQ(page.title(), "Corner");
  EXPECT_EQ(page.get(Role::grid, "Position").cells->labels[2], "covered, 0% mine");
  page.press('o');
  EXPECT_EQ(page.get(Role::grid, "Position").cells->labels[2], "covered");
  EXPECT_TRUE(says(Role::text, "The left 1 needs one mine"));
  EXPECT_EQ(Tab(disk, "#/position").host.address, "#/analyze/9x9x10");
}

TEST_F(Screens, TheGamesCsvHasARowForEachGame) {
  page.play_on(small_board());
  win();
  // Its judgement adds a card above the button.
  page.host.run_for(500);
  show("#/stats");
  page.click(Role::button, "Export as CSV");
  EXPECT_THAT(
      page.host.last_file(),
      ::testing::EndsWith(
          "assisted,paused\r\n2026-12-25T00:00:00Z,board,\"Test\",4,3,2,won,0.020,3,3,150.000,3,1.000,no,no\r\n"));
}

TEST_F(Screens, OnlyATimeThatBeatsAnotherIsANewBest) {
  for (const auto& [thinking_ms, heading] :
       {std::pair(9000, "You won!"), {5000, "You won! A new best time"}, {7000, "You won!"}}) {
    show("#/new/beginner");
    page.move(Action::reveal, {});
    page.host.run_for(thinking_ms);
    clear_the_board();
    EXPECT_EQ(page.get(Role::heading, "You won").label, heading);
  }
}

TEST_F(Screens, ADailyBoardWonWithAHintSaysSo) {
  show("#/daily");
  page.press(' ');
  page.press('h');
  clear_the_board();
  show("#/");
  EXPECT_TRUE(says(Role::link, "Daily board, Cleared with help in"));
}

TEST_F(Screens, ALinkOpenedAgainOffersItsGameWhichKeepsItsName) {
  page.app.exporter.copy_link("Gift", app::pack_layout(*layout_of(small_board())));
  const std::string address = page.host.clipboard.substr(page.host.clipboard.find('#'));
  show(address);
  page.click(Role::link, "Play");
  page.move(Action::reveal, {});
  show(address);
  page.click(Role::link, "Continue");
  EXPECT_EQ(page.title(), "Gift");
  EXPECT_EQ(page.picture()[0], "001.");
}

TEST_F(Screens, AnExportSaysIfItDropsTheStart) {
  for (const formats::FormatInfo& format : formats::all()) {
    page.app.exporter.export_board(format.format, "Fair", app::pack_layout(*layout_of(small_board())));
    page.settle();
    const bool kept = formats::read(page.host.last_file())->layout->start().has_value();
    EXPECT_EQ(notice().contains("leaves out the start"), !kept) << format.name;
  }
}

TEST_F(Screens, ASlowImportSaysSoAndCanBeCancelled) {
  page.host.jobs_held = true;
  page.open_file("Huge.txt", "..*\n...\n");
  page.host.run_for(500);
  page.draw();
  EXPECT_TRUE(says(Role::progress, "Opening \"Huge.txt\""));
  page.click(Role::button, "Cancel");
  page.host.jobs_held = false;
  page.draw();
  EXPECT_TRUE(page.app.library().boards().empty());
}

TEST_F(Screens, ABoardThatCannotBeStoredIsNotCalledSaved) {
  disk.full = true;
  page.open_file("Mine.txt", "..*\n...\n");
  page.draw();
  page.draw();
  EXPECT_EQ(notice(), "Added to your boards.");
  EXPECT_TRUE(says(Role::alert, "Not saving. The disk is full."));
}

TEST_F(Screens, AnErrorGoesWhenItIsMended) {
  show("#/card");
  page.type("Title", "");
  page.click(Role::button, "Keep this card");
  ASSERT_THAT(notice(), HasSubstr("not kept"));
  page.type("Title", "Mended");
  EXPECT_EQ(notice(), "");

  show(app::Route::to(app::Page::board, page.add("Old")).fragment());
  page.click(Role::button, "Rename");
  page.type("New name", " ");
  page.press(key_enter);
  ASSERT_TRUE(says(Role::alert, "Give the board a name."));
  page.type("New name", "New");
  EXPECT_FALSE(says(Role::alert, ""));
}

TEST_F(Screens, TheListKeepsItsSearchAndScrollAfterBackAndADelete) {
  page.view = phone;
  for (int board = 0; board < 30; ++board) page.add(board % 2 == 0 ? "Even" : "Odd");
  show("#/boards");
  page.type("Search", "even");
  const std::string list = page.host.address;
  for (const bool deletes : {false, true}) {
    page.interface.scroll_to(400);
    page.host.run_for(1000);
    page.click_at({180, 300});
    page.draw();
    ASSERT_EQ(page.title(), "Even");
    deletes ? page.click(Role::button, "Delete") : page.app.router.address_changed(list);
    page.draw();
    EXPECT_EQ(page.get(Role::field, "Search").value, "even");
    EXPECT_EQ(page.interface.ui().scroll, 400);
  }
}

TEST_F(Screens, LeavingDuringAGenerationSaysSo) {
  page.type("Board name", "Slow");
  page.type("Email", "a@b.com");
  page.host.jobs_held = true;
  page.click(Role::button, "Generate Board");
  show("#/help");
  EXPECT_THAT(notice(), HasSubstr("\"Slow\" was not made"));
  show("#/");
  EXPECT_EQ(page.get(Role::field, "Board name").value, "Slow");
}

TEST_F(Screens, AGameDroppedByAKeyIsOnePressAway) {
  show("#/new/expert");
  page.move(Action::reveal, {8, 15});
  const Picture dropped = page.picture();
  page.press('n');
  page.press('n');
  page.click(Role::link, "Last game");
  EXPECT_EQ(page.picture(), dropped);
}

TEST(Clock, KeepsTheTimeSinceTheLastMoveAcrossReloads) {
  Disk disk;
  Tab first(disk, "#/new/expert");
  first.move(Action::reveal, {8, 15});
  std::string address = first.host.address;
  const auto think_and_close = [&](Tab& tab) {
    tab.host.run_for(30'000);
    tab.app.hidden();
    tab.settle();
  };
  think_and_close(first);
  Tab second(disk, address);
  think_and_close(second);
  EXPECT_EQ(Tab(disk, address).play().runner.time_ms() / 1000, 60);
  EXPECT_EQ(Tab(disk).app.library().games().size(), 1U);
}

TEST(Clock, ATabThatOnlyLooksNeitherForksAGameNorMakesItAssisted) {
  Disk disk;
  Tab player(disk, "#/new/expert");
  player.move(Action::reveal, {8, 15});
  Tab onlooker(disk, player.host.address);
  onlooker.app.hidden();
  onlooker.settle();
  player.app.store.sync();
  player.settle();
  player.move(Action::flag, {0, 0});
  EXPECT_FALSE(player.record().summary.assisted);
  EXPECT_EQ(Tab(disk).app.library().games().size(), 1U);
}

}  // namespace
}  // namespace uncover::testing
