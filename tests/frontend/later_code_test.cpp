// A page that has only the code of its first screens.
#include <gmock/gmock.h>

#include "app/boards/list_visit.hpp"
#include "app/program/visits.hpp"
#include "frontend/tab.hpp"

namespace uncover::testing {
namespace {

class LaterCode : public ::testing::Test {
 protected:
  LaterCode() { tab.host.code_missing = tab.host.offline = true; }

  Disk disk;
  Tab tab{disk};
};

TEST_F(LaterCode, AGameDoesWithoutIt) {
  tab.play_on(small_board());
  tab.move(Action::reveal, {0, 0});
  tab.finish(Status::won);
  EXPECT_EQ(tab.play().runner.game()->status(), Status::won);
}

TEST_F(LaterCode, AnotherScreenOpensOnceItHasArrived) {
  tab.go("#/boards");
  const std::optional<app::Problem> problem = tab.visit<app::WaitingVisit>().problem();
  EXPECT_TRUE(problem && problem->passing);

  tab.host.offline = false;
  tab.go("#/boards");
  EXPECT_FALSE(tab.visit<app::ListVisit>().problem());
}

}  // namespace
}  // namespace uncover::testing
