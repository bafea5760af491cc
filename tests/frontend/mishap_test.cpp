// What the player did outlasts a page that ends, a clock that jumps and a file that is cut.
#include <gmock/gmock.h>

#include "frontend/bare_store.hpp"
#include "records/text/calendar.hpp"

namespace uncover::testing {
namespace {

using app::Kind;

constexpr std::int64_t year = 365 * records::ms_per_day;

records::StoredLayout blank(int side) { return {{{side, side}, 0}, {}, Bytes(side * side / 8)}; }

TEST(Journal, CarriesTheOutboxOfAPageThatEndsToTheNextStart) {
  Disk disk;
  BareStore closing(disk);
  closing.store.put({Kind::game, 1}, encode(finished_game(1, long_ago)));
  closing.add_board(2, blank(1000));
  EXPECT_TRUE(closing.store.keep_journal());
  ASSERT_TRUE(disk.files.empty());

  disk.full = true;
  BareStore(disk).settle();
  disk.full = false;
  BareStore(disk).settle();
  EXPECT_TRUE(disk.journals.empty());
  const BareStore after(disk);
  EXPECT_EQ(after.library.games().size(), 1U);
  EXPECT_TRUE(disk.large.contains(after.library.board(2)->layout.large_id));
}

TEST(Journal, SaysWhenItCannotHoldEverythingAndHoldsTheRest) {
  Disk disk;
  BareStore closing(disk);
  closing.add_board(1, blank(4000));
  closing.add_board(2);
  EXPECT_FALSE(closing.store.keep_journal());
  const BareStore after(disk);
  EXPECT_EQ(after.library.board(1), nullptr);
  EXPECT_NE(after.library.board(2), nullptr);
}

TEST(Clock, ALossAYearAheadDoesNotHoldTheStreakAtZero) {
  Disk disk;
  BareStore ahead(disk, year);
  ahead.put_game(3, finished_game(3, ahead.host.now()));
  BareStore tab(disk);
  for (const int win : {1, 2}) tab.put_game(win, finished_game(win, tab.host.now()));
  EXPECT_EQ(records::statistics(BareStore(disk).library, {records::Level::expert}).streak, 2);
}

TEST(Clock, ContinueOpensTheGamePlayedLastAfterTheClockWentBack) {
  Disk disk;
  for (const int id : {3, 2, 1}) {
    BareStore tab(disk, id * year);
    records::GameData game = finished_game(id, tab.host.now());
    game.summary.status = Status::in_progress;
    tab.put_game(id, game);
    EXPECT_EQ(BareStore(disk).library.game_to_continue()->id, id);
  }
}

TEST(Damage, AFileThatWasCutOrEmptiedIsReportedForGood) {
  const auto expect_cut = [](Disk disk, const std::string& name, std::size_t size) {
    disk.files.at(name).resize(size);
    BareStore tab(disk);
    EXPECT_EQ(tab.store.files().damage().cuts, 1) << name << size;
    for (int id = 100; id < 120; ++id) tab.put_game(id, finished_game(id, long_ago));
    EXPECT_EQ(BareStore(disk).store.files().damage().cuts, 1) << name << size;
  };
  const std::size_t one_record = records::stored_size(finished_games(1)[0]);
  Disk disk = version_1_disk(finished_games(64));
  for (const std::size_t size : {std::size_t{0}, one_record + 5, one_record + 500}) expect_cut(disk, "pack-05", size);
  EXPECT_EQ(BareStore(disk).store.files().damage().cuts, 0);
  for (const std::size_t size : {std::size_t{0}, one_record, one_record + 500}) expect_cut(disk, "library", size);
}

TEST(Restore, CountsAGameOnceAndOnlyTheSettingsThatItApplied) {
  Disk there;
  BareStore other(there);
  records::GameData game = finished_game(1, long_ago);
  other.put_game(1, game);
  game.continues = 1;
  game.continues_at = game.summary.clicks;
  other.put_game(2, game);
  other.add_board(3);
  other.store.put({Kind::board_name, 3}, bytes_of("Renamed"));
  for (const app::Id id : {1, 2, 3}) other.store.put({Kind::setting, id}, bytes_of("theirs"));

  Disk here;
  BareStore tab(here, -year);
  tab.store.put({Kind::setting, 1}, bytes_of("theirs"));
  tab.host.clock_error = year;
  tab.store.put({Kind::setting, 2}, bytes_of("ours"));
  const app::Restored restored = tab.restore(other.back_up().at(0));
  EXPECT_EQ(std::tuple(restored.games, restored.boards, restored.settings, restored.cards), std::tuple(1, 1, 1, 0));
}

TEST(Restore, EveryFileOfABackupIsSmallEnoughWhateverFillsIt) {
  Disk there = version_1_disk(finished_games(100));
  BareStore other(there);
  Disk here;
  BareStore tab(here);
  for (const Bytes& file : other.back_up(20'000)) {
    EXPECT_LT(file.size(), 22'000U);
    tab.restore(file);
  }
  EXPECT_EQ(tab.library.records(), other.library.records());
}

}  // namespace
}  // namespace uncover::testing
