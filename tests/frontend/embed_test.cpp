// A game alone in another site's frame.
#include <gmock/gmock.h>

#include "frontend/headless.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

constexpr std::string_view start_message = R"({"type":"uncover:start"})";

bool has_a_link(const Headless& page) {
  return std::ranges::contains(page.interface.frame().nodes, ui::Role::link, &ui::Node::role);
}

TEST(Embed, TellsOfTheStartAndTheEndAndLeadsNowhereElse) {
  Disk disk;
  Headless page(disk, "#/embed/new/intermediate");
  EXPECT_THAT(page.host.told_parent, IsEmpty());
  page.move(Action::reveal, {8, 8});
  EXPECT_THAT(page.host.told_parent, ElementsAre(start_message));
  EXPECT_THAT(page.host.address, StartsWith("#/embed/game/"));
  page.host.run_for(1500);
  page.finish(Status::lost);
  const std::string time = std::to_string(page.record().summary.time_ms);
  page.host.run_for(3000);
  page.draw();
  EXPECT_THAT(page.host.told_parent,
              ElementsAre(start_message, R"({"type":"uncover:end","status":"lost","time_ms":)" + time + "}"));
  EXPECT_FALSE(has_a_link(page));
}

TEST(Embed, TellsNothingThatIsStored) {
  Disk disk;
  std::string game;
  {
    Tab tab(disk);
    tab.play_on(small_board());
    tab.move(Action::reveal, {});
    game = "#/embed" + tab.host.address.substr(1);
    EXPECT_THAT(tab.host.told_parent, IsEmpty());
  }
  {
    Tab resumed(disk, game);
    EXPECT_THAT(resumed.host.told_parent, IsEmpty());
    resumed.play().runner.unpause();
    resumed.finish(Status::won);
    EXPECT_THAT(resumed.host.told_parent, ElementsAre(start_message, HasSubstr(R"("status":"won","time_ms":null)")));
  }
  EXPECT_THAT(Tab(disk, game).host.told_parent, IsEmpty());
}

TEST(Embed, ShowsNothingButAGame) {
  Disk disk;
  for (const char* route : {"#/embed/boards", "#/embed/settings", "#/embed/stats"}) {
    const Headless page(disk, route);
    EXPECT_EQ(page.title(), "Page not found") << route;
    EXPECT_FALSE(has_a_link(page)) << route;
  }
  Headless bare(disk, "#/embed");
  EXPECT_EQ(bare.play().runner.game()->spec(), beginner);
}

}  // namespace
}  // namespace uncover::testing
