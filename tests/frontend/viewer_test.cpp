#include <gmock/gmock.h>

#include "app/core/position_route.hpp"
#include "app/replay/game_link.hpp"
#include "app/replay/review_visit.hpp"
#include "frontend/headless.hpp"
#include "frontend/sample_replays.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;
using ui::Role;

class Viewer : public ::testing::Test {
 protected:
  /// Won in 5 s: a pause of 3 s, a chord that does nothing, and a flag that no chord uses.
  void watch_a_win() {
    page.play_on(small_board());
    const auto at = [this, start = page.host.time](double time_ms, Action action, Cell cell) {
      page.host.run_for(start + time_ms - page.host.time);
      page.move(action, cell);
    };
    at(0, Action::reveal, {});
    at(3000, Action::reveal, {2, 3});
    at(3500, Action::chord, {0, 2});
    at(4200, Action::flag, {2, 2});
    at(5000, Action::reveal, {0, 3});
    review();
  }
  void review() {
    page.go(app::Route::to(app::Page::review, page.play().recorder.id).fragment());
    page.draw();
  }
  app::ReviewVisit& viewer() { return page.visit<app::ReviewVisit>(); }
  double time() { return viewer().projector.time_ms(); }
  /// A frame takes 10 ms more.
  void let_pass(double milliseconds) {
    page.host.run_for(milliseconds - 10);
    page.draw();
  }
  bool says(std::string_view text, Role role = Role::text) { return page.find(role, text) != nullptr; }
  void touch(PointerEvent::Phase phase, Point at) {
    page.controls.pointer({.phase = phase, .at = at, .time = page.host.time, .touch = true});
    page.draw();
  }

  Disk disk;
  Headless page{disk};
};

TEST_F(Viewer, PlaysPausesAndStopsAtTheEnd) {
  watch_a_win();
  page.click(Role::button, "Play");
  EXPECT_TRUE(says("Clicks: 0"));
  let_pass(3500);
  EXPECT_TRUE(says("Clicks: 2"));
  EXPECT_TRUE(says("3BV: 2/3"));
  page.press(' ');
  const double paused_at = time();
  let_pass(1000);
  EXPECT_EQ(time(), paused_at);
  page.press('p');
  let_pass(9000);
  EXPECT_TRUE(says("Time: 5.000"));
  EXPECT_TRUE(says("Play", Role::button));
}

TEST_F(Viewer, RunsFromAQuarterToEightTimesTheSpeed) {
  watch_a_win();
  for (const auto& [key, passed] : {std::pair('s', 25), {'f', 800}}) {
    for (int presses = 0; presses < 9; ++presses) page.press(key);
    page.press(key_home);
    page.press(' ');
    const double before = time();
    let_pass(100);
    EXPECT_EQ(time() - before, passed);
  }
}

TEST_F(Viewer, ShowsBeforeTheReviewHasCome) {
  page.play_on(small_board());
  page.move(Action::reveal, {});
  page.move(Action::reveal, {1, 3});
  page.host.jobs_held = true;
  review();
  EXPECT_TRUE(says("Move 2 of 2", Role::heading));
  EXPECT_TRUE(page.get(Role::button, "Next guess").disabled);
  page.host.jobs_held = false;
  page.draw();
  EXPECT_TRUE(says("Move 2 of 2 · Needless guess", Role::heading));
  EXPECT_FALSE(page.get(Role::button, "Next guess").disabled);
}

TEST_F(Viewer, PlaysABoardThatIsTooLargeToJudge) {
  page.app.settings.set(app::setting::no_guess, 0);
  page.go("#/new/300x300x20000");
  page.move(Action::reveal, {});
  page.finish(Status::lost);
  review();
  EXPECT_TRUE(says("The moves are not judged."));
  page.press(key_home);
  EXPECT_EQ(viewer().projector.face({}), Face::covered);
  page.press(key_right);
  EXPECT_EQ(viewer().projector.face({}), Face::zero);
}

TEST_F(Viewer, AFingerScrubsByTimeAndMoreFinelyAwayFromTheLine) {
  watch_a_win();
  const Rect track = ui::slider_track(page.get(Role::slider, "Move").rect);
  const auto along = [&](float share, float up = 0) {
    return Point{track.x + share * track.width, track.centre().y - up};
  };
  page.host.time += 500;
  touch(Phase::press, along(0.1F));
  touch(Phase::move, along(0.5F));
  EXPECT_NEAR(time(), 2500, 1);
  touch(Phase::move, along(0.7F, 152));
  touch(Phase::release, along(0.7F, 152));
  EXPECT_NEAR(time(), 2600, 1);
  page.press('.');
  EXPECT_TRUE(says("Move 2 of 3", Role::heading));
}

TEST_F(Viewer, ShowsTheLongestPauseWithItsProof) {
  watch_a_win();
  page.click(Role::radio, "Pauses");
  page.draw();
  EXPECT_TRUE(says("Pause 1 of 4 · 3.000", Role::heading));
  EXPECT_TRUE(says("This was there to be seen."));
  ASSERT_FALSE(viewer().proof().steps.empty());
  EXPECT_THAT(viewer().proof().steps.back().safe, ::testing::Contains(Cell{2, 3}));
  page.click(Role::button, "Next pause");
  EXPECT_TRUE(says("Pause 2 of 4 · 0.800", Role::heading));
}

TEST_F(Viewer, SaysWhyEachClickWasWasted) {
  watch_a_win();
  page.press('3');
  EXPECT_TRUE(says("1 of 2 · Too few flags", Role::heading));
  page.press('n');
  EXPECT_TRUE(says("2 of 2 · Unused flag", Role::heading));
  page.press('n');
  EXPECT_TRUE(says("1 of 2", Role::heading));
}

TEST_F(Viewer, FollowsZinisLineToItsEndBesideAShorterGame) {
  page.play_on(small_board());
  page.move(Action::reveal, {});
  page.move(Action::reveal, {1, 3});
  review();
  page.press('4');
  page.draw();
  const app::Projector& line = viewer().zini()->board;
  ASSERT_EQ(line.clicks(), replay::zini(*layout_of(small_board())));
  for (int made = 0; made < line.clicks(); ++made) {
    EXPECT_EQ(line.clicks_made(), made);
    page.click(Role::button, "Next click");
  }
  EXPECT_EQ(line.playback()->status(), Status::won);
  EXPECT_TRUE(page.get(Role::button, "Next click").disabled);
  page.click(Role::button, "Previous click");
  EXPECT_EQ(line.clicks_made(), line.clicks() - 1);
}

TEST_F(Viewer, TheOddsFollowTheMoment) {
  watch_a_win();
  page.press('o');
  viewer().go_to(1);
  page.draw();
  EXPECT_THAT(page.get(Role::grid, "").cells->labels, ::testing::Contains("covered, 100% mine"));
}

TEST_F(Viewer, AnyMomentOpensOnTheAnalysisBoard) {
  watch_a_win();
  viewer().seek(3200);
  const std::string address = app::route_of(viewer().playback().position()).fragment();
  page.click(Role::button, "Analyse this position");
  EXPECT_EQ(page.host.address, address);
  EXPECT_FALSE(page.app.visit().problem());
}

TEST_F(Viewer, AnExportNamesTheLevelAndTheTimeAndHoldsThePlayerAndTheDate) {
  page.app.settings.set_text(app::setting::player_name, "Zoë");
  watch_a_win();
  for (const auto& [button, name] : {std::pair("EVF", "4x3x2-5.000s.evf"), {"Export replay", "4x3x2-5.000s.rawvf"}}) {
    page.click(Role::button, button);
    EXPECT_EQ(page.host.saved_files.back().first, name);
    const replay::Recording recording = *formats::read(page.host.last_file())->recording;
    EXPECT_EQ(recording.credits.player, "Zoë");
    EXPECT_EQ(*recording.credits.date_ms / 1000, viewer().footage.own()->started / 1000);
    EXPECT_EQ(replay::summarise(recording)->counters.time_ms, 5000);
  }
  EXPECT_EQ(app::replay_file_stem(expert, Status::lost, 48'050), "expert-lost-48.050s");
}

TEST_F(Viewer, ALinkPlaysTheGameForAFriendWhoThenKnowsItsMines) {
  watch_a_win();
  page.click(Role::button, "Share replay");
  Disk theirs;
  Tab other(theirs);
  other.open_file("", "Look: " + page.host.clipboard + "\n");
  other.settle();
  const auto& watched = other.visit<app::ReviewVisit>();
  EXPECT_TRUE(watched.projector.playing());
  EXPECT_THAT(watched.playback().log(), ::testing::ElementsAreArray(viewer().playback().log()));
  EXPECT_TRUE(other.app.library().games().empty());
  EXPECT_TRUE(other.app.library().knows(app::pack_layout(*layout_of(small_board())), 0));

  other.go(other.host.address.substr(0, other.host.address.size() - 3));
  EXPECT_THAT(other.app.visit().problem().value().text, HasSubstr("link"));
}

TEST(GameLink, HoldsAnExpertGameAndRefusesOneThatIsTooLong) {
  replay::Playback playback = *replay::Playback::of(sample_recording());
  playback.advance();
  app::LinkedGame game{playback.layout(), {playback.log().begin(), playback.log().end()}, "Ada"};
  const Result<app::LinkedGame> read = app::read_game_link(app::route_to_watch(game)->argument);
  EXPECT_EQ(read->log, game.log);
  EXPECT_EQ(read->player, "Ada");
  game.log.insert(game.log.begin(), 2000, {Action::flag, {5, 5}});
  EXPECT_THAT(app::route_to_watch(game).error().message, HasSubstr("too long"));
}

}  // namespace
}  // namespace uncover::testing
