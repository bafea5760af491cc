// Files as people put them together: with several boards, with words around them, or with no board at all.
#include <gmock/gmock.h>

#include "engine/formats/samples.hpp"
#include "support/random.hpp"

namespace uncover::formats {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

Layout with_mines(Size size, std::vector<Cell> mines) { return Layout::from_mines(size, mines).value(); }

std::vector<Layout> layouts_in(std::string_view bytes) {
  std::vector<Layout> layouts;
  for (const Contents& board : read_all(bytes).value_or(std::vector<Contents>{}))
    layouts.push_back(board.layout.value());
  return layouts;
}

std::string as_lines(Format format, const Layout& layout) {
  return write(format, layout).value() + (info(format).one_line ? "\n" : "");
}

TEST(Several, BoardsOfEveryTextFormatAreAllRead) {
  // The rows that meet have no mines, so the numbers of these two would also add up as one tall board.
  const Layout top = with_mines({5, 3}, {{0, 1}});
  const Layout bottom = with_mines({5, 3}, {{2, 4}});
  const Layout wide = with_mines({7, 2}, {{1, 6}});
  for (const FormatInfo& format : all()) {
    if (format.format == Format::mbf || format.format == Format::evf) continue;
    for (const std::string between : {"\n", "\n\n\n", "\nThe next one:\n"}) {
      const std::string two = as_lines(format.format, top) + between + as_lines(format.format, bottom);
      const std::string three = two + between + as_lines(format.format, wide);
      EXPECT_THAT(layouts_in(two), ElementsAre(top, bottom)) << two << refusal(two);
      EXPECT_THAT(layouts_in(three), ElementsAre(top, bottom, wide)) << three;
      EXPECT_EQ(refusal(three), "This holds 3 boards. Give one at a time.");
    }
  }
}

TEST(Several, GridsNeedNoNumbers) {
  const std::vector both{with_mines({2, 2}, {{0, 0}}), with_mines({2, 2}, {{1, 1}})};
  for (const char* text :
       {"*.\n..\n\n..\n.*\n", "*.\n\n..\n\n\n\n..\n\n.*\n", "10\n00\n\n00\n01", "2x2\n*.\n..\n\n2x2\n..\n.*"}) {
    EXPECT_EQ(layouts_in(text), both) << text << refusal(text);
  }
}

TEST(Several, ABlankLineWithinOneGridIsToldByItsNumbersOrWarnedOf) {
  const auto numbered = read("00\n11\n\n*1\n11\n").value();
  EXPECT_EQ(numbered.layout, with_mines({2, 4}, {{2, 0}}));
  EXPECT_FALSE(numbered.warning);
  EXPECT_THAT(read("*.\n..\n..\n\n..\n.*\n").value().warning.value(), HasSubstr("read as one board"));
}

TEST(Several, FormatsMayShareAFile) {
  const Layout other = with_mines({2, 2}, {{0, 0}});
  EXPECT_THAT(layouts_in("2x2x1\nMH\nHH\n\n5x3:u2082\n"), ElementsAre(other, sample()));
  EXPECT_THAT(layouts_in("5x3:u2082\n\n*.\n..\n"), ElementsAre(sample(), other));
  EXPECT_THAT(layouts_in("01*21\n012*2\n0012*\n\nThe same, to play: 5x3:u2082\n"), ElementsAre(sample()));
}

TEST(Several, EachReplayKeepsItsOwnHeaderAndMoves) {
  const std::string board = "Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\n0 lc (0 20)\n0 lr (0 20)\n";
  const auto replays = read_all(board + "SquareSize: 32\n" + board).value();
  ASSERT_EQ(replays.size(), 2U);
  EXPECT_THAT(replays[0].replay.value(), ElementsAre(Event{Action::reveal, {1, 0}}));
  EXPECT_THAT(replays[1].replay.value(), ElementsAre(Event{Action::reveal, {0, 0}}));
}

TEST(Several, ABrokenOneIsNeverPassedOver) {
  EXPECT_THAT(refusal("2x2x1\nMH\nHH\n\n2x2x1\nMH\n"), HasSubstr("Line 6: The board ends after 1 row"));
  EXPECT_THAT(refusal("*.\n..\n\n*.\n.o\n"), HasSubstr(R"(Line 5: "o" is not a cell)"));
  EXPECT_THAT(refusal("02 02 00 01 00 00\n02 02 00 01 00 09\n"), HasSubstr("Line 2: Byte 5: Row 9"));
  EXPECT_THAT(refusal("Width: 1\nHeight: 1\nMines: 0\nBoard:\n0\nWidth: 1\n"), HasSubstr("ends without"));
  EXPECT_EQ(read_position("2x1x1\n1H\n2x1x1\nH1\n").error().message, "This holds 2 boards. Give one at a time.");
}

TEST(Rows, ThatDisagreeWithTheHeaderAreRefused) {
  EXPECT_EQ(refusal("3x2x1\n1HH\nHHH\nHHH\n"), "Line 4: The board has more than its 2 rows.");
  EXPECT_FALSE(read_position("3x2x1\n1HH\nHHH\n\nHHH\n"));
  EXPECT_FALSE(read("9x3x1\n*........\n.........\n"));
  EXPECT_THAT(refusal("*..\n...\nHHH\n"), HasSubstr(R"(Line 3: "H" is not a cell)"));
  EXPECT_THAT(refusal("*..\n...\n\nSee you\n...\n"), HasSubstr("Line 5: This looks like a row"));
}

TEST(Footer, IsPassedOverInEveryTextFormat) {
  for (const FormatInfo& format : all()) {
    if (format.format == Format::mbf || format.format == Format::evf) continue;
    const std::string mail = "Hello,\n\n" + as_lines(format.format, sample()) + "\n--\nSent from my phone\n";
    EXPECT_EQ(layout_in(mail), sample()) << mail << refusal(mail);
  }
}

TEST(TextGrid, TakesMinusOneForAMine) {
  for (const char* text : {"0,1,-1,2,1\n0,1,2,-1,2\n0,0,1,2,-1", " 0  0 -1  0  0\n 0  0  0 -1  0\n 0  0  0  0 -1",
                           "0;1;\"\u22121\";2;1\n0;1;2;\u22121;2\n0;0;1;2;\u22121"}) {
    EXPECT_EQ(layout_in(text), sample()) << text << refusal(text);
  }
  EXPECT_THAT(refusal("1*1\n1-11\n"), HasSubstr(R"("-" is not a cell)"));
}

TEST(TextGrid, WithAnUnknownSignForAMineIsNotTakenForHex) {
  EXPECT_THAT(refusal("1#100000\n11100000\n"), HasSubstr(R"(Line 1: "#" is not a cell)"));
}

TEST(ZeroOne, IsReadWithAWarningAndNeverWritten) {
  for (const char* text : {"00100\n00010\n00001\n", "Mines\n0,0,1,0,0\n0,0,0,1,0\n0,0,0,0,1"}) {
    const Contents contents = read(text).value();
    EXPECT_EQ(contents.layout, sample());
    EXPECT_EQ(info(contents.format).name, "zero-one");
    EXPECT_THAT(contents.warning.value(), HasSubstr("each 1 was read as a mine"));
  }
  EXPECT_EQ(read_only().front().format, Format::zero_one);
  EXPECT_FALSE(named("zero-one"));
  EXPECT_THAT(write(Format::zero_one, sample()).error().message, HasSubstr("does not write it"));
}

TEST(Json, TakesBareRowsAndLists) {
  const std::string rows = "[[0,1,-1,2,1],\n [0,1,2,-1,2],\n [0,0,1,2,-1]]";
  const std::string object = R"({"cells":)" + rows + "}";
  for (const std::string& text : {rows, "[" + object + "]", "[" + rows + "]", "[Board 7]\n[\n  " + object + "\n]\n"}) {
    EXPECT_EQ(layout_in(text), sample()) << text << refusal(text);
  }
  EXPECT_THAT(layouts_in("[" + object + ",\n" + rows + "]"), ElementsAre(sample(), sample()));
  EXPECT_EQ(refusal("[" + object), "Line 3: The list of boards needs a comma or its closing ] here.");
  EXPECT_EQ(refusal("[" + object + ", 7]"), "Line 3: The list needs a board here.");
  EXPECT_EQ(refusal("[[0,0],\n[0"), "Line 2: The JSON ends before its closing ].");
  EXPECT_THAT(refusal("[[0,1],[0,0]]"), HasSubstr("Write a mine as -1."));
}

TEST(BmUrl, TakesASizeWithoutPadding) {
  const auto size_in = [](const std::string& code, std::size_t digits) {
    return layout_in("?b=" + code + "&m=" + std::string(digits, '0')).value().size();
  };
  EXPECT_EQ(size_in("912", 22), (Size{9, 12}));
  EXPECT_EQ(size_in("912", 37), (Size{91, 2}));
  EXPECT_EQ(size_in("9100", 180), (Size{9, 100}));
  EXPECT_THAT(refusal("?b=111&m=000"), HasSubstr("could be 1×11 or 11×1"));
}

TEST(Unknown, FilesAreNotBlamedOnAFormat) {
  std::vector<std::string> files{"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s,  "PK\3\4\24\0\0\0"s,
                                 "\x1F\x8B\10\0\0\0\0\0\0\3"s,      "GIF89a\1\0\1\0"s,
                                 "%PDF-1.7\n%\xE2\xE3\n",           "deadbeefcafe\n",
                                 "int main()\n{\n  return 0;\n}\n", "/*\n * A comment\n */\n",
                                 "Notes\n...\nand so on\n"};
  Random random(3);
  while (files.size() < 200) {
    std::string& noise = files.emplace_back(20 + random.below(500), 0);
    for (char& byte : noise) byte = static_cast<char>(random.below(256));
  }
  for (const std::string& file : files) {
    EXPECT_THAT(refusal(file), HasSubstr("a board in any format that Uncover reads")) << testing::PrintToString(file);
  }
}

}  // namespace
}  // namespace uncover::formats
