// One gesture does one thing.
#include <gmock/gmock.h>

#include "app/scratch/scratch_visit.hpp"
#include "frontend/tour.hpp"

namespace uncover::testing {
namespace {

using ui::Role;

void finger(Headless& page, Phase phase, Point at, int which = 1) {
  page.controls.pointer({phase, at, page.host.time, Button::left, true, which});
}

/// By mouse, and by touch.
class DoubleClick : public ::testing::TestWithParam<bool> {
 protected:
  void press(Point at) {
    if (!GetParam()) return page.click_at(at);
    finger(page, Phase::press, at);
    finger(page, Phase::release, at);
  }
  void double_click(Role role, std::string_view label) {
    page.draw();
    page.host.run_for(1000);
    const Point at = page.aim_at(role, label);
    press(at);
    page.draw();
    page.host.run_for(130);
    press(at + Point{2, 1});
    page.draw();
  }
  void begin_game() {
    page.play_on(small_board());
    page.move(Action::reveal, {});
  }
  int clicks() { return page.record().summary.clicks; }

  Disk disk;
  Headless page{disk, "#/", phone};
};

TEST_P(DoubleClick, OnALevelOpensNoCellButTheNextClickDoes) {
  double_click(Role::link, "Intermediate");
  EXPECT_FALSE(page.play().runner.game()->started());
  page.host.run_for(20);
  press(page.play().runner.camera.cell_rect({15, 0}).centre());
  page.settle();
  EXPECT_TRUE(page.play().runner.game()->started());
}

TEST_P(DoubleClick, OnContinueOrResumeMakesNoMove) {
  page.go("#/new/expert");
  page.move(Action::reveal, {8, 15});
  page.go("#/");
  double_click(Role::link, "Continue");
  page.press('p');
  double_click(Role::button, "Resume");
  EXPECT_TRUE(page.play().runner.clock_running());
  EXPECT_EQ(clicks(), 1);
}

TEST_P(DoubleClick, OnGotItDoesNotUndo) {
  begin_game();
  page.play().hint();
  page.settle();
  page.play().coach.skip_to_answer();
  double_click(Role::button, "Got it");
  EXPECT_FALSE(page.play().coach.hint());
  EXPECT_FALSE(page.play().runner.input.options.flag_mode);
  EXPECT_EQ(clicks(), 1);
}

TEST_P(DoubleClick, OnRenamesCancelDeletesNothing) {
  page.go(app::Route::to(app::Page::board, page.add("Kept")).fragment());
  page.draw();
  page.click(Role::button, "Rename");
  double_click(Role::button, "Cancel");
  EXPECT_EQ(page.title(), "Kept");
  EXPECT_NE(page.find(Role::button, "Delete"), nullptr);
}

TEST_P(DoubleClick, OnBuyOrRevealAllDoesOnlyThat) {
  page.go("#/scratch");
  double_click(Role::button, "Buy a card");
  EXPECT_TRUE(page.visit<app::ScratchVisit>().scratching());
  double_click(Role::button, "Reveal all");
  EXPECT_EQ(page.visit<app::ScratchVisit>().purse().tickets.size(), 1U);
}

TEST_P(DoubleClick, OnTheBoardIsTwoMoves) {
  begin_game();
  page.draw();
  for (int click = 0; click < 2; ++click) press(page.play().runner.camera.cell_rect({0, 3}).centre());
  EXPECT_EQ(clicks(), 3);
}

INSTANTIATE_TEST_SUITE_P(By, DoubleClick, ::testing::Bool(),
                         [](const auto& touch) { return touch.param ? "touch" : "mouse"; });

TEST(Gesture, AClickRightAfterARestartLandsOnTheNewBoard) {
  Disk disk;
  Headless page(disk, "#/new/expert");
  page.move(Action::reveal, {8, 15});
  const Point corner = page.play().runner.camera.cell_rect({}).centre();
  page.controls.key({'n'});
  page.click_at(corner);
  page.settle();
  EXPECT_EQ(page.play().runner.game()->start(), Cell{});
}

TEST(Gesture, APinchThatBeginsBesideTheBoardOpensNothing) {
  Disk disk;
  Headless page(disk, "#/new/beginner", phone);
  const Point cell = page.play().runner.camera.cell_rect({4, 4}).centre();
  finger(page, Phase::press, {180, 4}, 1);
  finger(page, Phase::press, cell, 2);
  finger(page, Phase::release, cell, 2);
  EXPECT_TRUE(page.play().runner.game()->log().empty());
}

TEST(Gesture, AFingerMovesASliderOnlySideways) {
  Disk disk;
  Headless page(disk, "#/settings", phone);
  const auto drag = [&](Point by) {
    const Point from = page.aim_at(Role::slider, "Largest cell size");
    finger(page, Phase::press, from);
    finger(page, Phase::move, from + by);
    finger(page, Phase::release, from + by);
    return page.app.settings.get(app::setting::largest_cell);
  };
  EXPECT_EQ(drag({-12, -60}), 56);
  EXPECT_EQ(drag({-300, -12}), 16);
}

TEST(Gesture, TwoFingersOnTheFoilRubNoStripeBetweenThem) {
  Disk disk;
  Headless page(disk, "#/scratch", phone);
  page.click(Role::button, "Buy a card");
  const Point middle = page.aim_at(Role::grid, "Scratch card");
  for (const Phase phase : {Phase::press, Phase::move}) {
    finger(page, phase, middle - Point{90, 0}, 1);
    finger(page, phase, middle + Point{90, 0}, 2);
  }
  const app::Foil& foil = page.visit<app::ScratchVisit>().foil();
  EXPECT_TRUE(foil.has_spot(192, 192));
  EXPECT_FALSE(foil.has_spot(48, 192));
  EXPECT_FALSE(foil.has_spot(336, 192));
}

TEST(Gesture, TheBoardHoldsStillForAHintALossAndAFullDisk) {
  for (const ui::Viewport& view : {phone, {1366, 650}, {640, 360}}) {
    Disk disk;
    Headless page(disk, "#/new/expert", view);
    const app::Camera& camera = page.play().runner.camera;
    const Rect corner = camera.cell_rect({15, 29});
    page.move(Action::reveal, {8, 15});
    disk.full = true;
    for (int index = expert.size.cells() - 1; index >= 0 && !page.play().runner.over(); --index) {
      page.press('h');
      ASSERT_EQ(camera.cell_rect({15, 29}), corner);
      if (const auto subject = page.play().coach.subject()) {
        EXPECT_EQ(page.interface.node_at(camera.cell_rect(*subject).centre())->role, Role::grid);
      }
      page.move(Action::reveal, expert.size.cell(index));
    }
    page.draw();
    EXPECT_NE(page.find(Role::alert, "Not saving"), nullptr);
    EXPECT_NE(page.find(Role::heading, "You hit a mine"), nullptr);
    EXPECT_EQ(camera.cell_rect({15, 29}), corner);
  }
}

}  // namespace
}  // namespace uncover::testing
