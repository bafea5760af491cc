#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>

#include "engine/formats/samples.hpp"
#include "support/random.hpp"

namespace uncover::formats {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

constexpr Cell start{2, 0};

std::string replaced(std::string_view text, char letter, std::string_view with) {
  std::string result;
  for (const char& at : text) result += at == letter ? with : std::string_view(&at, 1);
  return result;
}

TEST(Formats, AreListedInOrderAndFoundByName) {
  for (const FormatInfo& entry : all()) {
    EXPECT_EQ(&info(entry.format), &entry);
    EXPECT_EQ(named(entry.name), entry.format);
  }
  EXPECT_FALSE(named("avf"));
}

TEST(Formats, WriteTheBytesThatOtherProgramsExpect) {
  const auto written = [](Format format) { return write(format, sample(start)).value(); };
  EXPECT_EQ(written(Format::json),
            R"({"width":5,"height":3,"mines":3,"start":[2,0],"cells":[[0,1,-1,2,1],[0,1,2,-1,2],[0,0,1,2,-1]]})");
  EXPECT_EQ(written(Format::text), "01*21\n012*2\n0012*\n");
  EXPECT_EQ(written(Format::mbf), "\5\3\0\3\2\0\3\1\4\2"s);
  EXPECT_EQ(written(Format::mbf_hex), "05 03 00 03 02 00 03 01 04 02\n");
  EXPECT_EQ(written(Format::mine), "5x3x3\nHHMHH\nHHHMH\nHHHHM\n");
  EXPECT_EQ(written(Format::tatham), "5x3:0,2,u2082");
  EXPECT_EQ(written(Format::bm_url), "?b=53&m=421");
  EXPECT_THAT(written(Format::rawvf), HasSubstr("Board:\n00*00\n000*0\n0000*\nEvents:\n"));
}

TEST(Formats, EveryShapeAndDensityComesBackAndIsRecognised) {
  Random random(1);
  std::vector<Size> sizes{{1, 1}, {1, 9}, {9, 1}, {2, 2}, {9, 9}, {16, 16}, {30, 16}, {255, 3}, {3, 255}, {48, 48}};
  while (sizes.size() < 30)
    sizes.push_back({1 + static_cast<int>(random.below(13)), 1 + static_cast<int>(random.below(13))});
  for (const Size size : sizes) {
    for (const int mines : {0, 1, size.cells() / 5, size.cells()}) {
      const Layout layout = generate({size, mines}, size.middle(), FirstClick::safe, random.next()).value();
      const Layout startless = Layout::from_bitmap(size, layout.bitmap()).value();
      for (const FormatInfo& format : all()) {
        const std::string bytes = write(format.format, layout).value();
        const auto contents = read(bytes);
        ASSERT_TRUE(contents) << bytes << contents.error().message;
        ASSERT_EQ(contents->format, format.format) << bytes;
        ASSERT_EQ(contents->layout, format.keeps_start ? layout : startless) << bytes;
      }
    }
  }
}

TEST(Formats, ReadTheSameHoweverTheFileWasSaved) {
  for (const FormatInfo& format : all()) {
    if (format.format == Format::mbf || format.format == Format::evf) continue;
    const std::string clean = write(format.format, sample(start)).value() + '\n';
    std::string upper = clean;
    std::ranges::transform(upper, upper.begin(), [](char letter) { return static_cast<char>(std::toupper(letter)); });
    std::string utf16;
    for (const char letter : clean) utf16 += {letter, '\0'};

    for (const std::string& saved :
         {replaced(clean, '\n', "\r\n"), replaced(clean, '\n', "\r"), replaced(clean, '\n', " \t\n"),
          replaced(clean, '\n', "\n\n"), "\n  " + replaced(clean, '\n', "\n  "), "\uFEFF" + clean, upper, utf16,
          "\xFF\xFE" + utf16, "Board 7, from Zoë\n\n" + clean, "```\n" + clean + "```\n"}) {
      EXPECT_EQ(read(saved).value_or(Contents{}), read(clean).value()) << saved << refusal(saved);
    }
  }
}

TEST(Formats, AHugeSizeIsRefusedAtTheHeader) {
  for (const char* bytes : {R"({"width":99999,"height":99999,"cells":[[)", "99999x99999x1\nH", "99999x99999:u0",
                            "?b=9999999999&m=0", "Width: 99999\nHeight: 99999\nMines: 0\nBoard:\n0"}) {
    EXPECT_THAT(refusal(bytes), HasSubstr("9,999,800,001 cells; the limit is 100,000,000")) << bytes;
  }
}

TEST(Formats, SayWhenThereIsNoBoard) {
  EXPECT_EQ(refusal(" \n"), "There is no board here: the text is empty.");
  EXPECT_EQ(refusal("\nHello there"),
            R"(Line 2: "Hello there" does not begin a board in any format that Uncover reads.)");
  EXPECT_THAT(refusal("PK\3\4\24\0\0\0"s), HasSubstr("not text"));
}

TEST(Formats, AFileMayHoldSeveralBoards) {
  const Layout other = Layout::from_mines({5, 3}, std::vector<Cell>{{0, 4}}).value();
  for (const Format format : {Format::json, Format::text, Format::tatham, Format::bm_url, Format::link}) {
    const std::string two = write(format, sample()).value() + '\n' + write(format, other).value();
    const auto boards = read_all(two).value();
    ASSERT_EQ(boards.size(), 2U) << two;
    EXPECT_EQ(boards[0].layout, sample());
    EXPECT_EQ(boards[1].layout, other);
    EXPECT_EQ(refusal(two), "This holds 2 boards. Give one at a time.");
  }
}

TEST(Mbf, TakesMinesInAnyOrder) {
  EXPECT_EQ(layout_in("\5\3\0\3\4\2\2\0\3\1"s), sample());
  EXPECT_EQ(layout_in("05030003\n0402\t0200 0301"), sample());
}

TEST(Mbf, NamesTheByteThatIsWrong) {
  EXPECT_THAT(refusal("\5\3\0\2\4\2"s), HasSubstr("Byte 7: An MBF board with 2 mines takes 8 bytes, not 6."));
  EXPECT_THAT(refusal("\11\11\0\12"s), HasSubstr("Byte 5: An MBF board with 10 mines"));
  EXPECT_THAT(refusal("\5\0\0\0"s), HasSubstr("Byte 2: The MBF board's height is 0."));
  EXPECT_THAT(refusal("05 03 00 01 05 00"), HasSubstr("Byte 5: Row 0, column 5 is off the board"));
  EXPECT_EQ(refusal("05 03 00 02 01 02 01 02"), "Byte 7: The mine at row 2, column 1 is listed twice.");
  EXPECT_EQ(refusal("05 03 00 01\n01 0g"), R"(Line 2: "g" is not a hex digit.)");
  EXPECT_EQ(refusal("05 03 00 01 01 0"), "Line 1: The hex ends with half of a pair of digits.");
}

TEST(Mbf, SaysWhyABoardDoesNotFit) {
  for (const Format format : {Format::mbf, Format::mbf_hex}) {
    EXPECT_EQ(write(format, Layout::from_mines({256, 2}, {}).value()).error().message,
              "MBF holds a board of at most 255×255, not 256×2.");
  }
}

// The masked IDs were made by sgt-mines --generate.
TEST(Tatham, Unmasks) {
  const auto small = layout_in("https://example.org/puzzles/mines.html#5x5n5X3Y4:3%2C4,m662a4c8").value();
  EXPECT_EQ(write(Format::text, small), "*201*\n*2122\n111*1\n11111\n*1000\n");
  EXPECT_EQ(small.start(), (Cell{4, 3}));
  EXPECT_EQ(
      layout_in("30x16:29,15,ma9f62c3718fcee7c054c9d1d21461ba7e3d5bbbdbb3ca3f87a65935b22dab48ec32c1533f298c2f83f7e"
                "68bea70a7dbabc40d4a2da3c70a396305960")
          .value()
          .spec(),
      expert);
}

TEST(Tatham, TheStartAndTheLetterAreOptional) { EXPECT_EQ(layout_in("Try this: \"5x3:2082\"."), sample()); }

TEST(Tatham, SaysWhatIsWrong) {
  for (const char* id : {"9x9#12345", "9x9n10#12345", "mines.html#9x9n10%2312345", "9x9:r10,u,0123abcd"}) {
    EXPECT_THAT(refusal(id), HasSubstr("Make a first click")) << id;
  }
  EXPECT_EQ(refusal("5x3:u208"), "The mines of a 5×3 board take 4 digits, not 3.");
  EXPECT_EQ(refusal("5x3:u2082\n5x3:u20g2"), R"(Line 2: "g" is not a digit: use 0 to 9 and a to f.)");
  EXPECT_EQ(refusal("5x3:u2083"), "A mine lies past the last cell of the board.");
  EXPECT_EQ(refusal("5x3:2,0,u2082"), "The start cell, row 0, column 2, is a mine.");
  EXPECT_THAT(refusal("5x3:5,0,u2082"), HasSubstr("x must be a whole number from 0 to 4"));
}

TEST(BmUrl, CodesTheSize) {
  const auto address = [](Size size) { return write(Format::bm_url, Layout::from_mines(size, {}).value()).value(); };
  EXPECT_EQ(address(beginner.size), "?b=1&m=" + std::string(17, '0'));
  EXPECT_EQ(address(expert.size), "?b=3&m=" + std::string(96, '0'));
  EXPECT_EQ(address({2, 10}), "?b=0210&m=0000");
  EXPECT_EQ(layout_in("https://example.org/#/editor?tab=1&m=421&amp;b=0503#top"), sample());
}

TEST(BmUrl, SaysWhatIsWrong) {
  EXPECT_THAT(refusal("?b=4&m=0"), HasSubstr("b must be 1, 2, 3, or a width and a height"));
  EXPECT_EQ(refusal("?b=53"), "The address has a size (b=) but no mines (m=).");
  EXPECT_EQ(refusal("?b=53&m=42w"), R"("w" is not a digit: use 0 to 9 and a to v.)");
  EXPECT_EQ(refusal("?b=42&m=01"), "A mine lies past the last cell of the board.");
}

TEST(TextGrid, TakesATitleThatLooksLikeTheHeaderOfAMineFile) {
  const Layout layout = *generate(beginner, {4, 4}, FirstClick::safe, 1);
  EXPECT_EQ(read("9x9x10\n" + *write(Format::text, layout)).value().layout->bitmap(), layout.bitmap());
}

TEST(TextGrid, TakesEverySpelling) {
  for (const char* text :
       {"..x..\n...X.\n....M", "00*00\n000*0\n0000*", "0 1 * 2 1\n0 1 2 * 2\n0 0 1 2 *",
        "0\t1\t*\t2\t1\n0\t1\t2\t*\t2\n0\t0\t1\t2\t*", "sep=;\n;0;1;*;2;1;;\n;;;;;;;\n;0;1;2;*;2;;\n;0;0;1;2;*;;",
        "A,B,C,D,E\n\"0\",\"1\",\"*\",\"2\",\"1\"\n0, 1, 2, *, 2\n0,0,1,2,*", "5x3\n..*..\n...*.\n....*",
        "3 5 3\n..*..\n...*.\n....*", "5x3x3\n..*..\n...*.\n....*", "Board:\n..*..\n...*.\n....*"}) {
    EXPECT_EQ(layout_in(text), sample()) << text << refusal(text);
  }
}

TEST(TextGrid, ARowMayLookLikeAMineHeader) { EXPECT_EQ(read("1x2x1\n11211").value().format, Format::text); }

TEST(TextGrid, NeverReadsABrokenGridAsAnotherBoard) {
  EXPECT_THAT(refusal(".,*.\n....\n"), HasSubstr("Line 1: A cell has more than one character"));
  EXPECT_THAT(refusal("..*o.\n.....\n"), HasSubstr(R"(Line 1: "o" is not a cell)"));
  EXPECT_THAT(refusal("..*..\n..é..\n"), HasSubstr(R"(Line 2: "é" is not a cell)"));
  EXPECT_THAT(refusal("*,,\n,*,\n,,*\n"), HasSubstr("Line 2: A cell is empty"));
  EXPECT_THAT(refusal("*,.,.,Unnamed: 3\n.,.,.,\n"), HasSubstr(R"(Line 1: "U" is not a cell)"));
  EXPECT_THAT(refusal("*,,*\n*,,*\n"), HasSubstr("Line 1: A cell is empty"));
  EXPECT_EQ(refusal("..*\n\n..\n"), "Line 3: This row has 2 cells, but the board is 3 wide.");
  EXPECT_EQ(refusal("1*1\n\n121\n"), "Line 3: The cell at row 1, column 1 says 2, but has 1 mine around it.");
}

TEST(Json, TakesAnyOrderAndPassesOverOtherKeys) {
  EXPECT_EQ(layout_in(R"({"cells": [[0,0,-1,0,0], [0,0,0,-1,0], [0,0,0,0,-1.0]],
                          "note": {"width": [1, "}\""]}, "start": [2, 0]})"),
            sample(start));
}

TEST(Json, IndentedUnderATitleIsNoReplayHeader) {
  EXPECT_EQ(read("// A board\n{\n  \"width\": 1,\n  \"cells\": [[0]]\n}\n").value().format, Format::json);
}

TEST(Json, SaysWhatIsWrong) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"{\"cells\":\n[[0,1],\n[0 1]]}", "Line 3: This is not valid JSON"},
      {"{\"cells\":\n[[0,1],\n", "Line 2: The JSON ends before its closing }."},
      {"{\"cells\":[[0]]}\nand more", R"(Line 2: "and more" follows the JSON layout.)"},
      {R"({"rows":3})", R"(it has no "cells")"},
      {R"({"cells":[[0,0],[0]]})", R"(Row 1 of "cells" has 1 cell, but row 0 has 2.)"},
      {R"({"cells":[[0,0],[0,9]]})", "has 9 at row 1, column 1"},
      {R"({"cells":[0,0]})", "must be rows of numbers"},
      {R"({"cells":[[2,-1]]})", "row 0, column 0 says 2, but has 1 mine"},
      {R"({"width":3,"cells":[[0,0]]})", R"(say 3×1, but "cells" is 2×1)"},
      {R"({"width":"2","cells":[[0,0]]})", R"("width" must be a whole number)"},
      {R"({"mines":2,"cells":[[1,-1]]})", R"("mines" says 2, but "cells" has 1.)"},
      {R"({"start":[0],"cells":[[1,-1]]})", R"("start" must be [row, column])"},
      {R"({"start":[0,1],"cells":[[1,-1]]})", "is a mine"},
      {R"({"cells":[[0]],"cells":[[0]]})", R"("cells" is given twice.)"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(refusal(text), HasSubstr(message));
}

}  // namespace
}  // namespace uncover::formats
