// Sound, haptics, animations and the optional aids.
#include <gmock/gmock.h>

#include "app/game/aids.hpp"
#include "app/scratch/scratch_visit.hpp"
#include "frontend/canvas.hpp"
#include "frontend/headless.hpp"

namespace uncover::testing {
namespace {

using app::Cue;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
namespace setting = app::setting;

app::Signal signal_of(Cue cue) {
  Disk disk;
  Tab tab(disk);
  app::play_cue(tab.app.services(), cue);
  return tab.host.signals.at(0);
}

/// What has sounded since this was last asked.
std::vector<Cue> heard(Tab& tab) {
  std::vector<Cue> cues;
  for (const app::Signal& signal : std::exchange(tab.host.signals, {})) {
    for (std::size_t cue = 0; cue < app::cue_count; ++cue) {
      if (std::ranges::equal(signal.sound, signal_of(static_cast<Cue>(cue)).sound))
        cues.push_back(static_cast<Cue>(cue));
    }
  }
  return cues;
}

TEST(Sound, EachIsShortAndQuietAndHasNoClickAtItsEnds) {
  for (std::size_t cue = 0; cue < app::cue_count; ++cue) {
    SCOPED_TRACE(cue);
    const auto [sound, vibration] = signal_of(static_cast<Cue>(cue));
    ASSERT_THAT(sound.size(), ::testing::AllOf(::testing::Gt(0), ::testing::Lt(app::Signal::sample_rate * 0.8)));
    EXPECT_THAT(sound, ::testing::Each(::testing::FloatNear(0, 0.25F)));
    EXPECT_GT(std::ranges::max(sound), 0.02F);
    EXPECT_NEAR(sound.front(), 0, 0.001);
    EXPECT_NEAR(sound.back(), 0, 0.001);
    EXPECT_EQ(vibration.size() % 2, 1U);
  }
}

TEST(Sound, EachMoveHasItsOwnAndAWastedOneHasNone) {
  Disk disk;
  Tab tab(disk);
  tab.play_on({"S....", "...*.", "..*.."});
  tab.move(Action::reveal, {});
  tab.move(Action::reveal, {});
  tab.move(Action::flag, {});
  tab.move(Action::chord, {0, 2});
  EXPECT_THAT(heard(tab), ElementsAre(Cue::flood));
  for (int times = 0; times < 3; ++times) tab.move(Action::flag, {1, 3});
  tab.move(Action::chord, {0, 2});
  tab.move(Action::reveal, {2, 3});
  tab.move(Action::reveal, {2, 2});
  EXPECT_THAT(heard(tab), ElementsAre(Cue::flag, Cue::unflag, Cue::flag, Cue::chord, Cue::open, Cue::loss));

  tab.play_on(small_board());
  for (const Cell cell : {Cell{}, Cell{0, 3}, Cell{2, 3}}) tab.move(Action::reveal, cell);
  EXPECT_THAT(heard(tab), ElementsAre(Cue::flood, Cue::open, Cue::win));
}

TEST(Sound, ReplayingALogMakesNone) {
  Disk disk;
  Tab first(disk);
  first.play_on(small_board());
  first.move(Action::reveal, {});
  first.move(Action::reveal, {1, 3});
  Tab second(disk, first.host.address);
  ASSERT_TRUE(second.play().runner.over());
  second.play().undo();
  second.settle();
  ASSERT_TRUE(second.play().runner.takes_moves());
  EXPECT_THAT(second.host.signals, IsEmpty());
}

TEST(Sound, SoundAndHapticsEachHaveASetting) {
  for (const bool sound : {false, true}) {
    for (const bool haptics : {false, true}) {
      Disk disk;
      Headless page(disk);
      page.app.settings.set(setting::sound, sound ? 1 : 0);
      page.app.settings.set(setting::haptics, haptics ? 1 : 0);
      page.play_on(small_board());
      page.draw();
      app::Runner& runner = page.play().runner;
      runner.input.pointer({.phase = PointerEvent::Phase::press,
                            .at = runner.camera.cell_rect({1, 3}).centre(),
                            .time = page.host.time,
                            .touch = true});
      page.host.run_for(1000);
      ASSERT_EQ(runner.face({1, 3}), Face::flag);
      const auto& signals = page.host.signals;
      EXPECT_EQ(std::ranges::any_of(signals, [](const auto& each) { return !each.sound.empty(); }), sound);
      EXPECT_EQ(std::ranges::any_of(signals, [](const auto& each) { return !each.vibration.empty(); }), haptics);
    }
  }
}

TEST(Sound, TheFoilRustlesOnlyWhileItComesOff) {
  Disk disk;
  Tab tab(disk, "#/scratch");
  auto& card = tab.visit<app::ScratchVisit>();
  card.buy();
  tab.settle();
  EXPECT_THAT(heard(tab), IsEmpty());
  card.rub({0.5F, 0.5F}, 0);
  card.rub({0.6F, 0.5F}, 0);
  EXPECT_THAT(heard(tab), ElementsAre(Cue::foil));
  tab.host.run_for(500);
  card.rub({0.6F, 0.5F}, 0);
  EXPECT_THAT(heard(tab), IsEmpty());
}

Picture wide_board() { return {"S..........*", "...........*", "............", "*.........*.", "..........*."}; }

/// The pixels of a cell, as the screen shows it now.
std::vector<ui::Colour> shown(Headless& page, Cell cell) {
  page.draw();
  const ui::Image screen = paint(*ImGui::GetDrawData(), page.interface.ui().theme().page);
  const Rect rect = page.play().runner.camera.cell_rect(cell);
  ui::Image part(static_cast<int>(rect.width), static_cast<int>(rect.height));
  part.copy(screen, -static_cast<int>(rect.x), -static_cast<int>(rect.y));
  return part.pixels;
}

bool looks_covered(Headless& page, Cell cell) {
  const std::vector<ui::Colour> pixels = shown(page, cell);
  return std::ranges::count(pixels, page.interface.ui().theme().cover) > std::ssize(pixels) / 2;
}

struct Effects : ::testing::Test {
  void start() {
    page.play_on(wide_board());
    page.draw();
    page.move(Action::reveal, {});
  }
  void rest() {
    page.draw();
    page.host.run_for(2000);
    page.draw();
  }
  bool animating() {
    page.draw();
    return page.host.wants_frame;
  }

  Disk disk;
  Headless page{disk, "#/", {800, 600}};
};

TEST_F(Effects, AFloodSpreadsOverABoardThatAlreadyTakesMoves) {
  start();
  EXPECT_FALSE(looks_covered(page, {1, 1}));
  EXPECT_TRUE(looks_covered(page, {0, 10}));
  page.move(Action::reveal, {2, 11});
  EXPECT_TRUE(is_number(page.play().runner.face({2, 11})));
  rest();
  EXPECT_FALSE(looks_covered(page, {0, 10}));
  EXPECT_FALSE(animating());
}

TEST_F(Effects, AFlagDrops) {
  start();
  rest();
  page.move(Action::flag, {3, 10});
  const auto falling = shown(page, {3, 10});
  EXPECT_TRUE(animating());
  rest();
  EXPECT_TRUE(shown(page, {3, 10}) != falling);
  EXPECT_FALSE(animating());
}

TEST_F(Effects, ALossShowsItsMinesOutward) {
  start();
  rest();
  page.move(Action::reveal, {0, 11});
  page.host.run_for(200);
  EXPECT_FALSE(looks_covered(page, {1, 11}));
  EXPECT_TRUE(looks_covered(page, {3, 0}));
  rest();
  EXPECT_FALSE(looks_covered(page, {3, 0}));
  EXPECT_FALSE(animating());
}

TEST_F(Effects, NothingMovesWithReducedMotion) {
  page.view.reduced_motion = true;
  start();
  EXPECT_FALSE(animating());
  page.move(Action::flag, {3, 10});
  EXPECT_FALSE(animating());
  page.move(Action::reveal, {0, 11});
  EXPECT_FALSE(looks_covered(page, {3, 0}));
  EXPECT_FALSE(animating());
}

TEST(Aids, OnlyANumberThatIsDoneIsDimmed) {
  Disk disk;
  Headless page(disk, "#/", {.width = 800, .height = 600, .reduced_motion = true});
  page.play_on(small_board());
  page.move(Action::reveal, {});
  page.move(Action::flag, {2, 2});
  const auto done = shown(page, {2, 1});
  const auto unfinished = shown(page, {1, 2});
  page.app.settings.set(setting::dim_done_numbers, 1);
  EXPECT_TRUE(shown(page, {2, 1}) != done);
  EXPECT_TRUE(shown(page, {1, 2}) == unfinished);
  page.move(Action::flag, {2, 2});
  EXPECT_TRUE(shown(page, {2, 1}) == done);
  EXPECT_FALSE(page.record().summary.assisted);
}

TEST(Aids, ObviousMinesAreFlaggedAsAssistance) {
  Disk disk;
  Tab tab(disk);
  tab.app.settings.set(setting::flag_obvious_mines, 1);
  tab.play_on(small_board());
  tab.move(Action::reveal, {});
  EXPECT_THAT(tab.picture(), ElementsAre("001.", "012.", "01F."));
  EXPECT_TRUE(tab.record().summary.assisted);
  EXPECT_EQ(Tab(disk, tab.host.address).picture(), tab.picture());
}

TEST(Aids, AWrongFlagLeadsToNoOther) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(small_board());
  tab.move(Action::flag, {0, 3});
  tab.move(Action::reveal, {});
  EXPECT_THAT(app::obvious_mines(*tab.play().runner.game(), {}, 8), ElementsAre(Cell{2, 2}));
  EXPECT_FALSE(tab.record().summary.assisted);
}

TEST(Aids, UndoTakesBackAMoveWithTheFlagsThatItBrought) {
  Disk disk;
  Tab tab(disk);
  tab.app.settings.set(setting::flag_obvious_mines, 1);
  tab.play_on({"S....", "...*.", "..*.."});
  tab.move(Action::reveal, {});
  const Picture before = tab.picture();
  tab.move(Action::reveal, {0, 3});
  ASSERT_EQ(tab.play().runner.face({1, 3}), Face::flag);
  Tab reloaded(disk, tab.host.address);
  reloaded.play().undo();
  reloaded.settle();
  EXPECT_EQ(reloaded.picture(), before);
}

TEST(Aids, TheClockIsHiddenUntilTheGameIsOver) {
  Disk disk;
  Headless page(disk, "#/", {.reduced_motion = true});
  page.app.settings.set(setting::hide_clock, 1);
  page.play_on(small_board());
  page.move(Action::reveal, {});
  page.host.run_for(5000);
  page.draw();
  EXPECT_EQ(page.get(ui::Role::timer, "").label, "Time: hidden");
  EXPECT_FALSE(page.interface.frame().redraw_at);
  page.move(Action::reveal, {1, 3});
  page.draw();
  EXPECT_THAT(page.get(ui::Role::timer, "").label, ::testing::StartsWith("Time: 5.0"));
}

}  // namespace
}  // namespace uncover::testing
