#include <gmock/gmock.h>

#include "app/jobs/wire.hpp"
#include "frontend/tab.hpp"
#include "uncover/formats.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;

struct WithPointer {
  std::vector<std::optional<const int*>> inside;
};
struct WithView {
  std::string_view text;
};
static_assert(app::wire::travels<Result<Review>>());
static_assert(!app::wire::travels<WithPointer>() && !app::wire::travels<WithView>());
static_assert(!app::wire::travels<formats::Extras>());

TEST(Runner, PlaysFromAPositionWithNothingBehindIt) {
  Disk disk;
  FakeHost host(disk);
  app::Runner runner(host);
  const Position position = formats::read_position("4x3x2\nHH11\nHH2F\nHHHH\n").value();
  runner.load(app::game_at(*layout_of(small_board()), position).value());
  EXPECT_EQ(picture_of(*runner.game()), (Picture{"..11", "..2F", "...."}));
  for (const Cell cell : {Cell{0, 0}, {2, 3}}) runner.move({Action::reveal, cell}, host.time);
  EXPECT_EQ(runner.game()->status(), Status::won);
  EXPECT_TRUE(disk.files.empty());
  EXPECT_FALSE(app::game_at(*layout_of(small_board()), formats::read_position("4x3x2\nHH21\nHHHH\nHHHH\n").value()));
}

/// A flood of several slices, and a corner that it cannot reach.
Picture wide_open_board() {
  Picture rows(700, std::string(700, '.'));
  rows[0][0] = 'S';
  rows[698][698] = rows[698][699] = rows[699][698] = '*';
  return rows;
}

TEST(Runner, AMoveAndAPauseInMidFloodAreKeptInOrder) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(wide_open_board());
  app::Runner& runner = tab.play().runner;
  tab.host.tick = 20;
  runner.move({Action::reveal, {}}, tab.host.time);
  runner.move({Action::flag, {698, 698}}, tab.host.time);
  ASSERT_TRUE(runner.flooding());
  EXPECT_EQ(runner.game()->log().size(), 1U);
  tab.app.hidden();
  tab.host.tick = 0;
  tab.settle();
  EXPECT_TRUE(runner.paused());

  Tab later(disk, tab.host.address);
  const auto log = later.play().runner.game()->log();
  EXPECT_THAT(std::vector(log.begin(), log.end()),
              ElementsAre(Field(&Event::action, Action::reveal), Field(&Event::action, Action::flag),
                          Field(&Event::action, Action::pause)));
  EXPECT_EQ(later.play().runner.game()->revealed(), 700 * 700 - 4);
}

TEST(Runner, AFloodYieldsAndAMoveMadeMeanwhileFollowsIt) {
  Disk disk;
  Tab tab(disk);
  tab.play_on(wide_open_board());
  app::Runner& runner = tab.play().runner;
  tab.host.tick = 20;
  runner.move({Action::reveal, {}}, tab.host.time);
  runner.move({Action::reveal, {699, 699}}, tab.host.time);
  EXPECT_EQ(runner.face({699, 699}), Face::covered);
  tab.host.run_for(5000);
  EXPECT_EQ(tab.record().summary.status, Status::won);
}

}  // namespace
}  // namespace uncover::testing
