// What the player sees of storage, and can do about it.
#include <gmock/gmock.h>

#include "frontend/bare_store.hpp"
#include "frontend/headless.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;
using ui::Role;

/// The first is a real game, which was lost. All but the latest are in a volume.
Disk disk_with_an_old_game() {
  Disk played;
  Tab tab(played);
  tab.play_on(small_board());
  for (const Cell cell : {Cell{}, {1, 3}}) tab.move(Action::reveal, cell);
  std::vector<records::Record> games = finished_games(450);
  games[0].payload = records::encode(tab.record());
  Disk disk = version_1_disk(games);
  BareStore(disk).settle();
  return disk;
}

TEST(StorageScreens, AnOldGameOpensUntilItsMovesAreDropped) {
  Disk disk = disk_with_an_old_game();
  EXPECT_EQ(Tab(disk, "#/game/1").play().runner.face({1, 3}), Face::exploded);
  EXPECT_EQ(disk.large_reads, 1);
  Headless page(disk, "#/review/1");
  EXPECT_NE(page.find(Role::grid, ""), nullptr);

  page.go("#/settings");
  page.draw();
  page.click(Role::link, "Manage storage");
  page.click(Role::radio, "Any age");
  page.click(Role::button, "Drop moves");
  page.click(Role::button, "Cancel");
  EXPECT_GT(page.app.library().facts(1)->bytes, 0);
  page.click(Role::button, "Drop moves");
  page.click(Role::button, "Drop them for good");
  EXPECT_EQ(page.app.notices.current()->text, "Dropped the moves of 445 games.");
  EXPECT_THAT(Tab(disk, "#/game/1").app.visit().problem().value().text, HasSubstr("moves were dropped"));
}

TEST(StorageScreens, AnOldGameWhoseFileIsGoneSaysSo) {
  Disk disk = disk_with_an_old_game();
  disk.large.clear();
  EXPECT_THAT(Tab(disk, "#/review/1").app.visit().problem().value().text, HasSubstr("cannot be read"));
}

TEST(StorageScreens, AFinishedGameIsDeletedAndFoundAgainLater) {
  Disk disk = version_1_disk(finished_games(1));
  Headless page(disk, "#/stats");
  page.click(Role::button, "Delete game");
  EXPECT_TRUE(Tab(disk).app.library().games().empty());
  page.click(Role::link, "Recently deleted");
  EXPECT_NE(page.find(Role::text, "Won in 1:00.001"), nullptr);
  page.click(Role::button, "Bring back");
  EXPECT_EQ(Tab(disk).app.library().games().size(), 1U);
}

TEST(StorageScreens, AnUnfinishedRetryOfTheDailyBoardCanBeRemoved) {
  Disk disk;
  BareStore before(disk);
  for (const int attempt : {1, 2}) {
    records::GameData game = finished_game(1, long_ago + attempt);
    game.mode = records::Mode::daily;
    if (attempt == 2) game.summary = {.assisted = true};
    before.put_game(attempt, game);
  }
  Headless page(disk, "#/stats");
  page.click(Role::button, "Delete game");
  EXPECT_EQ(page.app.library().game_to_continue(), nullptr);
  EXPECT_EQ(records::first_daily_attempts(page.app.library()).at(0)->id, 1U);
}

TEST(StorageScreens, ACutFileIsNotCalledOneRecord) {
  Disk disk = version_1_disk(finished_games(200));
  disk.files["pack-01"].resize(disk.files["pack-01"].size() / 2);
  Headless page(disk);
  EXPECT_NE(page.find(Role::alert, "Part of storage was cut off or emptied"), nullptr);
  page.click(Role::button, "Hide this warning");
  page.app.store.sync();
  page.draw();
  EXPECT_EQ(page.find(Role::alert, ""), nullptr);
}

TEST(StorageScreens, TheBoardsCsvHasWhatTheSearchFound) {
  Disk disk;
  Headless page(disk);
  for (const char* name : {"Red", "Blue"}) page.add(name);
  page.go("#/boards?q=red");
  page.draw();
  page.click(Role::button, "Export as CSV");
  EXPECT_THAT(page.host.last_file(), ::testing::AllOf(HasSubstr("Red"), ::testing::Not(HasSubstr("Blue"))));
}

}  // namespace
}  // namespace uncover::testing
