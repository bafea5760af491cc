// A long history: what it costs, how version 1's gets into volumes, and how its space is won back.
#include <gmock/gmock.h>

#include "app/storage/bin.hpp"
#include "frontend/bare_store.hpp"
#include "records/query/usage.hpp"
#include "records/text/calendar.hpp"

namespace uncover::testing {
namespace {

using app::Id;
using app::Kind;
using records::Record;

/// Enough for two volumes.
constexpr int many = 1200;

std::size_t size_of(const auto& files) {
  std::size_t bytes = 0;
  for (const auto& [name, file] : files) bytes += file.size();
  return bytes;
}

Bytes log_of_game(int number) { return finished_game(number, 0).log; }

records::StoredLayout large_layout() {
  records::StoredLayout layout{{{300, 300}, 1}, {}, Bytes(300 * 300 / 8)};
  layout.bitmap[0] = 1;
  return layout;
}

/// What the released version 1 does with storage: it keeps what it cannot read, and writes back what a pack lacks.
struct Version1Tab {
  void sync() {
    sees_newer = false;
    for (Id number = 0; number < 32; ++number) {
      const std::string name = pack_of(number);
      records::Pack stored = records::read_pack(disk.files.contains(name) ? disk.files[name] : Bytes{});
      std::vector<Record> next;
      for (const Record& record : stored.records) {
        const bool newer = record.key.kind > Kind::layout_seen;
        sees_newer = sees_newer || newer;
        newer ? next.push_back(record) : void(held[record.key] = std::max(held[record.key], record));
      }
      for (const auto& [key, record] : held) {
        if (key.id % 32 == number) next.push_back(record);
      }
      std::ranges::sort(next);
      std::ranges::sort(stored.records);
      if (next == stored.records) continue;
      disk.files[name] = records::write_pack({next, stored.unread});
      disk.versions[name] = ++disk.last_version;
      ++writes;
    }
  }

  Disk& disk;
  std::map<records::Key, Record> held;
  /// While it does, it removes no large layout.
  bool sees_newer = false;
  int writes = 0;
};

TEST(History, OfVersion1OpensWholeAndThenLoadsMovesOnDemand) {
  Disk disk = version_1_disk(finished_games(many));
  Disk read_only = disk;
  read_only.full = true;
  const auto figures = BareStore(read_only).figures();
  EXPECT_EQ(std::get<0>(figures), many);
  EXPECT_EQ(BareStore(disk).figures(), figures);
  EXPECT_EQ(disk.large.size(), 2U);
  EXPECT_LT(size_of(disk.files), 80'000U);

  disk.bytes_written = 0;
  BareStore tab(disk);
  EXPECT_EQ(tab.figures(), figures);
  EXPECT_EQ(std::pair(disk.large_reads, disk.bytes_written), std::pair(0, std::size_t{0}));
  EXPECT_TRUE(tab.library.knows(finished_game(7, 0).layout, 0));
  EXPECT_EQ(tab.library.game(7), nullptr);
  EXPECT_EQ(tab.log_of(7), log_of_game(7));
  EXPECT_EQ(tab.figures(), figures);
}

TEST(History, IsReadInSlicesAfterAGameCanBePlayed) {
  Disk disk = version_1_disk(finished_games(many));
  BareStore(disk).settle();
  FakeHost host(disk);
  std::vector<std::size_t> told;
  app::Store store(host, [&] { told.push_back(store.library().games().size()); });
  store.sync();
  host.tick = 10;
  host.run_for(1000);
  EXPECT_THAT(told, ::testing::ElementsAre(20, many));
}

TEST(History, AKillAtAnyStepOfTheMigrationLosesNothing) {
  constexpr int games = 450;
  const Disk before = version_1_disk(finished_games(games));
  for (int steps = 0;; ++steps) {
    Disk disk = before;
    disk.steps_left = steps;
    const BareStore killed(disk);
    const bool ran_to_its_end = std::exchange(disk.steps_left, 1000) > 0;
    BareStore after(disk);
    ASSERT_EQ(after.figures(), killed.figures()) << steps;
    ASSERT_EQ(after.library.games().size(), games);
    for (const int game : {1, games}) ASSERT_EQ(after.log_of(game), log_of_game(game)) << steps;
    ASSERT_LT(size_of(disk.files) + size_of(disk.large), size_of(before.files) * 11 / 10) << steps;
    ASSERT_TRUE(steps > 32 || !ran_to_its_end);
    if (ran_to_its_end) break;
  }
}

TEST(History, ATabOfVersion1LosesNothingAndDestroysNothing) {
  Disk disk = version_1_disk(finished_games(many));
  Version1Tab old_tab{disk};
  old_tab.sync();
  BareStore tab(disk);
  tab.add_board(5000, large_layout());
  app::move_to_bin(tab.store, {Kind::game, 3});
  tab.settle();
  old_tab.held[{Kind::setting, 1}] = {{Kind::setting, 1}, 1, false, {'x'}};
  old_tab.held[{Kind::game, 4}] = {{Kind::game, 4}, tab.host.now(), true};
  for (int round = 0; round < 3; ++round) {
    old_tab.writes = 0;
    old_tab.sync();
    EXPECT_TRUE(old_tab.sees_newer);
    // The two must not go on undoing each other's tidying.
    EXPECT_EQ(old_tab.writes > 0, round == 0);
    for (Id id = 0; id < 12; ++id) tab.put_game(2000 + 12 * round + id, finished_game(2000, tab.host.now()));
    tab.sync();
  }

  const BareStore after(disk);
  EXPECT_EQ(after.library.games().size(), many - 2 + 36);
  EXPECT_FALSE(after.library.has({Kind::game, 3}) || after.library.has({Kind::game, 4}));
  EXPECT_TRUE(after.library.has({Kind::setting, 1}) && after.library.has({Kind::board, 5000}));
  EXPECT_LT(size_of(disk.files), 150'000U);
}

TEST(History, NoMoveWritesMuchAndOldGamesLeaveTheStartUp) {
  Disk disk;
  BareStore tab(disk);
  BareStore other(disk);
  for (int number = 1; number <= 450; ++number) {
    const std::size_t before = disk.bytes_written;
    tab.store.put({Kind::game, static_cast<Id>(number)}, encode(finished_game(number, tab.host.now())));
    tab.host.run_for(0);
    ASSERT_LT(disk.bytes_written - before, 16'000U);
    tab.settle();
    if (number == 300) other.sync();
  }
  // It must not take what has gone into a volume for lost, and write it back.
  other.store.put({Kind::setting, 1}, {});
  other.settle();
  EXPECT_LT(disk.files["library"].size() + disk.files["recent"].size(), 100'000U);
  EXPECT_EQ(other.figures(), tab.figures());
  EXPECT_EQ(BareStore(disk).log_of(1), log_of_game(1));
}

TEST(History, DroppingMovesFreesTheirSpaceAndKeepsStatisticsAndBestTimes) {
  Disk disk = version_1_disk(finished_games(many));
  BareStore tab(disk);
  const auto figures = tab.figures();
  const Bytes backup = tab.back_up().at(0);
  const auto stored = [&] { return static_cast<double>(size_of(disk.files) + size_of(disk.large)); };
  EXPECT_NEAR(records::usage_of(tab.library).total(), stored(), stored() / 100);

  const std::int64_t before = long_ago + (many - 5) * 60'000LL;
  EXPECT_EQ(tab.store.archive().droppable(before).games, many - 6 - 5);
  tab.store.archive().drop_moves(before);
  tab.settle();
  EXPECT_LT(stored(), 70'000);
  BareStore after(disk);
  EXPECT_EQ(after.figures(), figures);
  EXPECT_EQ(after.log_of(1), log_of_game(1));
  EXPECT_EQ(after.log_of(many), log_of_game(many));
  EXPECT_EQ(after.log_of(100), Bytes{});

  after.restore(backup);
  for (const int game : {100, many - 10}) EXPECT_EQ(BareStore(disk).log_of(game), log_of_game(game));
}

TEST(History, MovesCanBeDroppedWhileStorageIsFull) {
  Disk disk = version_1_disk(finished_games(many));
  BareStore tab(disk);
  disk.full = true;
  tab.add_board(5000);
  tab.settle();
  tab.store.archive().drop_moves(tab.host.now());
  EXPECT_EQ(disk.large.size(), 1U);
  disk.full = false;
  tab.host.run_for(5000);
  EXPECT_TRUE(tab.store.saved());
  EXPECT_EQ(BareStore(disk).figures(), tab.figures());
}

TEST(History, VersionsThatWereCarriedOnLoseTheirMovesAndStillLeadToTheGame) {
  std::vector<Record> versions;
  for (int number = 1; number <= 500; ++number) {
    records::GameData game = finished_game(1, long_ago);
    game.summary = {.clicks = number};
    game.continues = static_cast<Id>(number - 1);
    game.continues_at = number - 1;
    versions.push_back({{Kind::game, static_cast<Id>(number)}, long_ago + number, false, encode(game)});
  }
  Disk disk = version_1_disk(versions);
  BareStore(disk).settle();
  EXPECT_LT(size_of(disk.files) + size_of(disk.large), 60'000U);
  const BareStore tab(disk);
  EXPECT_EQ(tab.library.games().size(), 1U);
  EXPECT_EQ(tab.library.latest_version(1), tab.library.game_to_continue());
  EXPECT_EQ(tab.library.game_to_continue()->id, 500U);
}

TEST(History, AFileThatNothingNeedsGoesAfterAWeek) {
  Disk disk;
  BareStore tab(disk);
  tab.add_board(1, large_layout());
  tab.store.add_large_layout(40, Bytes(1 << 20));
  tab.store.add_large_layout(80, Bytes(1 << 20));
  tab.settle();
  BareStore next(disk);
  next.add_board(2, {{{300, 300}, 1}, {}, {}, 80});
  next.settle();
  BareStore(disk, 6 * records::ms_per_day).settle();
  EXPECT_EQ(disk.large.size(), 5U);
  BareStore(disk, 8 * records::ms_per_day).settle();
  EXPECT_EQ(disk.large.size(), 3U);
  EXPECT_FALSE(disk.large.contains(40) || disk.large.contains(41));
}

TEST(History, AVolumeWhoseRecordIsDamagedIsMadeAgainFromItsFile) {
  Disk disk = version_1_disk(finished_games(many));
  const auto figures = BareStore(disk).figures();
  for (auto& [name, file] : disk.files) {
    if (name.starts_with("history")) file[100] ^= 1;
  }
  EXPECT_EQ(BareStore(disk).figures(), figures);
}

TEST(History, TwoDevicesWithTheSameGamesInOtherVolumesCountEachOnce) {
  Disk here = version_1_disk(finished_games(many));
  Disk there = version_1_disk(finished_games(500));
  BareStore tab(here);
  BareStore other(there);
  const std::vector<Bytes> files = tab.back_up(300'000);
  EXPECT_EQ(files.size(), 2U);
  int games = 0;
  for (const Bytes& file : files) games += other.restore(file).games;
  EXPECT_EQ(games, many - 500);
  EXPECT_EQ(BareStore(there).figures(), tab.figures());
  for (const int game : {1, 499, 1000}) EXPECT_EQ(BareStore(there).log_of(game), log_of_game(game));
  EXPECT_LT(size_of(there.large), size_of(here.large) * 8 / 7);
}

TEST(History, ABackupOfVersion1GoesStraightIntoVolumes) {
  const std::vector<Record> games = finished_games(many);
  Disk disk;
  BareStore tab(disk);
  EXPECT_EQ(tab.restore(records::backup_around(records::write_pack({games}))).games, many);
  EXPECT_TRUE(tab.store.saved());
  EXPECT_LT(disk.bytes_written, 200'000U);
  EXPECT_EQ(BareStore(disk).library.games().size(), many);
}

TEST(Bin, BringsBackAnOldGameInItsPlaceWithOrWithoutItsMoves) {
  for (const bool dropped : {false, true}) {
    Disk disk = version_1_disk(finished_games(500));
    BareStore tab(disk);
    if (dropped) tab.store.archive().drop_moves(tab.host.now());
    const auto figures = tab.figures();
    app::move_to_bin(tab.store, {Kind::game, 99});
    tab.settle();
    BareStore next(disk);
    EXPECT_EQ(next.library.games().size(), 499U);
    EXPECT_EQ(records::bin_of(next.library).at(0).game()->summary.time_ms, 60'099);
    EXPECT_TRUE(app::bring_back(next.store, 99));
    next.settle();
    BareStore after(disk);
    EXPECT_EQ(after.figures(), figures);
    EXPECT_EQ(after.log_of(99), dropped ? Bytes{} : log_of_game(99));
    EXPECT_TRUE(records::bin_of(after.library).empty());
  }
}

TEST(Bin, KeepsABoardAndItsLargeLayoutForThirtyDays) {
  Disk disk;
  BareStore tab(disk);
  tab.add_board(1, large_layout());
  app::move_to_bin(tab.store, {Kind::board, 1});
  tab.settle();
  EXPECT_EQ(records::bin_of(BareStore(disk, 29 * records::ms_per_day).library).size(), 1U);
  EXPECT_EQ(disk.large.size(), 1U);
  BareStore late(disk, 31 * records::ms_per_day);
  EXPECT_FALSE(app::bring_back(late.store, 1));
  EXPECT_TRUE(disk.large.empty());
}

}  // namespace
}  // namespace uncover::testing
