#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/run_command.hpp"
#include "uncover/formats.hpp"
#include "uncover/solver.hpp"

namespace uncover::cli {
namespace {

using ::testing::HasSubstr;

TEST(PuzzleCommand, EachListedPatternGivesAPositionWhoseSafeCellsAnalyzeConfirms) {
  std::istringstream names(run_command({"puzzle", "--list"}).out);
  int patterns = 0;
  for (std::string name; std::getline(names, name); ++patterns) {
    const auto puzzle = nlohmann::json::parse(run_command({"puzzle", "--pattern", name, "--seed", "3"}).out);
    EXPECT_EQ(puzzle["pattern"], name);
    std::string text = puzzle["width"].dump() + "x" + puzzle["height"].dump() + "x" + puzzle["mines"].dump() + "\n";
    for (const auto& row : puzzle["rows"]) text += row.get<std::string>() + "\n";
    const auto analysis = nlohmann::json::parse(run_command({"analyze", "-"}, text).out);
    ASSERT_FALSE(puzzle["safe"].empty());
    for (const auto& cell : puzzle["safe"]) EXPECT_EQ(std::ranges::count(analysis["safe"], cell), 1) << text;
  }
  EXPECT_EQ(patterns, 12);
}

TEST(PuzzleCommand, ASeedRepeatsAndAnUnknownPatternIsNamed) {
  const std::vector<std::string> call{"puzzle", "--pattern", "1-2-1", "--count", "3", "--seed", "8"};
  const std::string printed = run_command(call).out;
  EXPECT_EQ(std::ranges::count(printed, '\n'), 3);
  EXPECT_EQ(printed, run_command(call).out);
  EXPECT_THAT(run_command({"puzzle", "--pattern", "9-9"}).err, HasSubstr("9-9"));
  EXPECT_EQ(run_command({"puzzle"}).status, 2);
}

TEST(GenerateCommand, DealsAGradeOrSaysThatThereIsNone) {
  const Finished dealt = run_command({"generate", "--level", "beginner", "--no-guess", "--grade", "several_numbers"});
  EXPECT_EQ(grade(*formats::read(dealt.out)->layout), (Grade{Fairness::no_guess, StepKind::several_numbers}));
  const Finished none =
      run_command({"generate", "--width", "3", "--height", "3", "--mines", "0", "--grade", "two_numbers"});
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.err, HasSubstr("of that grade"));
}

}  // namespace
}  // namespace uncover::cli
