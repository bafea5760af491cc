#include <gmock/gmock.h>

#include <ranges>

#include "app/boards/board_visit.hpp"
#include "app/shelf/backups.hpp"
#include "app/storage/bin.hpp"
#include "frontend/tab.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;

Picture large_board() { return Picture(300, "S" + std::string(298, '.') + "*"); }

std::size_t stored_boards(Disk& disk) { return Tab(disk).app.library().boards().size(); }

TEST(Store, TwoTabsThatNeverHearOfEachOtherLoseNothing) {
  Disk disk;
  Tab one(disk);
  Tab other(disk);
  for (int round = 0; round < 40; ++round) {
    for (Tab* tab : {&one, &other}) {
      tab->add("board");
      tab->settle();
    }
  }
  EXPECT_EQ(stored_boards(disk), 80U);
}

TEST(Store, KeepsItsOutboxUntilACommitIsAcknowledged) {
  for (const auto fault : {&Disk::full, &Disk::unacknowledged}) {
    Disk disk;
    Tab tab(disk);
    disk.*fault = true;
    tab.add("waiting");
    tab.host.run_for(3000);
    EXPECT_FALSE(tab.app.store.saved());
    EXPECT_NE(tab.app.store.problem(), "");
    disk.*fault = false;
    tab.host.run_for(5000);
    EXPECT_TRUE(tab.app.store.saved());
    EXPECT_EQ(tab.app.store.problem(), "");
    EXPECT_EQ(stored_boards(disk), 1U);
  }
}

TEST(Store, KeepsBothVersionsOfAGameThatTwoTabsContinue) {
  Disk disk;
  Tab one(disk);
  one.play_on(small_board());
  one.move(Action::reveal, {});
  Tab other(disk, one.host.address);
  other.move(Action::flag, {2, 2});
  one.move(Action::flag, {1, 3});
  EXPECT_EQ(Tab(disk).app.library().games().size(), 2U);
  EXPECT_EQ(Tab(disk, one.host.address).picture(), (Picture{"001.", "012F", "01.."}));
  EXPECT_EQ(Tab(disk, other.host.address).picture(), (Picture{"001.", "012.", "01F."}));
}

TEST(Store, ARenameInAStaleTabDoesNotUndoADeletion) {
  Disk disk;
  Tab one(disk);
  const app::Id id = one.add("doomed");
  one.settle();
  Tab stale(disk);
  app::delete_with_undo(one.app.services(), {app::Kind::board, id}, "it");
  one.settle();
  ASSERT_TRUE(app::rename_board(stale.app.services(), id, "back"));
  stale.settle();
  EXPECT_EQ(stored_boards(disk), 0U);
}

TEST(Store, ALargeLayoutIsStoredBeforeItsBoardAndFreedAfterIt) {
  Disk disk;
  Tab tab(disk);
  disk.full = true;
  const app::Id id = tab.add("large", large_board());
  tab.host.run_for(1000);
  EXPECT_NE(tab.app.store.problem(), "");
  disk.full = false;
  tab.host.run_for(5000);
  ASSERT_EQ(disk.large.size(), 1U);
  EXPECT_EQ(Tab(disk, app::Route::to(app::Page::play_board, id).fragment()).play().runner.game()->spec().mines, 300);

  app::delete_with_undo(tab.app.services(), {app::Kind::board, id}, "it");
  tab.settle();
  EXPECT_EQ(disk.large.size(), 1U);
  app::delete_for_good(tab.app.store, id);
  EXPECT_EQ(disk.large.size(), 0U);
}

TEST(Store, ALargeGameThatAnotherTabDeletedIsSavedWhole) {
  Disk disk;
  Tab one(disk, "#/new/300x300x20000");
  one.move(Action::reveal, {150, 150});
  Tab other(disk);
  app::delete_with_undo(other.app.services(), {app::Kind::game, one.play().recorder.id}, "it");
  app::delete_for_good(other.app.store, one.play().recorder.id);
  other.settle();
  one.app.store.sync();
  one.settle();
  one.move(Action::flag, {0, 0});
  EXPECT_EQ(Tab(disk, one.host.address).play().runner.face({0, 0}), Face::flag);
}

TEST(Store, ALargeLayoutOutlivesEveryTabsOfferToUndo) {
  Disk disk;
  Tab one(disk);
  one.play_on(large_board());
  one.move(Action::reveal, {});
  const app::Id game = one.play().recorder.id;
  const app::Id board = one.record().board;
  one.go("#/");
  app::delete_with_undo(one.app.services(), {app::Kind::board, board}, "it");
  one.settle();

  Tab other(disk);
  app::delete_with_undo(other.app.services(), {app::Kind::game, game}, "it");
  app::delete_for_good(other.app.store, game);
  other.settle();
  one.app.notices.take_action();
  one.settle();
  EXPECT_NE(Tab(disk, app::Route::to(app::Page::play_board, board).fragment()).play().runner.game(), nullptr);
}

TEST(Store, DamageHoldsBackOnlyTheLargeLayoutThatItNames) {
  Disk disk;
  Tab first(disk);
  const app::Id named = first.add("named", large_board());
  const app::Id other = first.add("other", Picture(301, large_board().front()));
  first.settle();
  const records::Record copy{
      {app::Kind::board, 1}, 0, false, first.app.library().find({app::Kind::board, named})->payload};
  Bytes damaged = records::write_pack({{copy}});
  damaged[14] ^= 1;
  disk.files["pack-01"].insert(disk.files["pack-01"].end(), damaged.begin(), damaged.end());
  ++disk.versions["pack-01"];

  Tab tab(disk);
  for (const app::Id id : {named, other}) app::delete_with_undo(tab.app.services(), {app::Kind::board, id}, "it");
  for (const app::Id id : {named, other}) app::delete_for_good(tab.app.store, id);
  ASSERT_EQ(disk.large.size(), 1U);
  EXPECT_EQ(disk.large.begin()->first, first.app.library().board(named)->layout.large_id);
}

TEST(Store, AHugeLayoutIsStoredInPiecesAndNeedsThemAll) {
  constexpr std::size_t piece = 1 << 20;
  for (const std::size_t size : {piece, piece + 1}) {
    Disk disk;
    Bytes bitmap(size);
    bitmap.back() = 7;
    Tab tab(disk);
    tab.app.store.add_large_layout(40, bitmap);
    tab.settle();
    ASSERT_EQ(disk.large.size(), 2U);
    const auto read = [&] {
      Result<app::SharedBytes> found;
      tab.app.store.large_layouts().read(40, [&](Result<app::SharedBytes> answer) { found = std::move(answer); });
      tab.settle();
      return found;
    };
    EXPECT_TRUE(*read().value() == bitmap);
    disk.large.erase(41);
    EXPECT_THAT(read().error().message, HasSubstr("damaged or missing"));
    tab.app.store.large_layouts().remove(40);
    EXPECT_TRUE(disk.large.empty());
  }
}

TEST(Store, AHugeLayoutThatDoesNotFitLeavesNoPiecesBehind) {
  Disk disk{.room_for_large_files = 1};
  Tab tab(disk);
  tab.app.store.add_large_layout(40, Bytes(1 << 20));
  tab.host.run_for(100);
  EXPECT_FALSE(tab.app.store.saved());
  EXPECT_TRUE(disk.large.empty());
  disk.room_for_large_files = 2;
  tab.host.run_for(1000);
  EXPECT_TRUE(tab.app.store.saved());
  EXPECT_EQ(disk.large.size(), 2U);
}

TEST(Store, TheLargeGameBeingPlayedSurvivesStorageBeingEmptied) {
  Disk disk;
  Tab tab(disk, "#/new/300x300x20000");
  tab.move(Action::reveal, {150, 150});
  disk = {};
  tab.move(Action::flag, {0, 0});
  tab.move(Action::flag, {0, 1});
  EXPECT_EQ(Tab(disk, tab.host.address).play().runner.face({0, 1}), Face::flag);
}

TEST(Store, RefillsStorageThatWasEmptiedUnderIt) {
  Disk disk;
  Tab tab(disk);
  for (int board = 0; board < 5; ++board) tab.add("old");
  tab.settle();
  disk.files.clear();
  disk.versions.clear();
  tab.add("new");
  tab.settle();
  EXPECT_TRUE(tab.app.store.saved());
  EXPECT_EQ(stored_boards(disk), 6U);
}

TEST(Store, UndoingADeletionLeavesAGameAsItWas) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(small_board());
  tab.move(Action::reveal, {});
  const std::string address = tab.host.address;
  const app::Id id = tab.play().recorder.id;
  tab.go("#/stats");
  const Bytes before = tab.app.library().find({app::Kind::game, id})->payload;
  tab.host.run_for(60'000);
  app::delete_with_undo(tab.app.services(), {app::Kind::game, id}, "it");
  tab.app.notices.take_action();
  EXPECT_EQ(records::encode(*tab.app.library().game(id)), before);
  tab.go(address);
  tab.move(Action::flag, {2, 2});
  EXPECT_FALSE(tab.record().summary.assisted);
}

TEST(Transfer, APastedLinkIsOfferedAndNotSaved) {
  Disk disk;
  Tab tab(disk, "#/scratch");
  tab.app.exporter.copy_link("Gift", app::pack_layout(*layout_of(small_board())));
  tab.settle();
  tab.open_file("", "Try this: " + tab.host.clipboard);
  tab.settle();
  EXPECT_EQ(tab.app.router.route().page, app::Page::shared);
  EXPECT_EQ(tab.visit<app::BoardVisit>().board()->name, "Gift");
  EXPECT_TRUE(tab.app.library().boards().empty());
}

TEST(Store, ABoardImportedTwiceIsKeptOnce) {
  Disk disk;
  Tab tab(disk);
  for (const Picture& rows : {small_board(), large_board(), small_board(), large_board()}) {
    app::import_board(tab.app.services(), "twice", app::pack_layout(*layout_of(rows)));
  }
  EXPECT_EQ(tab.app.library().boards().size(), 2U);
}

TEST(Backup, RestoresEverythingOnceAndABadFileChangesNothing) {
  Disk old_disk;
  Tab old_tab(old_disk);
  old_tab.add("large", large_board());
  old_tab.app.settings.set(app::setting::theme, 2);
  old_tab.play_on(small_board());
  old_tab.move(Action::reveal, {});
  app::save_backup(old_tab.app.services());
  old_tab.settle();
  const std::string file = old_tab.host.last_file();

  Disk disk{.random = Random(2)};
  Tab tab(disk);
  tab.open_file("backup", file.substr(0, file.size() - 1));
  EXPECT_THAT(tab.app.notices.current()->text, HasSubstr("cut short"));
  EXPECT_TRUE(tab.app.library().records().empty());

  tab.open_file("backup", file);
  tab.settle();
  EXPECT_EQ(Tab(disk).app.library().records(), old_tab.app.library().records());
  EXPECT_EQ(disk.large, old_disk.large);
  const std::uint64_t revision = tab.app.library().revision();
  tab.open_file("backup", file);
  EXPECT_EQ(tab.app.library().revision(), revision);
}

TEST(Backup, TooLargeForOneFileComesInPartsThatRestoreInAnyOrder) {
  Disk old_disk;
  Tab old_tab(old_disk);
  old_tab.add("small");
  for (int rows = 300; rows < 303; ++rows) old_tab.add("large", Picture(rows, large_board().front()));
  app::save_backup(old_tab.app.services(), 20'000);
  old_tab.settle();
  ASSERT_EQ(old_tab.host.saved_files.size(), 2U);
  EXPECT_THAT(old_tab.app.notices.current()->text, HasSubstr("2 files"));

  Disk disk{.random = Random(2)};
  Tab tab(disk);
  for (const auto& [name, file] : std::views::reverse(old_tab.host.saved_files)) {
    tab.open_file(name, std::string(text_of(file)));
    tab.settle();
    EXPECT_EQ(stored_boards(disk), disk.large.size() + 1);
  }
  EXPECT_EQ(Tab(disk).app.library().records(), old_tab.app.library().records());
  EXPECT_EQ(disk.large, old_disk.large);
}

TEST(Backup, SaysWhatItDeletesAndOffersThatBack) {
  Disk here;
  Tab tab(here);
  const app::Id id = tab.add("kept here");
  tab.settle();
  Disk there = here;
  Tab other(there);
  other.host.run_for(1000);
  app::delete_with_undo(other.app.services(), {app::Kind::board, id}, "it");
  app::save_backup(other.app.services());
  tab.open_file("backup", other.host.last_file());
  EXPECT_THAT(tab.app.notices.current()->text, HasSubstr("1 item as deleted"));
  tab.app.notices.take_action();
  EXPECT_EQ(tab.app.library().board(id)->name, "kept here");
}

TEST(Backup, AGameBroughtBackIsStillUnassisted) {
  Disk here;
  Tab tab(here);
  tab.play_on(small_board());
  tab.move(Action::reveal, {});
  const app::Id id = tab.play().recorder.id;
  tab.go("#/");
  Disk there = here;
  Tab other(there);
  app::delete_with_undo(other.app.services(), {app::Kind::game, id}, "it");
  app::save_backup(other.app.services());
  tab.open_file("backup", other.host.last_file());
  tab.app.notices.take_action();
  tab.go(app::Route::to(app::Page::game, id).fragment());
  tab.move(Action::flag, {2, 2});
  EXPECT_FALSE(tab.record().summary.assisted);
}

TEST(Backup, OffersToBringBackWhatWasDeletedSince) {
  Disk disk;
  Tab tab(disk);
  const app::Id id = tab.add("missed");
  app::save_backup(tab.app.services());
  app::delete_with_undo(tab.app.services(), {app::Kind::board, id}, "it");
  tab.open_file("backup", tab.host.last_file());
  EXPECT_EQ(tab.app.library().board(id), nullptr);
  tab.app.notices.take_action();
  EXPECT_EQ(tab.app.library().board(id)->name, "missed");
}

}  // namespace
}  // namespace uncover::testing
