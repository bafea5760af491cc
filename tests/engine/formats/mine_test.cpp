#include <gtest/gtest.h>

#include "engine/formats/samples.hpp"

namespace uncover::formats {
namespace {

TEST(Mine, ReadsAPosition) {
  const auto contents = read("3x2x3\n1F?\nHH2\nanything may follow\n").value();
  EXPECT_EQ(contents.format, Format::mine);
  EXPECT_FALSE(contents.layout);
  const Position expected{{{3, 2}, 3},
                          {number_face(1), Face::flag, Face::covered, Face::covered, Face::covered, number_face(2)}};
  EXPECT_EQ(contents.position, expected);
  EXPECT_EQ(write(expected), "3x2x3\n1FH\nHH2\n");
  EXPECT_EQ(read_position("Title\r\n3 × 2 X 3,,\r\n\r\n1,f,h\r\nh,h,2 ").value(), expected);
}

TEST(Mine, IsALayoutWhenEveryMineIsMarked) {
  const std::vector<Cell> mines{{0, 1}, {0, 2}, {1, 2}};
  EXPECT_EQ(read("3x2x3\n1F?\nHHM\n").value().layout, Layout::from_mines({3, 2}, mines).value());
}

TEST(Mine, FlagsThatTheNumbersDenyAreNoLayout) { EXPECT_FALSE(read("3x2x1\n1HF\nHHH\n").value().layout); }

TEST(Mine, NamesTheLineThatIsWrong) {
  EXPECT_EQ(refusal("3x2x1\nHHM\n"), "Line 2: The board ends after 1 row, but should have 2.");
  EXPECT_EQ(refusal("3x2x1\nHHM\nHH\n"), "Line 3: This row has 2 cells, but the board is 3 wide.");
  EXPECT_EQ(refusal("3x2x1\nHH9\nHHH\n"), R"(Line 2: "9" is not a cell: use 0 to 8, H, F, M or ?.)");
  EXPECT_EQ(refusal("3x2x7\nHHH\nHHH\n"), R"(Line 1: The mine count must be a whole number from 0 to 6, not "7".)");
  EXPECT_FALSE(read_position("01*\n011\n"));
}

}  // namespace
}  // namespace uncover::formats
