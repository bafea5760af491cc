// The pointer of own games, and the replays from files, in storage.
#include <gmock/gmock.h>

#include "app/replay/replays_visit.hpp"
#include "app/replay/review_visit.hpp"
#include "app/shelf/backups.hpp"
#include "app/storage/bin.hpp"
#include "frontend/headless.hpp"
#include "frontend/sample_replays.hpp"
#include "records/query/measures.hpp"
#include "records/text/calendar.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;
using ui::Role;

/// Moves the mouse there from the cell above or below, in so many steps, and clicks.
void sweep_and_click(Headless& page, Cell cell, int steps = 20) {
  page.draw();
  const Rect rect = page.play().runner.camera.cell_rect(cell);
  for (int step = 0; step < steps; ++step) {
    page.host.time += 16;
    const Point at =
        rect.centre() - Point{static_cast<float>(step % 2 + 1) * rect.width, 0} * (cell.column > 1 ? 1 : 0);
    page.controls.pointer({PointerEvent::Phase::move, at, page.host.time});
  }
  page.click_at(rect.centre());
  page.draw();
}

/// Returns the game's id.
app::Id win_with_the_mouse(Headless& page) {
  page.play_on(small_board());
  page.host.time += 500;
  for (const Cell cell : {Cell{}, {2, 3}, {0, 3}}) sweep_and_click(page, cell);
  page.host.run_for(500);
  return page.play().recorder.id;
}

std::int64_t pointer_moves(Tab& tab, app::Id game) {
  tab.go(app::Route::to(app::Page::review, game).fragment());
  return std::ranges::count(tab.visit<app::ReviewVisit>().playback().events(), replay::Input::move,
                            &replay::PointerEvent::input);
}

std::string backup_of(Tab& tab) {
  app::save_backup(tab.app.services());
  tab.host.run_for(100);
  return tab.host.last_file();
}

TEST(Tracks, ComeBackAsTheyWereWritten) {
  using enum replay::Input;
  const std::vector<replay::PointerEvent> events{
      {5, move, {-3, 900'000}}, {5, right_press, {4, 4}}, {70'000, middle_release, {0, -1}}};
  records::TrackWriter writer;
  for (const replay::PointerEvent& event : events) writer.add(event);
  EXPECT_EQ(records::decode_track(writer.view()), events);
  EXPECT_EQ(records::decode_track(writer.view().first(writer.view().size() - 1)), std::nullopt);
}

TEST(Tracks, AddNothingToAMovesWriteAndAreReadOnlyForTheReplay) {
  const auto written_by_a_move = [](int steps) {
    Disk disk;
    Headless page(disk);
    page.play_on(small_board());
    page.host.time += 500;
    sweep_and_click(page, {});
    disk.bytes_written = 0;
    sweep_and_click(page, {2, 3}, steps);
    EXPECT_TRUE(disk.large.empty());
    return disk.bytes_written;
  };
  EXPECT_EQ(written_by_a_move(900), written_by_a_move(20));

  Disk disk;
  Headless page(disk);
  const app::Id game = win_with_the_mouse(page);
  Tab later(disk);
  later.host.run_for(100);
  disk.large_reads = 0;
  Tab latest(disk);
  latest.host.run_for(100);
  EXPECT_EQ(disk.large_reads, 0);
  EXPECT_GE(pointer_moves(latest, game), 40);
  latest.visit<app::ReviewVisit>().footage.export_as(formats::Format::evf, latest.visit<app::ReviewVisit>().playback(),
                                                     Status::won);
  latest.settle();
  EXPECT_GT(replay::summarise(*formats::read(latest.host.last_file())->recording)->counters.path, 500);
}

TEST(Tracks, OfManyGamesShareOneFileAndOneRecord) {
  Disk disk;
  Headless page(disk);
  const std::vector games{win_with_the_mouse(page), win_with_the_mouse(page), win_with_the_mouse(page)};
  EXPECT_EQ(disk.large.size(), 1U);
  EXPECT_EQ(page.app.library().all(app::Kind::reel).size(), 1U);
  Tab later(disk);
  for (const app::Id game : games) EXPECT_GE(pointer_moves(later, game), 40);
}

TEST(Tracks, GiveEachGameInStatisticsThePathThatItsReplayShows) {
  Disk disk;
  std::vector<app::Id> games;
  {
    Headless page(disk);
    games.push_back(win_with_the_mouse(page));
    // This tab closes before it judges the next, whose track must then be read from a file.
    page.play_on(small_board());
    page.host.time += 500;
    for (const Cell cell : {Cell{}, {2, 3}, {0, 3}}) sweep_and_click(page, cell, 40);
    page.host.run_for(150);
    games.push_back(page.play().recorder.id);
    ASSERT_EQ(page.host.background_jobs, 1);
  }
  Tab later(disk);
  later.play_on(small_board());
  later.finish(Status::won);
  const app::Id without_pointer = later.play().recorder.id;
  later.app.arrive();
  later.host.run_for(2000);
  const auto path_of = [&](app::Id game) {
    return records::value_of(records::Measure::path, later.app.library(), *later.app.library().facts(game));
  };
  for (const app::Id game : games) {
    later.go(app::Route::to(app::Page::review, game).fragment());
    const auto& visit = later.visit<app::ReviewVisit>();
    const auto recording = replay::record(visit.playback().layout(), visit.playback().log(), visit.playback().events());
    EXPECT_EQ(path_of(game), std::round(replay::summarise(*recording)->counters.path));
  }
  EXPECT_GT(path_of(games[1]), path_of(games[0]));
  EXPECT_EQ(path_of(without_pointer), std::nullopt);
}

TEST(Tracks, OfAGameThatWasLeftAndCarriedOnAreJoined) {
  Disk disk;
  std::string address;
  {
    Headless page(disk);
    page.play_on(small_board());
    page.host.time += 500;
    for (const Cell cell : {Cell{}, {2, 3}}) sweep_and_click(page, cell);
    address = page.host.address;
    page.app.hidden();
    ASSERT_TRUE(page.app.prepare_to_close());
  }
  Headless page(disk, address);
  page.host.time += 500;
  sweep_and_click(page, {0, 3});
  EXPECT_GE(pointer_moves(page, page.play().recorder.id), 40);
}

TEST(Tracks, GoWithTheirGamesAndComeBackFromABackup) {
  Disk disk;
  Headless page(disk);
  const app::Id deleted = win_with_the_mouse(page);
  const app::Id kept = win_with_the_mouse(page);
  const std::string backup = backup_of(page);
  const auto stored = [&] { return disk.large.begin()->second.size(); };
  const std::size_t both = stored();

  app::move_to_bin(page.app.store, {app::Kind::game, deleted});
  page.settle();
  Tab(disk).host.run_for(100);
  EXPECT_EQ(stored(), both);
  app::delete_for_good(page.app.store, deleted);
  page.host.run_for(100);
  ASSERT_EQ(disk.large.size(), 1U);
  EXPECT_LT(stored(), both * 2 / 3);
  EXPECT_GE(pointer_moves(page, kept), 40);

  page.go("#/");
  page.app.store.archive().drop_moves(records::latest_time);
  page.host.run_for(100);
  EXPECT_TRUE(disk.large.empty());
  page.open_file("backup", backup);
  page.host.run_for(100);
  Tab later(disk);
  EXPECT_GE(pointer_moves(later, kept), 40);
}

class KeptReplays : public ::testing::Test {
 protected:
  static std::string file_of(const std::string& player, std::int64_t time_ms) {
    const std::vector<Event> log{
        {Action::reveal, {}, 0}, {Action::reveal, {2, 3}, 1}, {Action::reveal, {0, 3}, time_ms}};
    replay::Recording recording = *replay::record(layout_of(small_board()), log);
    recording.credits.player = player;
    return *formats::write(formats::Format::evf, recording);
  }
  std::vector<std::string> players() {
    std::vector<std::string> names;
    for (const app::KeptReplay& replay : page.visit<app::ReplaysVisit>().found()) names.push_back(replay.facts.player);
    return names;
  }

  Disk disk;
  Headless page{disk};
  const std::vector<std::pair<std::string, std::string>> files{{"a.evf", file_of("Ann", 3000)},
                                                               {"b.evf", file_of("Bob", 2000)}};
};

TEST_F(KeptReplays, ManyFilesMakeAListThatSaysWhatWasLeftOutAndCountsAsNoGame) {
  open_files(page, {files[0],
                    {"cut.evf", files[0].second.substr(0, 60)},
                    files[1],
                    {"copy", files[0].second},
                    {"board.txt", "*1\n11\n"}});
  page.draw();
  EXPECT_EQ(page.visit<app::ReplaysVisit>().report.text(),
            "Added 2 replays. 1 was here already. 2 files could not be opened.");
  EXPECT_THAT(page.get(Role::text, "\"board.txt\"").label, HasSubstr("not a replay"));
  EXPECT_EQ(disk.large.size(), 1U);
  EXPECT_TRUE(page.app.library().games().empty());
  page.click(Role::radio, "Time");
  EXPECT_THAT(players(), ::testing::ElementsAre("Bob", "Ann"));
  page.type("Search", "ANN");
  EXPECT_THAT(players(), ::testing::ElementsAre("Ann"));

  page.click(Role::link, "Won in 3.000");
  Tab reloaded(disk, page.host.address);
  reloaded.settle();
  EXPECT_EQ(reloaded.visit<app::ReviewVisit>().playback().duration_ms(), 3000);
}

TEST_F(KeptReplays, ShowProgressAndKeepWhatWasReadWhenCancelled) {
  page.app.importer().open_many(3, [this](int number, const auto& done) {
    if (number == 0) done(app::PickedFile{files[0].first, files[0].second});
  });
  page.draw();
  EXPECT_NE(page.find(Role::progress, "Opening file 2 of 3"), nullptr);
  page.click(Role::button, "Cancel");
  EXPECT_NE(page.find(Role::link, "Won in 3.000"), nullptr);
  EXPECT_EQ(page.visit<app::ReplaysVisit>().report.text(), "Added 1 replay. 2 files were left out.");
}

TEST_F(KeptReplays, TravelInABackup) {
  open_files(page, files);
  Disk other_disk;
  Tab other(other_disk);
  other.open_file("backup", backup_of(page));
  other.host.run_for(100);
  EXPECT_THAT(other.app.notices.current()->text, HasSubstr("2 replays"));
  other.go(app::Route::to(app::Page::replay, other.app.library().all(app::Kind::replay).front()->key.id).fragment());
  EXPECT_EQ(other.visit<app::ReviewVisit>().study()->status, Status::won);
}

TEST_F(KeptReplays, ADeletionCanBeUndoneAndTheFileGoesWithItsLastReplay) {
  open_files(page, files);
  page.draw();
  page.click(Role::button, "Delete 2 replays");
  EXPECT_TRUE(players().empty());
  page.click(Role::button, "Undo");
  EXPECT_EQ(players().size(), 2U);
  for (const std::size_t files_left : {1U, 0U}) {
    page.visit<app::ReplaysVisit>().remove(page.visit<app::ReplaysVisit>().found().front());
    page.settle();
    FakeHost host(disk);
    host.clock_error = 8 * records::ms_per_day;
    const app::App next_week(host, "#/");
    host.run_for(100);
    EXPECT_EQ(disk.large.size(), files_left);
  }
}

}  // namespace
}  // namespace uncover::testing
