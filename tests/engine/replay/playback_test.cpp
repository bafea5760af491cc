#include <gmock/gmock.h>

#include "engine/picture.hpp"
#include "engine/replay/games.hpp"
#include "uncover/formats.hpp"

namespace uncover::replay {
namespace {

using ::testing::ElementsAre;
using ::testing::ElementsAreArray;
using ::testing::IsEmpty;

/// Plays RAWVF events such as "lc 0 1", with a row and a column, a second apart on this board:
///   01*21
///   012*2
///   0012*
Playback played(std::initializer_list<std::string> events, const std::string& header = "") {
  std::string text = header + "Width: 5\nHeight: 3\nMines: 3\nBoard:\n00*00\n000*0\n0000*\n";
  for (int second = 0; const std::string& event : events) {
    const auto pixel = [&](std::size_t at) { return std::to_string((event[at] - '0') * 16); };
    text += std::to_string(second++) + " " + event.substr(0, 2) + " (" + pixel(5) + " " + pixel(3) + ")\n";
  }
  Playback playback = Playback::of(formats::read(text).value().recording.value()).value();
  playback.advance();
  playback.seek(playback.duration_ms());
  return playback;
}

std::vector<Waste> wastes(const Playback& playback) {
  std::vector<Waste> found;
  for (const Click& click : playback.clicks()) found.push_back(click.waste);
  return found;
}

std::array<int, 3> clicks_of(const Playback& playback) {
  return {playback.counters().left, playback.counters().right, playback.counters().chords};
}

Game random_game(Random& random) {
  const auto below = [&](int bound) { return static_cast<int>(random.below(static_cast<std::uint32_t>(bound))); };
  const Size size{2 + below(9), 2 + below(9)};
  Game game = Game::on(std::make_shared<Layout>(
                           generate({size, below(size.cells() / 4)}, {}, FirstClick::safe, random.next()).value()))
                  .value();
  // Many early flags cut the openings into pieces.
  const std::size_t early = random.below(30);
  for (std::int64_t time = 0; game.status() == Status::in_progress && game.log().size() < 120; time += below(3)) {
    const auto action =
        game.log().size() < early ? Action::flag : static_cast<Action>(below(9) == 0 ? below(8) : below(3));
    EXPECT_TRUE(game.play({action, size.cell(below(size.cells())), time}));
  }
  return game;
}

TEST(Playback, ShowsEveryMomentAsTheGameDid) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Game whole = random_game(random);
    Playback playback = Playback::of(whole.layout(), whole.log()).value();
    while (!playback.ready()) playback.advance(3);
    ASSERT_THAT(playback.log(), ElementsAreArray(whole.log()));

    Game game = Game::on(whole.layout()).value();
    Tally tally;
    for (int clicks = 0; const Event& event : whole.log()) {
      tally.add(game, event);
      ASSERT_TRUE(game.play(event));
      if (!is_move(event.action)) continue;
      playback.seek_click(++clicks);
      ASSERT_EQ(playback.position(), game.position());
      ASSERT_EQ(std::tuple(playback.status(), playback.flags(), playback.revealed(), playback.moves_made()),
                std::tuple(game.status(), game.flags(), game.revealed(), std::ssize(game.log())));
      Counters live = tally.counters(game);
      live.solved_bbbv = game.solved_bbbv();
      live.path = playback.counters().path;
      ASSERT_EQ(playback.counters(), live);
    }
    const Size size = whole.spec().size;
    for (int index = 0; index < size.cells(); ++index)
      ASSERT_EQ(playback.face(size.cell(index)), whole.face(size.cell(index)));
  }
}

TEST(Playback, ATrackNeverChangesTheMoves) {
  Random random(2);
  for (int round = 0; round < 150; ++round) {
    const Game game = random_game(random);
    std::vector<PointerEvent> track;
    for (std::int64_t time = -20; time < 100; time += random.below(2)) {
      track.push_back({time,
                       static_cast<Input>(random.below(9)),
                       {static_cast<int>(random.below(90)) - 9, static_cast<int>(random.below(90)) - 9}});
    }
    Playback playback = Playback::of(record(game.layout(), game.log(), track).value()).value();
    playback.advance();
    ASSERT_THAT(playback.log(), ElementsAreArray(game.log()));
  }
}

TEST(Playback, ATrackGivesThePathAndWhenAButtonWentDown) {
  const std::vector<Event> log{{Action::reveal, {0, 1}}, {Action::reveal, {0, 3}, 500}};
  const std::vector<PointerEvent> track{{-90, Input::left_press, {20, 4}}, {0, Input::left_release, {20, 4}},
                                        {100, Input::move, {40, 4}},       {300, Input::left_press, {40, 4}},
                                        {400, Input::move, {50, 4}},       {500, Input::left_release, {50, 4}}};
  Playback playback = Playback::of(testing::layout_of({".S*..", "...*.", "....*"}), log, track).value();
  playback.advance();
  EXPECT_THAT(playback.events(), ElementsAreArray(track));
  EXPECT_FALSE(playback.pointer());
  playback.seek(450);
  EXPECT_EQ(playback.pointer(), (Pointer{.at = {50, 4}, .left = true}));
  EXPECT_THAT(playback.pressed(), ElementsAre(Cell{0, 3}));
  EXPECT_EQ(playback.counters(), (Counters{.time_ms = 450, .left = 1, .effective = 1, .path = 30}));
  playback.seek(299);
  EXPECT_THAT(playback.pressed(), IsEmpty());
  playback.seek(-1);
  EXPECT_EQ(playback.face({0, 1}), Face::covered);
}

TEST(Playback, AFloodIsPlayedInSlices) {
  const auto layout = std::make_shared<Layout>(generate({{300, 300}, 0}, {}, FirstClick::safe, 1).value());
  Playback playback = Playback::of(layout, std::vector<Event>{{Action::reveal, {}}}).value();
  playback.advance(1000);
  playback.seek(0);
  EXPECT_FALSE(playback.ready());
  EXPECT_EQ(playback.face({}), Face::covered);
  playback.advance();
  playback.seek(0);
  EXPECT_EQ(playback.status(), Status::won);
  EXPECT_EQ(playback.clicks().front().opened, 90'000);
}

TEST(Playback, CountsClicksAsSpeedPlayersDo) {
  // A flag, and the left button added twice while the right stays down.
  EXPECT_THAT(clicks_of(played({"lc 0 1", "lr 0 1", "rc 0 2", "lc 0 1", "lr 0 1", "lc 0 1", "lr 0 1", "rr 0 1"})),
              ElementsAre(1, 1, 2));
  // A right press on a number is part of the chord, and the left release after it is spent.
  EXPECT_THAT(clicks_of(played({"lc 0 1", "lr 0 1", "rc 0 1", "lc 0 1", "rr 0 1", "lr 0 0"})), ElementsAre(1, 0, 1));
  // Off the board, all but a chord counts.
  EXPECT_THAT(clicks_of(played({"lc 0 1", "lr 0 1", "lc 9 9", "lr 9 9", "rc 9 9", "rr 9 9", "mc 9 9", "mr 9 9"})),
              ElementsAre(2, 1, 0));
}

TEST(Playback, SaysWhyAClickWasWasted) {
  using enum Waste;
  EXPECT_THAT(wastes(played({"lc 0 1", "lr 0 1", "lc 0 1", "lr 0 1", "mr 0 1", "mr 2 2", "pf 0 2",
                             "pf 0 2", "pf 0 2", "lc 0 2", "lr 0 2", "pf 0 0", "mr 0 1", "pf 0 0",
                             "mr 0 1", "mr 0 1", "lc 9 9", "lr 9 9", "lc 1 3", "lr 1 3"})),
              ElementsAre(none, already_open, too_few_flags, not_a_number, none, mark_removed, flagged_again, on_flag,
                          wrong_flag, too_many_flags, mark_removed, none, nothing_to_open, off_board, mine));
  const Playback won =
      played({"lc 2 0", "lr 2 0", "pf 0 2", "pf 1 3", "pf 2 4", "mr 1 2", "lc 0 4", "lr 0 4", "lc 1 4", "lr 1 4"});
  EXPECT_EQ(won.status(), Status::won);
  EXPECT_THAT(wastes(won), ElementsAre(none, none, none, unused_flag, none, none, none));
}

TEST(Playback, ShowsQuestionMarksAndAChordThatIsHeld) {
  const Playback playback = played({"lc 0 1", "lr 0 1", "pf 0 0", "pf 0 0", "pf 0 2", "mc 0 1"}, "Marks: on\n");
  EXPECT_TRUE(playback.question_mark({0, 0}));
  EXPECT_THAT(playback.pressed(), ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{1, 1}, Cell{1, 2}));
}

TEST(Playback, AGameMayBeLostOnItsFirstClick) {
  const Playback playback = played({"lc 0 2", "lr 0 2", "lc 0 0", "lr 0 0"});
  EXPECT_EQ(playback.face({0, 2}), Face::exploded);
  EXPECT_EQ(playback.duration_ms(), 0);
}

TEST(Rates, FollowTheirDefinitions) {
  const Rates found = rates(
      {.time_ms = 20'000, .left = 40, .right = 10, .chords = 30, .effective = 64, .solved_bbbv = 50}, expert, 200);
  EXPECT_EQ(found, (Rates{2.5, 4, 0.625, 0.8, 0.78125, 80, 8, found.stnb}));
  EXPECT_NEAR(found.stnb.value(), 66.785, 0.001);
  EXPECT_FALSE(rates({.time_ms = 1000, .solved_bbbv = 1}, beginner, 2).stnb);
  EXPECT_FALSE(rates({.left = 1, .solved_bbbv = 1}, expert, 1).bbbv_per_second);
}

TEST(Islands, AreGroupsOfLoneCells) {
  EXPECT_EQ(islands(*testing::layout_of({".*...*.", "*.....*", "......."})), 4);
  EXPECT_EQ(islands(*testing::layout_of({"...", "...", "..*"})), 0);
}

}  // namespace
}  // namespace uncover::replay
