// What speed players ask of a game, and of its statistics.
#include <gmock/gmock.h>

#include "app/statistics/statistics_visit.hpp"
#include "frontend/bare_store.hpp"
#include "frontend/headless.hpp"

namespace uncover::testing {
namespace {

using app::Id;
using app::Kind;
using records::Measure;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ui::Role;
namespace setting = app::setting;

std::string all_text(const Headless& page) {
  std::string text;
  for (const ui::Node& node : page.interface.frame().nodes) text += node.label + '\n';
  return text;
}

TEST(SpeedPlay, CountersGiveNothingAwayUntilTheEndAndALossShowsThePace) {
  Disk disk;
  Headless page(disk);
  page.play_on(small_board());
  page.draw();
  EXPECT_EQ(page.find(Role::region, "Counters"), nullptr);
  page.app.settings.set(setting::live_counters, 1);
  page.play().runner.move({Action::reveal, {}}, page.host.time);
  const double start = page.host.time;
  page.move(Action::flag, {2, 2});
  page.draw();
  EXPECT_THAT(all_text(page), HasSubstr("Counters\nLeft clicks: 1\nRight clicks: 1\nChords: 0\nClicks: 2\n"));
  for (const char* secret : {"3BV", "Effective", "Correctness", "ZiNi", "Openings"})
    EXPECT_EQ(page.find(Role::text, secret), nullptr) << secret;

  page.host.time = start + 2000;
  page.move(Action::reveal, {1, 3});
  page.draw();
  page.host.run_for(500);
  page.draw();
  for (const char* text : {"3BV: 3", "Pace: 6.000 s", "Effective: 2", "Correctness: 67%", "on pace for 6.000 s"})
    EXPECT_THAT(all_text(page), HasSubstr(text));
}

TEST(SpeedPlay, CountersNeverCoverTheBoardOrMoveIt) {
  for (const ui::Viewport view : {ui::Viewport{360, 640}, {740, 360}, {800, 1000}, {1280, 800}}) {
    Disk disk;
    Headless page(disk, "#/", view);
    page.app.settings.set(setting::live_counters, 1);
    page.go("#/new/expert");
    page.draw();
    const Rect board = page.play().runner.camera.board_rect();
    page.move(Action::reveal, {8, 8});
    page.draw();
    const Rect counters = page.get(Role::region, "Counters").rect;
    EXPECT_TRUE(counters.right() <= board.x || counters.x >= board.right() || counters.bottom() <= board.y);
    EXPECT_TRUE(counters.x >= 0 && counters.right() <= view.width) << view.width;
    EXPECT_EQ(std::pair(page.play().runner.camera.board_rect().x, page.play().runner.camera.board_rect().y),
              std::pair(board.x, board.y));
  }
}

TEST(SpeedPlay, NothingInBareModeMakesARunAssisted) {
  Disk disk;
  Headless page(disk);
  page.app.settings.set(setting::bare_mode, 1);
  page.app.settings.set(setting::flag_obvious_mines, 1);
  page.play_on(small_board());
  page.move(Action::reveal, {});
  const Id id = page.play().recorder.id;
  for (const char32_t key : {'h', 'o', 'u', 'r'}) page.press(key);
  for (const char* label : {"Hint", "Undo"}) EXPECT_EQ(page.find(Role::button, label), nullptr) << label;
  EXPECT_EQ(page.find(Role::toggle, "Odds"), nullptr);
  page.finish(Status::lost);
  page.press('u');
  EXPECT_EQ(page.find(Role::button, "Undo"), nullptr);
  EXPECT_EQ(std::pair(page.play().recorder.id, page.record().summary.assisted), std::pair(id, false));
  page.click(Role::button, "Same mines again");
  EXPECT_FALSE(page.play().runner.game()->started());
}

TEST(SpeedPlay, TheSameMinesAgainAreAssistedAndSoIsGoingBackToTheFirstTry) {
  Disk disk;
  Headless page(disk, "#/new/expert");
  page.move(Action::reveal, {8, 8});
  const Picture opened = page.picture();
  const Id first = page.play().recorder.id;
  page.press('r');
  EXPECT_FALSE(page.play().runner.game()->started());
  EXPECT_EQ(page.app.library().games().size(), 1U);
  page.move(Action::reveal, {0, 0});
  EXPECT_EQ(page.picture(), opened);
  EXPECT_TRUE(page.record().summary.assisted);
  EXPECT_TRUE(page.app.library().facts(first)->given_up);
  EXPECT_THAT(page.host.address, ::testing::Not(HasSubstr("again")));

  page.go(app::Route::to(app::Page::game, first).fragment());
  page.move(Action::flag, {0, 0});
  EXPECT_TRUE(page.record().summary.assisted);
}

TEST(SpeedPlay, OnlyAClockInHundredthsAsksForFramesBetweenSeconds) {
  Disk disk;
  Headless page(disk, "#/new/expert", {.width = 1280, .height = 800, .reduced_motion = true});
  page.move(Action::reveal, {8, 8});
  for (const int fine : {0, 1}) {
    page.app.settings.set(setting::clock_hundredths, fine);
    page.draw();
    EXPECT_EQ(*page.interface.frame().redraw_at - page.host.time <= 10, fine == 1);
  }
}

TEST(SpeedPlay, ANameIsOptionalAndABadOneIsNotStored) {
  Disk disk;
  Headless page(disk, "#/settings");
  page.type("Your name", " Zoë ");
  page.type("Your name", std::string(101, 'x'));
  EXPECT_NE(page.find(Role::alert, "The name has 101 characters"), nullptr);
  EXPECT_EQ(Tab(disk).app.settings.text(setting::player_name), "Zoë");
  page.type("Your name", "");
  EXPECT_EQ(page.find(Role::alert, "The name"), nullptr);
  EXPECT_EQ(page.app.settings.text(setting::player_name), "");
}

/// A judged Expert win, under the next id.
void add_win(app::Store& store, records::GameSummary summary, bool used_flags) {
  const Id id = store.library().games().size() + 1;
  records::GameData game = finished_game(1, long_ago);
  game.summary = summary;
  game.summary.status = Status::won;
  game.summary.solved_bbbv = summary.bbbv;
  store.put({Kind::game, id}, encode(game));
  store.put(
      {Kind::judgement, id},
      encode(records::Judgement{
          .verdict = Verdict::won, .used_flags = used_flags, .left = summary.clicks, .zini = static_cast<int>(id)}));
}

TEST(SpeedStatistics, RecordsAreKeptWithAndWithoutFlagsAndKeepTheirMoves) {
  Disk disk;
  Headless page(disk);
  app::Store& store = page.app.store;
  add_win(store, {.time_ms = 90'000, .clicks = 160, .bbbv = 200}, true);
  add_win(store, {.time_ms = 50'000, .clicks = 250, .bbbv = 100}, true);
  add_win(store, {.time_ms = 80'000, .clicks = 250, .bbbv = 125}, false);
  add_win(store, {.time_ms = 10'000, .clicks = 100, .bbbv = 200, .paused = true}, false);
  for (int game = 0; game < 5; ++game) add_win(store, {.time_ms = 50'000, .clicks = 250, .bbbv = 100}, true);
  page.go("#/stats");
  page.draw();
  for (const auto& [label, game] : {std::pair("Time, With flags: 50.000 s", 2),
                                    {"3BV/s, With flags: 2.22", 1},
                                    {"Efficiency, With flags: 125%", 1},
                                    {"Time, No flags: 1:20.000", 3},
                                    {"Efficiency, No flags: 50%", 3}})
    EXPECT_EQ(page.get(Role::link, label).value, app::Route::to(app::Page::review, game).fragment());
  store.archive().drop_moves(page.host.now());
  for (const Id game : {1, 3, 4}) EXPECT_EQ(store.library().facts(game)->bytes > 0, game != 4) << game;
}

TEST(SpeedStatistics, AnyMeasureIsChartedAveragedAndSortedBy) {
  Disk disk;
  Headless page(disk);
  for (int game = 1; game <= 60; ++game)
    add_win(page.app.store, {.time_ms = 60'000 - game * 500, .clicks = 200 + game, .bbbv = 100}, true);
  page.go("#/stats");
  page.draw();
  EXPECT_THAT(all_text(page), HasSubstr("Last 5: 31.000 s\nLast 12: 32.750 s\nLast 100: –\n"));
  EXPECT_NE(page.find(Role::image, "Time, over your last 50 wins: first 54.500 s, latest 30.000 s"), nullptr);
  page.click(Role::radio, "All");
  page.click(Role::toggle, "More measures");
  page.click(Role::button, "ZiNi");
  EXPECT_NE(page.find(Role::image, "ZiNi, over your last 60 wins: first 1, latest 60"), nullptr);
  EXPECT_NE(page.find(Role::text, "Last 12: 54.5"), nullptr);

  auto& visit = page.visit<app::StatisticsVisit>();
  page.click(Role::on_off, "Oldest first");
  EXPECT_EQ(visit.history().front(), 1U);
  for (const auto& [measure, best] : {std::pair(Measure::time, 60U), {Measure::efficiency, 1U}, {Measure::zini, 60U}}) {
    visit.sort({measure});
    EXPECT_EQ(visit.history().front(), best);
    visit.sort({measure, /*reversed=*/true});
    EXPECT_EQ(visit.history().back(), best);
  }
  for (int measure = 0; measure < records::measure_count; ++measure) {
    visit.memory.charted = static_cast<Measure>(measure);
    page.draw();
    EXPECT_THAT(page.interface.cut_texts(), ::testing::IsEmpty());
  }
}

TEST(SpeedStatistics, ALongChartAveragesRunsAndOnlyWinsAreRanked) {
  records::Library library;
  for (const records::Record& game : finished_games(300)) library.merge(game);
  const app::Trend trend = app::trend_of(library, {records::Level::expert}, Measure::time, app::chart_lengths.back());
  EXPECT_EQ(std::tuple(trend.wins, trend.points.size(), trend.points.front(), trend.points.back()),
            std::tuple(200, 100U, 60'001.5, 60'298.5));
  EXPECT_EQ(trend.averages.back(), 60'225);
  EXPECT_THAT(app::sorted_by(Measure::time, true, library, {6, 5, 4, 3, 2}), ElementsAre(2, 4, 5, 6, 3));
}

}  // namespace
}  // namespace uncover::testing
