#include <gmock/gmock.h>

#include "frontend/tab.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

struct Platform {
  Disk disk;
  FakeHost host{disk};
};

/// A 100×100 board that records its moves. (50, 52) is a number and (50, 53) a flag.
class Input : public ::testing::Test, public Platform, public app::BoardSurface {
 protected:
  Input() : BoardSurface(host) {
    camera.show({100, 100}, {50, 50});
    camera.set_view({0, 0, 600, 600}, 1, false);
  }

  Face face(Cell cell) const override {
    return cell == Cell{50, 52} ? number_face(1) : cell == Cell{50, 53} ? Face::flag : Face::covered;
  }
  bool takes_moves() const override { return true; }
  void move(Move made, double /*time*/) override { moves.push_back(made); }

  Point at(Cell cell) const { return camera.cell_rect(cell).centre(); }
  void mouse(Phase phase, Cell cell, Button button = Button::left) {
    input.pointer({phase, at(cell), host.time, button});
  }
  void finger(Phase phase, Point point, int which = 1) {
    input.pointer({phase, point, host.time, Button::left, true, which});
  }
  void wait(double milliseconds) { host.run_for(milliseconds); }

  std::vector<Move> moves;
};

TEST_F(Input, ALeftReleaseOpensTheCellThatThePointerSlidTo) {
  mouse(Phase::press, {50, 50});
  EXPECT_THAT(input.pressed(), ElementsAre(Cell{50, 50}));
  mouse(Phase::move, {52, 50});
  EXPECT_THAT(input.pressed(), ElementsAre(Cell{52, 50}));
  mouse(Phase::release, {52, 50});
  EXPECT_THAT(moves, ElementsAre(Move{Action::reveal, {52, 50}}));
}

TEST_F(Input, TheOneAndAHalfClickFlagsAndChords) {
  mouse(Phase::press, {50, 51}, Button::right);
  mouse(Phase::press, {50, 52});
  EXPECT_EQ(input.pressed().size(), 7U);
  mouse(Phase::release, {50, 52}, Button::right);
  mouse(Phase::release, {50, 52});
  EXPECT_THAT(moves, ElementsAre(Move{Action::flag, {50, 51}}, Move{Action::chord, {50, 52}}));
}

TEST_F(Input, AMiddleDragPansAndDoesNotChord) {
  const Point from = at({50, 52});
  mouse(Phase::press, {50, 52}, Button::middle);
  input.pointer({Phase::move, from + Point{60, 0}});
  input.pointer({Phase::release, from + Point{60, 0}, 0, Button::middle});
  EXPECT_EQ(at({50, 52}).x, from.x + 60);
  EXPECT_THAT(moves, IsEmpty());
}

TEST_F(Input, ATapDigsAndALongPressFlagsOnceAndTheSwitchSwapsThem) {
  for (const bool flag_mode : {false, true}) {
    input.options.flag_mode = flag_mode;
    for (const double held : {100, 400}) {
      finger(Phase::press, at({50, 50}));
      wait(held);
      finger(Phase::release, at({50, 50}) + Point{3, 3});
    }
  }
  const Move dig{Action::reveal, {50, 50}};
  const Move flag{Action::flag, {50, 50}};
  EXPECT_THAT(moves, ElementsAre(dig, flag, flag, dig));
}

TEST_F(Input, TheEventsOwnTimesTellALongPressAfterAStall) {
  input.pointer({Phase::press, at({50, 50}), 1e6, Button::left, true});
  input.pointer({Phase::release, at({50, 50}), 1e6 + 350, Button::left, true});
  EXPECT_THAT(moves, ElementsAre(Move{Action::flag, {50, 50}}));
}

TEST_F(Input, ATapDuringAStallIsStillATap) {
  input.options.flag_mode = true;
  finger(Phase::press, at({50, 50}));
  // The timer that came due during the stall runs before the release is heard of.
  host.time += 350;
  wait(1);
  input.pointer({Phase::release, at({50, 50}), 60, Button::left, true, 1});
  EXPECT_THAT(moves, ElementsAre(Move{Action::flag, {50, 50}}));
}

TEST_F(Input, AFingerThatRestsBeforeAPanOpensNothing) {
  for (const auto& [flag_mode, cell] : {std::pair(true, Cell{50, 50}), {false, {50, 52}}}) {
    input.options.flag_mode = flag_mode;
    const Point from = at(cell);
    finger(Phase::press, from);
    wait(600);
    finger(Phase::move, from + Point{40, 0});
    finger(Phase::release, from + Point{40, 0});
  }
  EXPECT_THAT(moves, IsEmpty());
}

TEST_F(Input, MovingASecondFingerOrCancellingPlaysNothing) {
  const Point here = at({50, 50});
  finger(Phase::press, here);
  finger(Phase::move, here + Point{30, 0});
  finger(Phase::move, here);
  wait(500);
  finger(Phase::release, here);

  finger(Phase::press, here);
  finger(Phase::press, here + Point{90, 0}, 2);
  finger(Phase::release, here + Point{90, 0}, 2);
  wait(500);
  finger(Phase::release, here);

  finger(Phase::press, here);
  finger(Phase::cancel, here);
  wait(500);
  EXPECT_THAT(moves, IsEmpty());
}

TEST_F(Input, APinchZoomsAboutTheFingers) {
  const Point middle = at({48, 48});
  finger(Phase::press, middle - Point{30, 0});
  finger(Phase::press, middle + Point{30, 0}, 2);
  finger(Phase::move, middle - Point{60, 0});
  finger(Phase::move, middle + Point{60, 0}, 2);
  EXPECT_EQ(camera.cell_size(), 60);
  EXPECT_EQ(camera.cell_at(middle), (Cell{48, 48}));
}

TEST_F(Input, AClickOnCellsTooSmallToAimAtZoomsInstead) {
  camera.fit();
  mouse(Phase::press, {10, 10});
  mouse(Phase::release, {10, 10});
  EXPECT_THAT(moves, IsEmpty());
  EXPECT_TRUE(camera.playable());
}

TEST_F(Input, ArrowsFollowTheScreenOnATurnedBoard) {
  camera.show(expert.size, {});
  camera.set_view({0, 0, 348, 500}, 3, true);
  ASSERT_TRUE(camera.turned());
  EXPECT_FALSE(camera.overflows());
  for (const char32_t key : {char32_t{key_down}, char32_t{key_down}, char32_t{key_left}, U'f'}) input.key({key});
  EXPECT_THAT(moves, ElementsAre(Move{Action::flag, {0, 2}}));
  EXPECT_EQ(camera.cell_at(at({15, 29})), (Cell{15, 29}));
}

}  // namespace
}  // namespace uncover::testing
