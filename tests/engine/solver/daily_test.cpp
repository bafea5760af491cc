#include "solver/daily.hpp"

#include <gmock/gmock.h>

#include <set>

#include "support/bytes.hpp"
#include "uncover/solver.hpp"

namespace uncover::test {
namespace {

constexpr int first_of_2027 = 20'819;

TEST(Daily, EachDayHasABoardOfItsOwnThatOpensAndNeedsNoGuess) {
  std::set<Bytes> seen;
  for (int day = first_of_2027; day < first_of_2027 + 60; ++day) {
    const Layout layout = daily_layout(day);
    EXPECT_EQ(layout.spec(), intermediate);
    EXPECT_TRUE(layout[layout.start().value()].is_zero());
    EXPECT_EQ(grade(layout)->fairness, Fairness::no_guess);
    EXPECT_TRUE(seen.insert(layout.bitmap()).second);
  }
}

// Players on different releases must get the same board, so this number never changes.
TEST(Daily, TheBoardsOfAYearAreFixedForGood) {
  ByteWriter year;
  for (int day = first_of_2027; day < first_of_2027 + 365; ++day) year.raw(daily_layout(day).bitmap());
  EXPECT_EQ(crc32(year.view()), 159'771'204U);
}

}  // namespace
}  // namespace uncover::test
