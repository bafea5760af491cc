#include <gmock/gmock.h>

#include "engine/formats/samples.hpp"
#include "support/random.hpp"

namespace uncover::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string replay_of(const std::string& events, const std::string& header = "") {
  return header + "Width: 5\nHeight: 3\nMines: 3\nBoard:\n00*00\n000*0\n0000*\nEvents:\n" + events;
}

std::vector<Event> log_of(const std::string& events, const std::string& header = "") {
  return read(replay_of(events, header)).value().replay.value();
}

TEST(Rawvf, PixelsDecideAndTheClockStartsAtTheFirstReveal) {
  const auto contents = read(replay_of("-0.5 rc (70 40)\n-0.4 rr (70 40)\n0.00 start\n0.1 lc 1 1 (0 0) (l)\n"
                                       "0.2 mv (9 9)\n0.25 lr 1 1 (31 16)\nnumber1 2 2\n"
                                       "1 lc (0 0)\n1.1 lr (-1 0)\n2 LC (0 0)\n2.5004 LR (79 15)\n",
                                       "PLAYER: Zo\xEB\n"))
                            .value();
  EXPECT_EQ(contents.layout, sample(Cell{1, 1}));
  EXPECT_THAT(*contents.replay, ElementsAre(Event{Action::flag, {2, 4}, 0}, Event{Action::reveal, {1, 1}, 0},
                                            Event{Action::reveal, {0, 4}, 2250}));
}

TEST(Rawvf, HeedsTheSquareSize) {
  EXPECT_THAT(log_of("0 lc (40 70)\n0 lr (40 70)", "squaresize: 32\n"), ElementsAre(Event{Action::reveal, {2, 1}}));
}

TEST(Rawvf, TheStartIsTheFirstCellThatOpens) {
  EXPECT_EQ(layout_in(replay_of("0 rc (0 0)\n0 rr (0 0)\n0 lc (0 0)\n0 lr (0 0)\n1 lc (16 0)\n1 lr (16 0)")),
            sample(Cell{0, 1}));
}

TEST(Rawvf, ShiftChords) {
  EXPECT_EQ(log_of("0 lc (16 0)\n0 lr (16 0)\n1 sc (0 0)\n1 lr (0 0)").back(), (Event{Action::chord, {0, 0}, 1000}));
}

TEST(Rawvf, AQuestionMarkIsACoveredCell) {
  const std::string click = "0 rc (32 0)\n0 rr (32 0)\n";
  EXPECT_EQ(log_of(click + click + click, "Marks: on\n").size(), 2U);
  EXPECT_EQ(log_of(click + click + click + click, "Marks: on\n").size(), 3U);
  EXPECT_EQ(log_of(click + click + click, "Marks: off\n").size(), 3U);
}

TEST(Rawvf, ALeftClickOnANumberChordsOnlyWithSuperClick) {
  const std::string events = "0 lc (16 0)\n0 lr (16 0)\n1 lc (16 0)\n1 lr (16 0)\n";
  EXPECT_EQ(log_of(events)[1].action, Action::reveal);
  EXPECT_EQ(log_of(events, "SuperClick: off\n")[1].action, Action::reveal);
  EXPECT_EQ(log_of(events, "SuperClick: on\n")[1].action, Action::chord);
  // With a wrong flag beside the number, a chord would have lost this game before its last click.
  const std::string misflagged = "0 rc (0 0)\n0 rr (0 0)\n" + events + "2 lc (64 32)\n2 lr (64 32)\n";
  EXPECT_EQ(log_of(misflagged).back(), (Event{Action::reveal, {2, 4}, 2000}));
}

TEST(Rawvf, StopsAtTheEndOfTheGame) {
  EXPECT_EQ(log_of("0 lc (0 0)\n0 lr (0 0)\n1 lc (32 0)\n1 lr (32 0)\n2 rc (64 0)\n").size(), 2U);
}

TEST(Rawvf, AGameThatCannotBePlayedHereGivesItsBoardAndAWarning) {
  const auto lost = read(replay_of("0 lc (32 0)\n0 lr (32 0)\n")).value();
  EXPECT_EQ(lost.layout, sample());
  EXPECT_FALSE(lost.replay);
  EXPECT_THAT(lost.warning.value(), HasSubstr("lost on its first click"));

  const auto thin = read("Width: 2\nHeight: 1\nMines: 0\nBoard:\n00\n0 lc (16 0)\n0 lr (16 0)").value();
  EXPECT_EQ(thin.layout->start(), (Cell{0, 1}));
  EXPECT_FALSE(thin.replay);
  EXPECT_THAT(thin.warning.value(), HasSubstr("at least 2×2"));
}

TEST(Rawvf, AnExportedGameReadsBackTheSame) {
  Random random(7);
  const auto below = [&](int bound) { return static_cast<int>(random.below(static_cast<std::uint32_t>(bound))); };
  for (int round = 0; round < 60; ++round) {
    Game game = Game::deal({{6, 5}, 4}, FirstClick::safe, random.next()).value();
    for (std::int64_t time = 0; game.status() == Status::in_progress; time += below(2000)) {
      const auto action = static_cast<Action>(below(4) == 0 ? below(8) : below(3));
      ASSERT_TRUE(game.play({action, {below(5), below(6)}, time}));
    }
    const auto contents = read(write(Format::rawvf, *game.layout(), {.log = game.log()}).value()).value();
    ASSERT_EQ(contents.layout, *game.layout());
    ASSERT_THAT(contents.replay.value(), testing::ElementsAreArray(game.log()));
  }
}

/// The message, which must end by naming the format, without that end.
std::string cause_of_refusal(const std::string& text) {
  const std::string message = refusal(text);
  const std::size_t end = message.find(" This RAWVF replay cannot be read.");
  EXPECT_NE(end, std::string::npos) << message;
  return message.substr(0, end);
}

TEST(Rawvf, NamesTheLineThatIsWrong) {
  EXPECT_EQ(cause_of_refusal("Width: 2\nMines: 0\nBoard:\n00"),
            R"(Line 3: A replay needs a "Height:" line before its board.)");
  EXPECT_EQ(cause_of_refusal("Width: 2\nHeight: 1\nMines: 0\n"), R"(Line 3: The replay ends without a "Board:" line.)");
  EXPECT_EQ(cause_of_refusal("Width: 2\nHeight: 1\nMines: 2\nBoard:\n0*"),
            R"(Line 5: The board has 1 mine, but "Mines:" says 2.)");
  EXPECT_EQ(cause_of_refusal("Width: 2\nHeight: 1\nMines: 0\nBoard:\n00\n00"),
            "Line 6: The board has more than its 1 row.");
  EXPECT_THAT(refusal(replay_of("0 lc (0 0)\n0 lr (0")), HasSubstr("Line 10: A mouse event needs its pixels"));
  EXPECT_EQ(cause_of_refusal(replay_of("soon lc (0 0)")), R"(Line 9: "soon" is not a time in seconds.)");
}

}  // namespace
}  // namespace uncover::formats
