// Positions as people and other programs write them.
#include "uncover/positions.hpp"

#include <gmock/gmock.h>

#include "engine/formats/samples.hpp"
#include "formats/bare_grid.hpp"
#include "formats/position_link.hpp"
#include "uncover/solver.hpp"

namespace uncover::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each reading as `.mine`, or the refusal.
std::string found_in(std::string_view text, std::optional<int> mines = {}) {
  const auto found = find_position(text, mines);
  if (!found) return found.error().message;
  std::string all;
  for (const Reading& reading : found->readings) all += write(reading.position);
  return all;
}

std::string repeated(const std::string& line, int times) {
  std::string lines;
  while (times-- > 0) lines += line;
  return lines;
}

TEST(BareGrid, IsOnePositionInManySpellings) {
  for (const char* text : {
           "00000\n01110\n01H21\n01HHH\n",
           ".....\n.111.\n.1x21\n.1xxx",
           "0 0 0 0 0\n0 1 1 1 0\n0 1 ? 2 1\n0 1 ? ? ?\n",
           "     \r\n 111 \r\n 1.21\r\n 1...\r\n",
           "         \n  1 1 1  \n  1 # 2 1\n  1 # # #\n",
           "-----\n-111-\n-1*21\n-1***\n",
           "Help!\n\n```\n  00000\n  01110\n  01_21\n  01___\n```\n\n--\nSent from my phone\n",
           "0;0;0;0;0\n0;1;1;1;0\n0;1;;2;1\n0;1;;;\n",
           "[[0, 0, 0, 0, 0],\n [0, 1, 1, 1, 0],\n [0, 1, -1, 2, 1],\n [0, 1, -1, -1, -1]]",
           "[['B','B','B','B','B'],\n ['B','1','1','1','B'],\n ['B','1','E','2','1'],\n ['B','1','E','E','E']]",
           "[ ][ ][ ][ ][ ]\n[ ][1][1][1][ ]\n[ ][1][#][2][1]\n[ ][1][#][#][#]\n",
           "+-----+\n|00000|\n|01110|\n|01U21|\n|01UUU|\n+-----+\n",
           "   1 2 3 4 5\n1: 0 0 0 0 0\n2: 0 1 1 1 0\n3: 0 1 . 2 1\n4: 0 1 . . .\n",
           "⬜⬜⬜⬜⬜\n⬜1️⃣1️⃣1️⃣⬜\n⬜1️⃣🟦2️⃣1️⃣\n⬜1️⃣🟦🟦🟦\n",
           "00000\n\n01110\n\n01h21\n\n01hhh\n",
           "5x4\n\n 111\n 1.21\n 1...\n",
       }) {
    EXPECT_EQ(found_in(text, 2), "5x4x2\n00000\n01110\n01H21\n01HHH\n") << text;
  }
}

TEST(BareGrid, TakesItsTotalFromATitleOrAFooter) {
  for (const char* text : {"4x2x3\n01F.\n012.\n", "4 2 3\n01F.\n012.\n", "2x4/3\n01F.\n012.\n",
                           "Mines: 3\n01F.\n012.\n", "3 mines, 4×2\n01F.\n012.\n", "01F.\n012.\n\n2 mines left"}) {
    EXPECT_EQ(found_in(text, 1), "4x2x3\n01FH\n012H\n") << text;
  }
  EXPECT_EQ(find_position("I found 3 mines so far\n01F.\n012.\n")->readings[0].total, MineTotal::estimated);
}

TEST(BareGrid, WithoutATotalHasTheStandardOneOrALikelyOne) {
  const Reading standard =
      find_position("\n     1221\n11   1..2\n.212123..\n" + repeated(".........\n", 5))->readings[0];
  EXPECT_EQ(standard.position.spec, beginner);
  EXPECT_EQ(standard.total, MineTotal::standard);
  EXPECT_THAT(standard.signs, ElementsAre(Sign{" ", Face::zero}, Sign{".", Face::covered}));
  EXPECT_EQ(find_position(repeated(std::string(16, 'H') + "\n", 30))->readings[0].position.spec.mines, 99);

  const Reading likely = find_position("HHH\nH8H\nHHH\n")->readings[0];
  EXPECT_EQ(likely.total, MineTotal::estimated);
  EXPECT_EQ(likely.position.spec.mines, 8);
}

TEST(BareGrid, GivesBothReadingsWhereBothFit) {
  EXPECT_EQ(found_in("..1x\n..11\n", 1), "4x2x1\n001H\n0011\n4x2x1\nHH1F\nHH11\n");
  EXPECT_TRUE(find_position("..1x\n..11\n")->also_layout);
  EXPECT_FALSE(find_position("..1x\n..1x\n")->also_layout);
}

TEST(BareGrid, ThatIsImpossibleIsLeftToTheSolver) {
  EXPECT_EQ(found_in("..3x\n..1x\n", 1).substr(0, 6), "4x2x1\n");
  EXPECT_EQ(found_in("003H\n001H\n", 1), "4x2x1\n003H\n001H\n");
  // Unless it may as well be a layout with a slip.
  EXPECT_THAT(read_board_or_grid("003*\n0011\n", false).error().message, HasSubstr("says 3"));
  EXPECT_EQ(read_board_or_grid("003H\n0011\n", false)->readings.size(), 1U);
}

TEST(BareGrid, NeverLosesARowOrACellInSilence) {
  EXPECT_EQ(found_in("001H\n01H\n01HH\n"), "Line 2: This row has 3 cells, but the first has 4.");
  EXPECT_THAT(found_in("00lH\n001H\n001H\n"), HasSubstr(R"(Line 1: "l" is not a cell)"));
  EXPECT_THAT(found_in("001H\n001H\n009H\n"), HasSubstr(R"(Line 3: "9" is not a cell)"));
  EXPECT_THAT(found_in("001H\n001H\n001H  <- this row\n"), HasSubstr("Line 3"));
  EXPECT_THAT(found_in("001H\n001H\nand then\n001H\n"), HasSubstr("Line 4: This looks like a row"));
  EXPECT_THAT(found_in("001H\n001H\n\n001H\n001H\n"), HasSubstr("Line 4: A blank line"));
  EXPECT_THAT(found_in("001H\n001H\nor\n001H\n001H\n"), HasSubstr("Line 4: A second grid"));
  EXPECT_THAT(found_in("0,0,1,H\n0,,1,H\n"), HasSubstr("Line 2: A cell is blank"));
  EXPECT_THAT(found_in("9x9\n001H\n001H\n"), HasSubstr("not the 9×9"));
  EXPECT_THAT(found_in("3x2x1\n1HH\nHHH\nHHH\n"), HasSubstr("more than its 2 rows"));
  EXPECT_THAT(found_in("5x3:u2082"), HasSubstr("a layout, not a position"));
}

TEST(Replay, GivesThePositionBeforeTheMoveThatLostIt) {
  const std::vector<Event> log{{Action::reveal, {2, 0}}, {Action::flag, {1, 3}, 1}, {Action::reveal, {0, 2}, 2}};
  EXPECT_EQ(found_in(write(Format::rawvf, sample(Cell{2, 0}), {.log = log}).value()), "5x3x3\n01HHH\n012FH\n001HH\n");
}

std::string save_of(int standing, const std::vector<std::string>& steps) {
  const auto entry = [](const std::string& key, const std::string& value) {
    return key + ":" + std::to_string(value.size()) + ":" + value + "\r\n";
  };
  std::string save = entry("SAVEFILE", "Simon Tatham's Portable Puzzle Collection") + entry("GAME    ", "Mines") +
                     entry("CPARAMS ", "5x3n3") + entry("DESC    ", "0,2,u2082") + entry("PRIVDESC", "u2082") +
                     entry("NSTATES ", std::to_string(steps.size() + 1)) +
                     entry("STATEPOS", std::to_string(standing + 1));
  for (const std::string& step : steps) save += entry(step.contains('u') ? "RESTART " : "MOVE    ", step);
  return save;
}

TEST(TathamSave, PlaysTheMovesThatStand) {
  const std::vector<std::string> steps{"O0,2", "F2,0;F3,1", "C2,1", "F3,1", "O4,2", "0,2,u2082"};
  EXPECT_EQ(found_in(save_of(0, steps)), "5x3x3\nHHHHH\nHHHHH\nHHHHH\n");
  EXPECT_EQ(found_in(save_of(3, steps)), "5x3x3\n01F2H\n012FH\n0012H\n");
  EXPECT_EQ(found_in(save_of(5, steps)), "5x3x3\n01F2H\n012HH\n0012H\n");
  EXPECT_THAT(read(save_of(5, steps))->warning.value(), HasSubstr("lost"));
  EXPECT_EQ(found_in(save_of(6, steps)), "5x3x3\n01HHH\n012HH\n001HH\n");
  EXPECT_EQ(layout_in(save_of(1, steps)), sample(Cell{2, 0}));
}

TEST(TathamSave, ThatIsBrokenIsRefused) {
  const std::string save = save_of(2, {"O0,2", "F2,0"});
  EXPECT_THAT(refusal(save.substr(0, save.rfind("MOVE"))), HasSubstr("cut short"));
  EXPECT_THAT(refusal(save.substr(0, save.size() - 3)), HasSubstr("Line 9"));
  EXPECT_THAT(refusal(save_of(1, {"O5,2"})), HasSubstr("is not a move"));
  EXPECT_THAT(refusal(save + save), HasSubstr("second saved game"));
  EXPECT_THAT(refusal("SAVEFILE:1:x\nGAME    :3:Net\n"), HasSubstr("not of Mines"));
}

TEST(AnalysisUrl, PutsTheKnownMinesBackOnItsNumbers) {
  // 5×3 with 3 mines, and then the runs: 0 0 I H H / 0 0 0 F H / 0 0 0 H O.
  const std::string address = "https://example.org/JSMinesweeper/index.html?board=5x3x3&analysis=afadaaadcOTd2SdS9";
  EXPECT_EQ(found_in("See " + address + "."), "5x3x3\n01HHH\n012FH\n001HF\n");
  // A run of 81 covered cells is the digits 8 and 1.
  EXPECT_EQ(found_in("?analysis=ajajaaakZS"), "9x9x10\n" + repeated("HHHHHHHHH\n", 9));
  EXPECT_THAT(found_in(address.substr(0, address.size() - 1)), HasSubstr("cut short"));
  EXPECT_THAT(found_in("?analysis=ajajaaakZZZZZZZZZZZZZZZZ"), HasSubstr("cut short"));
}

TEST(PositionLink, KeepsItsPositionAndNoticesACut) {
  const Position position = read_position("9x4x5\n01FHHHHHH\n" + repeated("HHHHHHHHH\n", 2) + "HHHHHHHH3\n").value();
  EXPECT_EQ(position_code(position), "9x4x5-01zyg3");
  EXPECT_EQ(read("(https://example.org/#/analyze/9x4x5-01zyg3?total=standard)")->position, position);
  EXPECT_EQ(position_code(position_from_code("30x16x99").value()), "30x16x99");
  for (const char* code : {"9x4x5-01zyg", "9x4x5-", "9x4x5-01zyg9", "9x4", "2x2x5"})
    EXPECT_EQ(position_from_code(code).error().code, ErrorCode::link_damaged) << code;
  EXPECT_EQ(position_from_code("9999x9999x1").error().code, ErrorCode::too_large_to_solve);
}

}  // namespace
}  // namespace uncover::formats
