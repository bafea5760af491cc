#include <gmock/gmock.h>

#include <algorithm>

#include "cli/run_command.hpp"

namespace uncover::cli {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;

std::vector<std::string> on_board(const std::string& command, const std::string& width, const std::string& height,
                                  const std::string& mines, const std::vector<std::string>& more = {}) {
  std::vector<std::string> arguments{command, "--width", width, "--height", height, "--mines", mines};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

TEST(Generate, PrintsJsonAndText) {
  EXPECT_EQ(run_command(on_board("generate", "3", "2", "5", {"--start", "0,0"})).out,
            R"({"width":3,"height":2,"mines":5,"start":[0,0],"cells":[[3,-1,-1],[-1,-1,-1]]})"
            "\n");
  EXPECT_EQ(run_command(on_board("generate", "3", "2", "5", {"--format", "text"})).out, "***\n*5*\n");
  EXPECT_THAT(run_command(on_board("generate", "1", "1", "1")).out, HasSubstr(R"("start":null)"));
}

TEST(Generate, RepeatsForASeed) {
  const auto boards = [](const char* seed) {
    return run_command({"generate", "--level", "expert", "--count", "3", "--seed", seed}).out;
  };
  EXPECT_EQ(boards("7"), boards("7"));
  EXPECT_NE(boards("7"), boards("8"));
  EXPECT_EQ(std::ranges::count(boards("7"), '\n'), 3);
}

TEST(Generate, BadInputExitsWithOneAndNamesTheValueAndTheLimit) {
  for (const auto& [arguments, value, limit] :
       std::vector<std::tuple<std::vector<std::string>, const char*, const char*>>{
           {on_board("generate", "0", "5", "1"), "\"0\"", "from 1"},
           {on_board("generate", "5", "-5", "1"), "\"-5\"", "from 1"},
           {on_board("generate", "five", "5", "1"), "\"five\"", "whole number"},
           {on_board("generate", "5", "5", "26"), "\"26\"", "to 25"},
           {on_board("generate", "20000", "20000", "1"), "20000×20000", "100,000,000"},
           {on_board("generate", "5", "5", "1", {"--start", "5,0"}), "\"5\"", "to 4"},
       }) {
    const Finished finished = run_command(arguments);
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, AllOf(HasSubstr(value), HasSubstr(limit)));
  }
}

TEST(Command, AWrongCallExitsWithTwoAndPrintsTheUsage) {
  for (const auto& arguments : std::vector<std::vector<std::string>>{{},
                                                                     {"dance"},
                                                                     {"generate"},
                                                                     {"generate", "--level", "hard"},
                                                                     {"play", "--level", "expert", "--width", "3"}}) {
    const Finished finished = run_command(arguments);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("--help"));
  }
}

TEST(Command, HasHelpAndAVersion) {
  EXPECT_THAT(run_command({"generate", "--help"}).out, HasSubstr("--first-click"));
  EXPECT_THAT(run_command({"--version"}).out, ::testing::StartsWith("uncover 1."));
  EXPECT_EQ(run_command({"scratch", "odds", "--version"}).out, run_command({"--version"}).out);
}

TEST(Play, GoesOnAfterABadLineAndWins) {
  const Finished finished = run_command(on_board("play", "2", "2", "3"), "dig\nR 2 0\nf 0 0\nr 1 1\n");
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, AllOf(HasSubstr("\"dig\" is not a move"), HasSubstr("from 0 to 1, not \"2\"")));
  EXPECT_THAT(finished.out, HasSubstr("0 F .\n1 . .\nStatus: IN_PROGRESS\nRevealed: 0/1\n"));
  EXPECT_THAT(finished.out, EndsWith("  0 1\n0 * *\n1 * 3\nStatus: WON\nRevealed: 1/1\n"));
}

TEST(Play, DealsTheBoardThatGeneratePrints) {
  const std::string rows = run_command(on_board("generate", "5", "5", "20", {"--seed", "4", "--format", "text"})).out;
  const std::size_t mine = rows.find('*');
  const std::string moves = "R 2 2\nR " + std::to_string(mine / 6) + " " + std::to_string(mine % 6) + "\n";
  EXPECT_THAT(run_command(on_board("play", "5", "5", "20", {"--seed", "4"}), moves).out,
              EndsWith("Status: LOST\nRevealed: 1/5\n"));
}

}  // namespace
}  // namespace uncover::cli
