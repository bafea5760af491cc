#include <gmock/gmock.h>

#include "app/text/words.hpp"
#include "frontend/tab.hpp"
#include "records/query/statistics.hpp"
#include "solver/wording.hpp"
#include "uncover/formats.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(Play, AGameResumesInAnotherTabWithItsTime) {
  Disk disk;
  Tab first(disk, "#/new/expert");
  first.move(Action::reveal, {8, 15});
  first.host.run_for(2490);
  first.move(Action::flag, {0, 0});
  ASSERT_THAT(first.host.address, StartsWith("#/game/"));

  Tab second(disk, first.host.address);
  EXPECT_EQ(second.picture(), first.picture());
  EXPECT_EQ(second.record().summary.time_ms, 2500);
}

TEST(Play, TheClockStopsWhileHiddenAndAPausedGameSetsNoBestTime) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(small_board());
  tab.move(Action::reveal, {});
  tab.app.hidden();
  tab.host.run_for(60'000);
  tab.move(Action::reveal, {0, 3});
  EXPECT_EQ(tab.picture()[0], "001.");
  tab.play().runner.unpause();
  tab.move(Action::reveal, {0, 3});
  tab.move(Action::reveal, {2, 3});
  EXPECT_EQ(tab.record().summary, (records::GameSummary{Status::won, 20, 3, 10, 3, 3, false, true}));
}

TEST(Play, ClicksMadeWhileTheBoardIsDealtAreKeptInOrder) {
  Disk disk;
  Tab tab(disk);
  tab.app.settings.set(app::setting::no_guess, 1);
  tab.go("#/new/expert");
  tab.host.jobs_held = true;
  tab.move(Action::reveal, {3, 3});
  tab.move(Action::flag, {15, 29});
  EXPECT_TRUE(tab.play().dealer.dealing_since());
  tab.host.jobs_held = false;
  tab.settle();
  const auto log = tab.play().runner.game()->log();
  EXPECT_EQ(std::vector(log.begin(), log.end()),
            (std::vector<Event>{{Action::reveal, {3, 3}, 0}, {Action::flag, {15, 29}, 10}}));
  EXPECT_EQ(tab.play().outcome.grade()->fairness, Fairness::no_guess);
}

TEST(Play, NoGuessNeverFallsBackSilently) {
  Disk disk;
  Tab tab(disk);
  tab.app.settings.set(app::setting::no_guess, 1);
  tab.go("#/new/300x300x9000");
  tab.move(Action::reveal, {5, 5});
  EXPECT_TRUE(tab.play().dealer.failure());
  EXPECT_FALSE(tab.play().runner.game()->started());
  tab.play().deal_again(/*no_guess=*/false);
  tab.settle();
  EXPECT_EQ(tab.play().runner.face({5, 5}), Face::zero);
  EXPECT_EQ(tab.record().mode, records::Mode::classic);
}

TEST(Play, UndoAfterALossForksAnAssistedGameAndTheLossStands) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(small_board());
  tab.move(Action::reveal, {});
  tab.move(Action::reveal, {2, 2});
  const app::Id lost = tab.play().recorder.id;
  EXPECT_EQ(tab.play().outcome.loss()->verdict, Verdict::mistake);
  tab.play().undo();
  tab.settle();
  EXPECT_EQ(tab.picture(), (Picture{"001.", "012.", "01.."}));
  EXPECT_TRUE(tab.record().summary.assisted);
  EXPECT_EQ(tab.app.library().game(lost)->summary.status, Status::lost);
  EXPECT_EQ(tab.app.library().games().size(), 2U);
}

TEST(Play, UndoInAnUnfinishedGameSkipsWastedMovesAndLeavesOneGame) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(small_board());
  for (const Cell cell : {Cell{}, {0, 3}, {0, 3}}) tab.move(Action::reveal, cell);
  tab.play().undo();
  EXPECT_EQ(tab.picture()[0], "001.");
  tab.move(Action::flag, {2, 2});
  EXPECT_EQ(tab.app.library().games().size(), 1U);
}

TEST(Play, HintsOddsAndKnownMinesMakeAGameAssisted) {
  for (const auto help : {&app::GameVisit::hint, &app::GameVisit::toggle_odds}) {
    Disk disk;
    Tab tab(disk);
    tab.play_on(small_board());
    tab.move(Action::reveal, {});
    EXPECT_FALSE(tab.record().summary.assisted);
    (tab.play().*help)();
    EXPECT_TRUE(tab.record().summary.assisted);

    tab.play_on(small_board());
    tab.move(Action::reveal, {});
    EXPECT_TRUE(tab.record().summary.assisted);
  }
}

TEST(Play, AHintBeginsAfterTheStepsThatOnlyProveFlags) {
  Disk disk;
  Tab tab(disk);
  tab.play_on({"S...", "....", "..*.", "...*"});
  tab.move(Action::reveal, {});
  const auto ask = [&] {
    tab.play().coach.dismiss_hint();
    tab.play().hint();
    tab.settle();
    return tab.play().coach.proof();
  };
  const app::ProofWalk unflagged = ask();
  ASSERT_EQ(unflagged.steps.size(), 2U);
  EXPECT_EQ(unflagged.at, 0);

  for (const Cell mine : unflagged.steps.front().mines) tab.move(Action::flag, mine);
  const app::ProofWalk flagged = ask();
  EXPECT_EQ(flagged.steps, unflagged.steps);
  EXPECT_EQ(flagged.at, 1);
}

TEST(Play, MinesSeenHalfwayOrOnADeletedBoardStillCount) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(small_board());
  tab.move(Action::reveal, {});
  const app::Id board = tab.record().board;
  app::mark_shown(tab.app.services(), board);
  tab.move(Action::flag, {2, 2});
  EXPECT_TRUE(tab.record().summary.assisted);

  const app::Id game = tab.play().recorder.id;
  tab.go("#/");
  app::delete_with_undo(tab.app.services(), {app::Kind::game, game}, "it");
  app::delete_with_undo(tab.app.services(), {app::Kind::board, board}, "it");
  tab.play_on(small_board());
  tab.move(Action::reveal, {});
  EXPECT_TRUE(tab.record().summary.assisted);
}

TEST(Play, AHintTakenInAnotherTabCounts) {
  Disk disk;
  Tab one(disk, "#/new/expert");
  one.move(Action::reveal, {8, 15});
  Tab other(disk, one.host.address);
  one.play().hint();
  one.settle();
  other.app.store.sync();
  other.settle();
  other.move(Action::flag, {0, 0});
  EXPECT_TRUE(other.record().summary.assisted);
}

TEST(Play, AGameThatLoadsInAHiddenTabIsPaused) {
  Disk disk;
  Tab tab(disk, "#/new/expert");
  tab.move(Action::reveal, {8, 15});
  tab.host.hidden = true;
  tab.go(std::string(tab.host.address));
  EXPECT_TRUE(tab.play().runner.paused());
}

TEST(Play, TheDailyBoardDependsOnTheDayAlone) {
  Disk here;
  Disk elsewhere{.random = Random(99)};
  Tab one(here, "#/daily");
  Tab other(elsewhere, "#/daily");
  EXPECT_EQ(one.record().layout, other.record().layout);
  one.host.run_for(24 * 3600 * 1000);
  one.go("#/daily");
  EXPECT_NE(one.record().layout, other.record().layout);
}

TEST(Play, TheDailyAddressLeadsBackToTheAttemptThatCounts) {
  Disk disk;
  Tab tab(disk, "#/daily");
  tab.move(Action::reveal, {});
  const app::Id attempt = tab.play().recorder.id;
  tab.play().restart();
  EXPECT_EQ(tab.record().mode, records::Mode::no_guess);
  tab.go("#/daily");
  EXPECT_EQ(tab.play().recorder.id, attempt);
}

TEST(Play, GamesGivenUpAreNotOfferedAgainButTheLastCanBeResumed) {
  Disk disk;
  Tab tab(disk);
  tab.app.settings.set(app::setting::no_guess, 0);
  tab.go("#/new/expert");
  app::Id last = 0;
  for (int game = 0; game < 3; ++game) {
    tab.move(Action::reveal, {8, 15});
    last = tab.play().recorder.id;
    tab.play().restart();
  }
  EXPECT_EQ(tab.app.library().game_to_continue(), nullptr);
  EXPECT_EQ(records::statistics(tab.app.library(), {records::Level::expert}).games, std::vector{last});

  tab.go(app::Route::to(app::Page::game, last).fragment());
  tab.move(Action::flag, {0, 0});
  EXPECT_EQ(tab.app.library().game_to_continue(), tab.app.library().latest_version(last));
  EXPECT_TRUE(tab.record().summary.paused);
}

TEST(Play, DealingAHugeBoardCanBeCancelled) {
  Disk disk;
  Tab tab(disk, "#/new/3000x3000x900000");
  tab.play().runner.move({Action::reveal, {5, 5}}, tab.host.time);
  EXPECT_TRUE(tab.play().dealer.dealing_since());
  EXPECT_GT(tab.play().dealer.progress(), 0);
  tab.play().cancel_deal();
  tab.settle();
  EXPECT_EQ(tab.play().runner.game()->layout(), nullptr);
}

TEST(Play, AHintFollowsTheFlagsAndNeverAimsTheKeyboardAtAMine) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(small_board());
  tab.move(Action::reveal, {});
  tab.move(Action::flag, {2, 3});
  app::GameVisit& play = tab.play();
  for (int steps = 0; !play.coach.shows_as_safe({2, 3}); ++steps) {
    ASSERT_LT(steps, 9);
    play.hint();
    tab.settle();
    EXPECT_FALSE((*play.runner.game()->layout())[play.runner.input.cursor()].is_mine());
  }
  EXPECT_EQ(play.coach.hint()->wrong_flags.size(), 1U);

  play.set_flag_mode(true);
  play.runner.input.tap({2, 3}, tab.host.time);
  EXPECT_TRUE(play.coach.hint()->wrong_flags.empty());
  play.runner.input.tap({2, 3}, tab.host.time);
  EXPECT_EQ(play.runner.face({2, 3}), number_face(2));
}

TEST(Words, AStepNamesItsNumbersAsATurnedBoardShowsThem) {
  const Step step = hint(formats::read_position("5x2x3\n11HHH\nHHHHH\n").value())->steps.front();
  EXPECT_THAT(solver::step_text(step, language(), false), ::testing::MatchesRegex("The left 1 .* the right 1\\. .*"));
  EXPECT_THAT(solver::step_text(step, language(), true), ::testing::MatchesRegex("The upper 1 .* the lower 1\\. .*"));
}

TEST(Play, ABadRouteNamesTheValueAndTheLimit) {
  Disk disk;
  EXPECT_THAT(Tab(disk, "#/new/5x5x25").app.visit().problem().value().text, HasSubstr("from 0 to 24, not \"25\""));
  EXPECT_THAT(Tab(disk, "#/game/00000000000000ff").app.visit().problem().value().text, HasSubstr("no such game"));
}

TEST(Words, OnlyCertaintyIsZeroOrAHundredPercent) {
  EXPECT_EQ(app::percent_text(0), "0%");
  EXPECT_EQ(app::percent_text(1e-9), "<1%");
  EXPECT_EQ(app::percent_text(1 - 1e-9), ">99%");
  EXPECT_EQ(app::percent_text(1), "100%");
}

TEST(Route, KeepsAnyTextInItsQuery) {
  const app::Route route = app::Route{app::Page::boards}.with("q", "a&b=%41 #?地");
  EXPECT_EQ(app::Route::parse(route.fragment()), route);
  EXPECT_EQ(app::Route::parse("").page, app::Page::home);
  EXPECT_EQ(app::Route::parse("#/nowhere").page, app::Page::unknown);
}

}  // namespace
}  // namespace uncover::testing
