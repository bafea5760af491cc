#include <gtest/gtest.h>

#include "uncover/formats.hpp"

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

}  // namespace
}  // namespace uncover::formats
