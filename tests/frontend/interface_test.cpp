#include <gmock/gmock.h>

#include <algorithm>

#include "frontend/tour.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;
using ui::Role;

void fill_form(Headless& page, const std::string& name) {
  page.type("Board name", name);
  page.type("Email", "me@example.com");
}

TEST(Interface, GeneratesRenamesDeletesAndRestoresABoard) {
  Disk disk;
  Headless page(disk);
  fill_form(page, "a##b %s%n 地雷");
  page.click(Role::button, "Generate Board");
  EXPECT_EQ(page.title(), "a##b %s%n 地雷");
  EXPECT_NE(page.find(Role::text, "24 Dec 2026, 19:00"), nullptr);
  EXPECT_EQ(std::ranges::count(page.get(Role::grid, "Mines and numbers").cells->labels, "mine"), 40);

  page.click(Role::button, "Rename");
  page.type("New name", "Second");
  page.press(key_enter);
  EXPECT_EQ(page.title(), "Second");
  page.click(Role::button, "Delete");
  EXPECT_EQ(page.find(Role::link, "Second"), nullptr);
  page.click(Role::button, "Undo");
  EXPECT_NE(page.find(Role::link, "Second, me@example.com, 16×16 · 40 mines"), nullptr);
}

TEST(Interface, EachBadFieldGetsItsOwnMessageAndKeepsItsText) {
  Disk disk;
  Headless page(disk, "#/", phone);
  page.type("Email", "nobody");
  page.type("Mines", "999");
  page.click(Role::button, "Generate and Play");
  EXPECT_EQ(page.get(Role::field, "Board name").description, "Give the board a name.");
  EXPECT_THAT(page.get(Role::field, "Email").description, HasSubstr("\"nobody\""));
  EXPECT_THAT(page.get(Role::field, "Mines").description, HasSubstr("from 0 to 255, not \"999\""));
  EXPECT_EQ(page.get(Role::field, "Mines").value, "999");
  EXPECT_EQ(page.interface.ui().attention.focused, page.get(Role::field, "Board name").id);
  EXPECT_TRUE(page.app.library().records().empty());
}

TEST(Interface, TheDateFilterUsesLocalDays) {
  Disk disk;
  Headless page(disk, "#/boards");
  page.add("Christmas in London");
  page.type("Created from", "2026-12-25");
  EXPECT_NE(page.find(Role::heading, "No boards"), nullptr);
  page.type("Created from", "2026-12-24");
  page.type("Created until", "2026-12-24");
  EXPECT_NE(page.find(Role::heading, "1 board"), nullptr);
}

TEST(Interface, FiftyClicksBetweenTwoFramesAreFiftyMoves) {
  Disk disk;
  Headless page(disk, "#/new/expert");
  for (int index = 0; index < 50; ++index)
    page.click_at(page.play().runner.camera.cell_rect(expert.size.cell(index)).centre(), Button::right);
  page.draw();
  EXPECT_NE(page.find(Role::text, "Mines left: 49"), nullptr);
}

TEST(Interface, AnIdleScreenAsksForNoFramesAndRepaintsNoTiles) {
  Disk disk;
  Headless page(disk, "#/new/expert");
  page.draw();
  const int updates = page.texture_updates;
  page.host.run_for(10'000);
  EXPECT_FALSE(page.host.wants_frame);
  page.draw();
  EXPECT_EQ(page.texture_updates, updates);
}

TEST(Interface, AMoveRepaintsOnlyTheTileThatItIsOn) {
  Disk disk;
  Headless page(disk, "#/new/expert");
  for (const Cell cell : {Cell{0, 0}, {15, 28}}) {
    const int updates = page.texture_updates;
    page.move(Action::flag, cell);
    page.draw();
    EXPECT_EQ(page.texture_updates, updates + 1);
  }
}

TEST(Interface, AHintAWinAndItsReviewByKeyboardAlone) {
  Disk disk;
  Headless page(disk);
  page.play_on(small_board());
  page.draw();
  page.press(key_enter);
  for (int hints = 0; hints < 2; ++hints) {
    page.press('h');
    for (int steps = 0; page.find(Role::button, "Next step") != nullptr; ++steps) {
      ASSERT_LT(steps, 9);
      page.press('h');
    }
    page.press(' ');
  }
  ASSERT_NE(page.find(Role::heading, "You won!"), nullptr);
  page.press(key_tab);
  page.press(key_tab);
  page.press(key_enter);
  EXPECT_EQ(page.title(), "Review · Won");
}

TEST(Interface, EnterOnTheHintButtonGoesOnThroughTheProof) {
  Disk disk;
  Headless page(disk);
  page.play_on(small_board());
  page.move(Action::reveal, {});
  page.draw();
  for (int tabs = 0; page.interface.ui().attention.focused != page.get(Role::button, "Hint").id; ++tabs) {
    ASSERT_LT(tabs, 20);
    page.press(key_tab);
  }
  for (int presses = 0; presses < 9 && !page.play().runner.over(); ++presses) {
    page.press(key_enter);
    EXPECT_NE(page.play().runner.game()->status(), Status::lost);
  }
  EXPECT_EQ(page.play().runner.face({2, 3}), number_face(2));
}

TEST(Interface, ABoardThatTakesTimeToLoadGetsTheKeyboard) {
  Disk disk;
  Headless page(disk);
  page.host.jobs_held = true;
  page.go("#/daily");
  page.draw();
  page.host.jobs_held = false;
  page.draw();
  page.press(' ');
  EXPECT_TRUE(page.play().runner.game()->started());
}

TEST(Interface, ASecondFingerBesideTheBoardCancelsTheFirst) {
  Disk disk;
  Headless page(disk, "#/new/beginner", phone);
  const Point cell = page.play().runner.camera.cell_rect({4, 4}).centre();
  page.interface.pointer({Phase::press, cell, page.host.time, Button::left, true, 1});
  page.interface.pointer({Phase::press, {180, 4}, page.host.time, Button::left, true, 2});
  page.host.run_for(1000);
  page.interface.pointer({Phase::release, cell, page.host.time, Button::left, true, 1});
  EXPECT_TRUE(page.play().runner.game()->log().empty());
}

TEST(Interface, TheOverviewHidesNoCellForGoodAndLeadsBackToTheLastMove) {
  for (const char* route : {"#/new/700x700x90000", "#/new/700x9x1200"}) {
    Disk disk;
    Headless page(disk, route);
    app::Camera& camera = page.play().runner.camera;
    const Cell played{4, 123};
    page.move(Action::reveal, played);
    camera.pan({-1e6, 1e6});
    page.draw();
    const Rect map = page.get(Role::image, "Overview map").rect;
    for (int row = 0; row < 9; ++row) {
      EXPECT_EQ(page.interface.node_at(camera.cell_rect({row, 696}).centre())->role, Role::grid);
    }
    page.click_at({map.x + map.width * 0.19F, camera.board().height > 9 ? map.y + 3 : map.centre().y});
    EXPECT_EQ(camera.cell_at(camera.view().centre())->column, played.column);
  }
}

TEST(Interface, ExpertStaysWholeWhenItIsLostOnAShortPhone) {
  Disk disk;
  Headless page(disk, "#/new/expert", {360, 540, 2});
  for (int index = 0; !page.play().runner.over(); ++index) {
    ASSERT_LT(index, expert.size.cells());
    page.move(Action::reveal, expert.size.cell(index));
  }
  page.draw();
  EXPECT_FALSE(page.play().runner.camera.overflows());
}

TEST(Interface, TheLargestCellSizeIsASettingAndARestartKeepsTheZoom) {
  Disk disk;
  Headless page(disk, "#/new/beginner");
  page.app.settings.set(app::setting::largest_cell, 20);
  page.draw();
  EXPECT_EQ(page.play().runner.camera.cell_size(), 20);
  page.press('+');
  page.press('n');
  EXPECT_EQ(page.play().runner.camera.cell_size(), 28);
}

TEST(Interface, ABoardsPageOffersItsUnfinishedGame) {
  Disk disk;
  Headless page(disk);
  page.play_on(small_board());
  page.move(Action::reveal, {});
  const app::Id game = page.play().recorder.id;
  page.go(app::Route::to(app::Page::board, page.record().board).fragment());
  page.draw();
  page.click(Role::link, "Continue");
  EXPECT_EQ(page.play().recorder.id, game);
}

void expect_usable(const Headless& page) {
  for (const ui::Node& node : page.interface.frame().nodes) {
    if (!is_control(node.role)) continue;
    SCOPED_TRACE(page.host.address + " " + node.label);
    EXPECT_GE(std::min(node.rect.width, node.rect.height), 43.9F);
    EXPECT_GE(node.rect.x, 0);
    EXPECT_LE(node.rect.right(), page.view.width);
    EXPECT_LE(node.rect.bottom(), page.interface.frame().height);
    for (const ui::Node& other : page.interface.frame().nodes) {
      const bool covers = &other != &node && is_control(other.role) && other.fixed == node.fixed &&
                          other.rect.contains(node.rect.centre());
      EXPECT_FALSE(covers) << other.label;
    }
  }
}

TEST(Interface, EveryControlFitsAFingerAndTheWindow) {
  for (const ui::Viewport& view : {phone, {640, 360, 1}, {768, 1024, 1.5F}, {1920, 1080, 1}}) {
    SCOPED_TRACE(view.width);
    Disk disk;
    Headless page(disk, "#/", view);
    page.play_on(small_board());
    page.move(Action::reveal, {});
    page.play().hint();
    page.draw();
    expect_usable(page);
    page.move(Action::reveal, {2, 2});
    page.draw();
    expect_usable(page);
    const std::string game = records::to_hex(page.play().recorder.id);
    const std::string board = records::to_hex(page.record().board);
    for (const std::string& route :
         std::vector<std::string>{"", "boards", "board/" + board, "review/" + game, "new/expert", "new/200x200x9",
                                  "stats", "settings", "storage", "help", "scratch", "card"}) {
      page.go("#/" + route);
      page.draw();
      expect_usable(page);
    }
  }
}

}  // namespace
}  // namespace uncover::testing
