// Judging in the background: when it works, what it stores, and what that costs.
#include <gmock/gmock.h>

#include "app/statistics/statistics_visit.hpp"
#include "app/storage/bin.hpp"
#include "frontend/bare_store.hpp"
#include "frontend/headless.hpp"
#include "records/query/mistakes.hpp"
#include "records/text/calendar.hpp"

namespace uncover::testing {
namespace {

using app::Id;
using app::Kind;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ui::Role;

/// The first reveal shows 1 2 1 under a row of three, whose middle cell is safe.
Picture one_two_one() { return {"*.*", "...", "S.."}; }

/// Lost on the 1-2-1. Wasted clicks make it as large as a long game, and it is quick to judge.
records::Record padded_loss(int number) {
  const auto layout = layout_of(one_two_one());
  std::vector<Event> log{{Action::reveal, {2, 0}}};
  for (int click = 1; click <= 100; ++click) log.push_back({Action::reveal, {2, 0}, std::int64_t{click} << 28});
  log.push_back({Action::reveal, {0, 0}, log.back().time_ms});
  const std::int64_t time = long_ago + number * records::ms_per_minute;
  const records::GameData game{.started = time,
                               .updated = time,
                               .layout = app::pack_layout(*layout),
                               .summary = {Status::lost, log.back().time_ms, static_cast<int>(log.size())},
                               .log = records::encode_log(log, layout->size())};
  return {{Kind::game, static_cast<Id>(number)}, time, false, encode(game)};
}

/// Enough for a volume, which has all but the latest 20.
constexpr int old_games = 620;

Disk long_history() {
  static const Disk stored = [] {
    std::vector<records::Record> games;
    for (int number = 1; number <= old_games; ++number) games.push_back(padded_loss(number));
    Disk disk = version_1_disk(games);
    BareStore(disk).settle();
    return disk;
  }();
  return stored;
}

void lose_on_the_pattern(Tab& tab) {
  tab.play_on(one_two_one());
  tab.move(Action::reveal, {2, 0});
  tab.move(Action::reveal, {0, 0});
}

/// As a frame would, and then for longer than the judge needs.
void rest(Tab& tab) {
  tab.app.arrive();
  tab.host.run_for(2000);
}

std::size_t judged_games(const records::Library& library) {
  return std::ranges::count_if(library.games(), [&](const auto* game) { return library.judgement(*game) != nullptr; });
}

TEST(Judge, StoresTheVerdictTheClicksAndThePatternMissed) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(one_two_one());
  tab.move(Action::reveal, {2, 0});
  tab.move(Action::flag, {0, 2});
  tab.move(Action::chord, {1, 1});
  tab.move(Action::reveal, {0, 0});
  const Id id = tab.play().recorder.id;
  rest(tab);

  Tab later(disk);
  rest(later);
  EXPECT_EQ(later.host.background_jobs, 0);
  const records::Library& library = later.app.library();
  const records::Judgement& judgement = *library.judgement(*library.facts(id));
  EXPECT_EQ(judgement.verdict, Verdict::mistake);
  EXPECT_TRUE(judgement.used_flags);
  EXPECT_EQ(std::tuple(judgement.left, judgement.right, judgement.chords, judgement.effective), std::tuple(2, 1, 1, 2));
  EXPECT_EQ(std::tuple(judgement.openings, judgement.islands, judgement.zini), std::tuple(1, 1, 2));
  EXPECT_THAT(judgement.mistakes, ElementsAre(records::Mistake{3, Pattern::one_two_one}));
  EXPECT_EQ(records::latest_mistakes(library).at(0).game, id);
}

TEST(Judge, FindsANeedlessGuessThatSurvivedButNotAgainAfterAnUndo) {
  Disk disk;
  Tab tab(disk);
  tab.play_on({"*.*", "...", "S..", "...", "***", "..*"});
  tab.move(Action::reveal, {2, 0});
  tab.move(Action::reveal, {5, 0});
  tab.finish(Status::won);
  const Id fork = app::fork_game(tab.app.services(), tab.record(), tab.play().recorder.id, /*events=*/2);
  tab.go(app::Route::to(app::Page::game, fork).fragment());
  tab.finish(Status::won);
  rest(tab);
  const records::Library& library = tab.app.library();
  ASSERT_EQ(judged_games(library), 2U);
  EXPECT_THAT(library.judgement(*library.latest_facts(fork))->mistakes, IsEmpty());
  EXPECT_THAT(library.judgement(*library.games().back())->mistakes,
              ElementsAre(records::Mistake{1, Pattern::one_two_one}));
}

TEST(Judge, RestsDuringAGameAndInAHiddenTab) {
  Disk disk = long_history();
  Tab tab(disk, "#/new/expert");
  rest(tab);
  tab.move(Action::reveal, {8, 8});
  rest(tab);
  tab.host.hidden = true;
  tab.go("#/help");
  rest(tab);
  EXPECT_EQ(std::pair(tab.host.background_jobs, disk.large_reads), std::pair(0, 0));

  // What was begun before a game is not stored until after it.
  tab.host.hidden = false;
  tab.host.jobs_held = true;
  rest(tab);
  tab.go("#/new/beginner");
  tab.host.jobs_held = false;
  rest(tab);
  EXPECT_EQ(std::pair(tab.host.background_jobs, judged_games(tab.app.library())), std::pair(1, std::size_t{0}));
}

TEST(Judge, PacksOldGamesOutOfTheWayOfAMoveAndAStart) {
  Disk disk = long_history();
  const std::size_t before = disk.files["recent"].size() + disk.files["library"].size();
  Tab tab(disk);
  rest(tab);
  EXPECT_EQ(tab.app.library().all(Kind::bundle).size(), 1U);
  EXPECT_EQ(tab.app.library().all(Kind::judgement).size(), 20U);
  EXPECT_LT(disk.files["recent"].size() + disk.files["library"].size(), before + 1000);
  EXPECT_LT(tab.app.library().all(Kind::bundle).at(0)->payload.size(), old_games * 24U);
  EXPECT_THAT(records::latest_mistakes(tab.app.library(), 2),
              ElementsAre(::testing::Field(&records::GameMistake::game, old_games),
                          ::testing::Field(&records::GameMistake::game, old_games - 1)));

  disk.bytes_written = 0;
  disk.large_reads = 0;
  Tab later(disk);
  rest(later);
  EXPECT_EQ(judged_games(later.app.library()), old_games);
  EXPECT_EQ(std::tuple(later.host.background_jobs, disk.large_reads, disk.bytes_written), std::tuple(0, 0, 0U));

  // The verdicts outlast the moves, and travel in a backup.
  later.app.store.archive().drop_moves(later.host.now());
  rest(later);
  EXPECT_THAT(records::latest_mistakes(later.app.library()), IsEmpty());
  Disk elsewhere;
  BareStore(elsewhere).restore(BareStore(disk).back_up().at(0));
  EXPECT_EQ(judged_games(BareStore(elsewhere).library), old_games);
}

TEST(Judge, BundlesJudgementsWhenTheirGamesGoIntoAVolume) {
  Disk disk;
  Tab tab(disk);
  const auto add = [&](int first, int last) {
    for (int number = first; number <= last; ++number) tab.app.store.merge(padded_loss(number));
    tab.settle();
    rest(tab);
  };
  add(1, 400);
  EXPECT_EQ(tab.app.library().all(Kind::judgement).size(), 400U);
  tab.host.background_jobs = 0;
  add(401, old_games);
  EXPECT_EQ(tab.host.background_jobs, 3);
  EXPECT_EQ(judged_games(BareStore(disk).library), old_games);
  EXPECT_LT(disk.files["recent"].size() + disk.files["library"].size(), 20'000U);
}

TEST(Judge, LeavesAVolumeThatCannotBeReadUntilTheNextStart) {
  Disk disk = long_history();
  const auto files = std::exchange(disk.large, {});
  Tab tab(disk);
  rest(tab);
  const int jobs = tab.host.background_jobs;
  tab.app.settings.set(app::setting::sound, 0);
  rest(tab);
  EXPECT_EQ(std::pair(tab.host.background_jobs, judged_games(tab.app.library())), std::pair(jobs, std::size_t{20}));
  disk.large = files;
  Tab later(disk);
  rest(later);
  EXPECT_EQ(judged_games(later.app.library()), old_games);
}

TEST(Judge, AJudgementGoesAndComesBackWithItsGame) {
  Disk disk;
  Tab tab(disk);
  lose_on_the_pattern(tab);
  const Id id = tab.play().recorder.id;
  tab.go("#/");
  rest(tab);
  const records::Library& library = tab.app.library();
  app::move_to_bin(tab.app.store, {Kind::game, id});
  EXPECT_THAT(records::latest_mistakes(library), IsEmpty());
  app::bring_back(tab.app.store, id);
  EXPECT_EQ(records::latest_mistakes(library).size(), 1U);
  app::move_to_bin(tab.app.store, {Kind::game, id});
  app::delete_for_good(tab.app.store, id);
  rest(tab);
  EXPECT_THAT(BareStore(disk).library.all(Kind::judgement), IsEmpty());
}

TEST(Judge, StatisticsSplitLossesOverTimeAndLeadToThePatterns) {
  Disk disk;
  Headless page(disk);
  for (const int day : {0, 0, 15}) {
    page.host.clock_error = day * records::ms_per_day;
    page.play_on(day == 0 ? one_two_one() : Picture{"*.", "..", "S."});
    page.move(Action::reveal, {2, 0});
    page.move(Action::reveal, {0, 0});
  }
  page.go("#/stats");
  page.draw();
  EXPECT_NE(page.find(Role::text, "3 games are still to be judged."), nullptr);
  rest(page);
  page.draw();
  EXPECT_NE(page.find(Role::text, "Mistakes: 2 · 67%"), nullptr);
  EXPECT_NE(page.find(Role::image, "19 Dec 2026 to 25 Dec 2026, Mistakes: 2, Poor guesses: 0, Bad luck: 0"), nullptr);
  EXPECT_NE(page.find(Role::image, "2 Jan 2027 to 8 Jan 2027, Mistakes: 0, Poor guesses: 0, Bad luck: 1"), nullptr);
  EXPECT_NE(page.find(Role::text, "1-2-1, In 2 games"), nullptr);
  EXPECT_EQ(page.get(Role::link, "Practise").value, "#/puzzles/1-2-1");
  EXPECT_EQ(page.get(Role::link, "Lesson").value, "#/learn/1-2-1");
}

}  // namespace
}  // namespace uncover::testing
