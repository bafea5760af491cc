#include "engine/replay/files.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "engine/formats/samples.hpp"
#include "engine/replay/games.hpp"

namespace uncover::formats {
namespace {

using namespace uncover::testing;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr std::int64_t the_date_ms = 1'615'313'141'372;

replay::Recording small_game(const std::string& player = "Zoe") {
  replay::Recording game = played_by_hand({{8, 8}, 10}, 3, 2);
  game.credits = {.player = player, .program = "Uncover", .date_ms = the_date_ms};
  return game;
}

TEST(RawvfMoves, AreReadAlikeInTheUsualSpellingAndInOthers) {
  const std::string board = "Width: 2\nHeight: 2\nMines: 1\nBoard:\n0*\n00\nEvents:\n";
  const auto events = [&](const std::string& line) { return read(board + line).value().recording.value().events; };
  for (const std::string line : {"1.250 mv 1 2 (4 20)", "1.25 mv (4 20) ()", "1.2509 mv (4 20)", "1,250 MV (4.5 20)",
                                 "0000001.250 mv 1 2 ( 4  20 )"}) {
    EXPECT_THAT(events(line), ::testing::ElementsAre(replay::PointerEvent{1250, replay::Input::move, {4, 20}})) << line;
  }
  EXPECT_EQ(events("1.250 mv (-4 4294967316)").front().at, (replay::Pixel{-4, std::numeric_limits<int>::max()}));
  for (const std::string cut : {"1.250 mv ", "1.250 mv 1 2 (", "1.250 mv (4", "1.250 mv (4 20"})
    EXPECT_THAT(read(board + cut).error().message, HasSubstr("needs its pixels")) << cut;
}

struct File {
  std::string label;
  Format format;
  std::string bytes;
};

std::vector<File> in_every_binary_format(const replay::Recording& game) {
  std::vector<File> files{{"AVF", Format::avf, as_avf(game)},
                          {"EVF", Format::evf, write(Format::evf, game).value()},
                          {"EVFS", Format::evfs, as_evfs({as_old_evf(game, 3)})}};
  for (const int version : {0, 1, 2, 3}) files.push_back({"EVF", Format::evf, as_old_evf(game, version)});
  for (const int version : {1, 2}) files.push_back({"RMV", Format::rmv, as_rmv(game, version)});
  for (const int year : {2005, 2006, 2007}) files.push_back({"MVF", Format::mvf, as_mvf(game, year)});
  files.push_back({"MVF", Format::mvf, zeros(7) + as_mvf(game, 2005).substr(74)});
  for (const int version : {96, 76}) files.push_back({"MVF", Format::mvf, as_old_mvf(game, version)});
  return files;
}

replay::Recording recording_in(std::string_view bytes) {
  const auto contents = read(bytes);
  EXPECT_TRUE(contents) << contents.error().message;
  return contents.value().recording.value();
}

replay::Summary summary_in(std::string_view bytes) { return replay::summarise(recording_in(bytes)).value(); }

std::string data_file(const std::string& name) {
  std::ifstream file(UNCOVER_SOURCE_DIR "/tests/engine/replay/data/" + name + ".rawvf");
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(ReplayFiles, GiveTheSameGameInEveryFormat) {
  const replay::Recording game = small_game();
  const replay::Summary summary = replay::summarise(game).value();
  ASSERT_EQ(summary.status, Status::won);
  for (const File& file : in_every_binary_format(game)) {
    SCOPED_TRACE(file.label);
    EXPECT_EQ(summary_in(file.bytes), summary);
    const Contents contents = read(file.bytes).value();
    EXPECT_EQ(contents.format, file.format);
    EXPECT_EQ(contents.recording->credits.player, "Zoe");
    EXPECT_EQ(contents.recording->credits.date_ms.value_or(the_date_ms) / 1000, the_date_ms / 1000);
    EXPECT_EQ(Game::on(std::make_shared<Layout>(*contents.layout), *contents.replay)->status(), Status::won);
  }
  EXPECT_EQ(summary_in(as_old_mvf(game, 75)), summary);
  EXPECT_EQ(recording_in(as_avf(game)).credits, (replay::Credits{"Zoe", "Minesweeper Arbiter 0.52.3", the_date_ms}));
}

TEST(ReplayFiles, AWideAvfMayBeginFarToTheRight) {
  for (const int x : {256, 259, 600, 770}) {
    replay::Recording game{.size = {60, 8}, .mines = std::vector<std::uint8_t>(60)};
    game.events = {{0, replay::Input::move, {x, 3}},
                   {0, replay::Input::left_press, {x, 3}},
                   {0, replay::Input::left_release, {x, 3}}};
    EXPECT_EQ(recording_in(as_avf(game)).events, game.events);
  }
}

TEST(ReplayFiles, ACutFileIsRefusedWithItsFormatAndTheByte) {
  for (const File& file : in_every_binary_format(small_game())) {
    // Before that a file may be the whole of an MBF, and after it an AVF has only its notice left.
    for (std::size_t length = 50; length < file.bytes.size() - (file.format == Format::avf ? 18 : 0); length += 7) {
      const bool lost_only_checksum_digits = file.bytes.starts_with("\x08\x08") && length + 22 > file.bytes.size();
      if (lost_only_checksum_digits) continue;
      ASSERT_THAT(refusal(file.bytes.substr(0, length)),
                  StartsWith(fmt::format("Byte {}: This {} replay is cut short", length + 1, file.label)));
    }
  }
}

TEST(ReplayFiles, DamageIsNamed) {
  const auto damaged = [](std::string bytes, std::size_t offset, int byte) {
    return refusal(bytes.replace(offset, 1, big(byte)));
  };
  const replay::Recording game = small_game();
  EXPECT_EQ(damaged(as_avf(game), 10, 9), "Byte 11: This AVF replay has a mine off the board.");
  const std::size_t fifth_event = as_avf(game).find(']') + 6 + 4 * 8;
  EXPECT_EQ(damaged(as_avf(game), fifth_event, 2),
            fmt::format("Byte {}: This AVF replay has a damaged event.", fifth_event + 1));
  EXPECT_EQ(damaged(as_rmv(game, 2), 5, 3), "Byte 5: This RMV replay is of version 3, and Uncover reads 1 and 2.");
  EXPECT_THAT(damaged(as_old_evf(game, 3), 6, 11),
              HasSubstr("This EVF replay has 10 mines on its board, but says 11."));
  EXPECT_THAT(refusal(as_old_evf(game, 3) + "x"), HasSubstr("This EVF replay goes on after its end."));
  EXPECT_EQ(damaged(as_mvf(game, 2007), 27, '9'),
            "Byte 28: This MVF replay is of a version that Uncover does not know.");
  EXPECT_THAT(refusal("*rmv" + std::string(max_replay_bytes, '\1') + zeros(1)),
              HasSubstr("larger than the limit of 67,108,864 bytes"));
}

TEST(ReplayFiles, ANameInAnUnknownEncodingIsNotGuessedAt) {
  const std::string gbk = "\xB2\xE2\xCA\xD4 1";
  for (const std::string& bytes :
       {as_avf(small_game(gbk)), as_rmv(small_game(gbk), 2), as_old_evf(small_game(gbk), 3)}) {
    EXPECT_EQ(recording_in(bytes).credits.player, "\uFFFD\uFFFD\uFFFD\uFFFD 1");
    EXPECT_EQ(recording_in(bytes).credits.player_bytes, gbk);
  }
  EXPECT_EQ(recording_in(as_rmv(small_game("Zoë"), 2)).credits.player, "Zoë");
  EXPECT_EQ(recording_in(as_rmv(small_game("Zoë"), 1)).credits.player, "Zo\uFFFD\uFFFD");
  EXPECT_EQ(recording_in(write(Format::rawvf, small_game("A\nWidth: 3")).value()).credits.player, "A Width: 3");
}

TEST(ReplayFiles, AnEvfsHoldsSeveralGames) {
  const replay::Recording other = played_by_hand(intermediate, 1, 1);
  const auto games = read_all(as_evfs({as_old_evf(small_game(), 2), write(Format::evf, other).value()})).value();
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(replay::summarise(*games[1].recording).value(), replay::summarise(other).value());
}

TEST(ReplayFiles, AnEarlyFlagIsARightClick) {
  const replay::Recording game = small_game();
  const std::string first_mine = mine_list(game, 0).substr(2, 2);
  const auto log = read(as_rmv(game, 2, big(1, 2) + first_mine)).value().replay.value();
  EXPECT_EQ(log.front(), (Event{Action::flag, {first_mine[1], first_mine[0]}}));
}

TEST(ReplayFiles, Evf4PassesOverWhatIsNotTheMouse) {
  std::string bytes = write(Format::evf, sample(Cell{0, 1})).value();
  bytes.replace(bytes.find("Board only"), 10, "");
  const auto mouse = [](int code, int wait_ms, int dx = 0) {
    return big(code) + big(wait_ms) + big(dx, 2) + big(0, 2);
  };
  bytes.insert(bytes.size() - 3, big(100) + big(1) + zeros(2) + big(200) + big(2) + zeros(10) + big(201) + big(3) +
                                     zeros(2) + "text" + zeros(1) + big(255) + big(1000, 2) + big(81) + big(4) +
                                     mouse(11, 5, 16) + mouse(9, 0, -16) + mouse(10, 6));
  EXPECT_THAT(read(bytes).value().replay.value(),
              ::testing::ElementsAre(Event{Action::reveal, {0, 1}}, Event{Action::flag, {0, 2}, 1015},
                                     Event{Action::chord, {0, 1}, 1021}));
}

TEST(ReplayFiles, AGameWithOtherRulesGivesOnlyItsBoard) {
  for (const std::string& bytes :
       {as_old_evf(small_game(), 3).replace(9, 1, big(11)), "Autoflag: On\n" + data_file("wasted")}) {
    const Contents contents = read(bytes).value();
    EXPECT_FALSE(contents.recording || contents.replay);
    EXPECT_THAT(contents.warning.value(), HasSubstr("a rule that Uncover lacks"));
  }
}

TEST(ReplayFiles, RawvfHeedsItsSwitches) {
  for (const char* name : {"mt", "questionmarks", "destructive", "wasted"}) {
    EXPECT_EQ(summary_in(data_file(name)).status, Status::won) << name;
    const Contents contents = read(data_file(name)).value();
    EXPECT_EQ(Game::on(std::make_shared<Layout>(*contents.layout), *contents.replay)->status(), Status::won) << name;
    EXPECT_EQ(summary_in(write(Format::evf, *contents.recording).value()).status, Status::won) << name;
  }
  EXPECT_EQ(summary_in(data_file("unfinished")).status, Status::in_progress);
  EXPECT_EQ(summary_in(data_file("wasted")).counters.left, 3);
  EXPECT_EQ(summary_in(data_file("wasted")).counters.right, 2);
}

TEST(ReplayFiles, RawvfDatesComeInManyForms) {
  const auto date_of = [](const std::string& text) {
    return recording_in("Timestamp: " + text + "\n" + data_file("mt")).credits.date_ms;
  };
  for (const char* text : {"9.3.2021.18:05:41:3372", "2021-03-09T18:05:41.372Z", "1615313141372", "1615313141372000"}) {
    EXPECT_EQ(date_of(text), the_date_ms) << text;
  }
  EXPECT_EQ(date_of("1615313141"), the_date_ms - 372);
  for (const char* text : {"", "soon", "9.18:05:41:3372", "2021-02-30 10:00:00", "3/9/2021"})
    EXPECT_FALSE(date_of(text)) << text;
}

TEST(ReplayFiles, AnExportKeepsThePathTheTimeAndTheDate) {
  replay::Recording game = small_game("Zoë");
  game.events.pop_back();
  for (std::size_t index = 9; index < game.events.size(); ++index) game.events[index].time_ms += 70'000;
  for (const Format format : {Format::evf, Format::rawvf}) {
    const replay::Recording again = recording_in(write(format, game).value());
    EXPECT_EQ(again.credits, game.credits);
    EXPECT_EQ(replay::summarise(again).value(), replay::summarise(game).value());
  }
}

TEST(ReplayFiles, ABareBoardHasEventsAndStaysABoard) {
  EXPECT_THAT(write(Format::rawvf, sample(Cell{2, 0})).value(),
              ::testing::EndsWith("Events:\n0.000 lc 1 3 (8 40)\n0.000 lr 1 3 (8 40)\n"));
  for (const Format format : {Format::evf, Format::rawvf}) {
    EXPECT_EQ(read(write(format, sample(Cell{2, 0})).value()).value(), (Contents{format, sample(Cell{2, 0})}));
  }
  EXPECT_THAT(write(Format::evf, Layout::from_mines({256, 2}, {}).value()).error().message,
              AllOf(HasSubstr("255×255"), HasSubstr("256×2")));
}

}  // namespace
}  // namespace uncover::formats
