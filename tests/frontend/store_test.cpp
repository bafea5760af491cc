#include <gmock/gmock.h>

#include "app/storage/backups.hpp"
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
  EXPECT_EQ(Tab(disk, app::Route::to(app::Page::play_board, id).fragment()).app.play.game()->spec().mines, 300);

  app::delete_with_undo(tab.app.services(), {app::Kind::board, id}, "it");
  tab.settle();
  EXPECT_EQ(disk.large.size(), 1U);
  tab.app.notices.dismiss();
  EXPECT_EQ(disk.large.size(), 0U);
}

TEST(Store, ALargeGameThatAnotherTabDeletedIsSavedWhole) {
  Disk disk;
  Tab one(disk, "#/new/300x300x20000");
  one.move(Action::reveal, {150, 150});
  Tab other(disk);
  app::delete_with_undo(other.app.services(), {app::Kind::game, one.app.play.id()}, "it");
  other.app.notices.dismiss();
  other.settle();
  one.app.store.sync();
  one.settle();
  one.move(Action::flag, {0, 0});
  EXPECT_EQ(Tab(disk, one.host.address).app.play.face({0, 0}), Face::flag);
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
  const std::string file(text_of(old_tab.host.saved_file.second));

  Disk disk{.random = Random(2)};
  Tab tab(disk);
  tab.app.open_file("backup", file.substr(0, file.size() - 1));
  EXPECT_THAT(tab.app.notices.current()->text, HasSubstr("cut short"));
  EXPECT_TRUE(tab.app.library().records().empty());

  tab.app.open_file("backup", file);
  tab.settle();
  EXPECT_EQ(Tab(disk).app.library().records(), old_tab.app.library().records());
  EXPECT_EQ(disk.large, old_disk.large);
  const std::uint64_t revision = tab.app.library().revision();
  tab.app.open_file("backup", file);
  EXPECT_EQ(tab.app.library().revision(), revision);
}

TEST(Backup, OffersToBringBackWhatWasDeletedSince) {
  Disk disk;
  Tab tab(disk);
  const app::Id id = tab.add("missed");
  app::save_backup(tab.app.services());
  app::delete_with_undo(tab.app.services(), {app::Kind::board, id}, "it");
  tab.app.open_file("backup", std::string(text_of(tab.host.saved_file.second)));
  EXPECT_EQ(tab.app.library().board(id), nullptr);
  tab.app.notices.take_action();
  EXPECT_EQ(tab.app.library().board(id)->name, "missed");
}

}  // namespace
}  // namespace uncover::testing
