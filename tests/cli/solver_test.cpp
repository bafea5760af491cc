#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "run_command.hpp"

namespace uncover::cli {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

json output_of(std::vector<std::string> arguments, const std::string& input = "") {
  const Finished finished = run_command(std::move(arguments), input);
  EXPECT_EQ(finished.status, 0) << finished.err;
  return json::parse(finished.out);
}

TEST(AnalyzeCommand, PrintsOddsCertainCellsAndAProof) {
  const json report = output_of({"analyze", "-"}, "6x1x2\n1H1FHH\n");
  EXPECT_EQ(report["probabilities"], json::parse("[[0,1,0,0,0.5,0.5]]"));
  EXPECT_EQ(report["safe"], json::parse("[[0,3]]"));
  EXPECT_EQ(report["mines"], json::parse("[[0,1]]"));
  EXPECT_EQ(report["wrong_flags"], json::parse("[[0,3]]"));
  EXPECT_EQ(report["hint"][0]["mines"], json::parse("[[0,1]]"));
  EXPECT_EQ(report["hint"][1]["uses"], json::parse("[[0,2]]"));
  EXPECT_EQ(report["hint"][1]["uses_mine_count"], false);
  EXPECT_TRUE(report["best_guess"].is_null());
  EXPECT_FALSE(report.contains("solve_us"));
}

TEST(AnalyzeCommand, GuessesUnlessFlagsAreTrusted) {
  const std::string position = "2x2x1\n11\nFH\n";
  const json doubting = output_of({"analyze", "-", "--timing"}, position);
  EXPECT_EQ(doubting["hint"], json::array());
  EXPECT_EQ(doubting["best_guess"][0], 1);
  EXPECT_TRUE(doubting["solve_us"].is_number());
  EXPECT_EQ(output_of({"analyze", "-", "--trust-flags"}, position)["safe"], json::parse("[[1,1]]"));
}

TEST(AnalyzeCommand, ExplainsAGuess) {
  for (const char* effort : {"quick", "deep"}) {
    const json report = output_of({"analyze", "-", "--effort", effort}, "2x2x1\n11\nFH\n");
    EXPECT_EQ(report["position"], json::parse(R"(["11","FH"])"));
    EXPECT_EQ(report["arrangements"], "2");
    EXPECT_EQ(report["dead"], json::parse("[[1,0],[1,1]]"));
    EXPECT_EQ(report["fifty_fifties"], json::parse("[[[1,0],[1,1]]]"));
    EXPECT_EQ(report["candidates"][0],
              json::parse(R"({"cell":[1,0],"risk":0.5,"progress":0.5,"next_safety":0.5,"win":0.5})"));
    EXPECT_EQ(report["best_guess"], report["candidates"][0]["cell"]);
  }
  EXPECT_EQ(run_command({"analyze", "-", "--effort", "hard"}).status, 2);
}

TEST(AnalyzeCommand, NamesTheNumbersThatContradictEachOther) {
  EXPECT_THAT(run_command({"analyze", "-"}, "2x2x1\n12\nHH\n").err, HasSubstr("2 numbers at once. See [[0,0],[0,1]]."));
}

TEST(AnalyzeCommand, ReadsABareGridAndSaysWhatItAssumed) {
  EXPECT_EQ(output_of({"analyze", "-", "--mines", "2"}, "  1..\n  1..\n")["position"],
            json::parse(R"(["001HH","001HH"])"));
  const Finished asked = run_command({"analyze", "-"}, "1HH\nHHH\n");
  EXPECT_EQ(asked.status, 1);
  EXPECT_THAT(asked.err, HasSubstr("Give it with --mines"));

  std::string rows;
  for (int row = 0; row < 9; ++row) rows += "1????????\n";
  EXPECT_THAT(run_command({"analyze", "-"}, rows).err, HasSubstr("the standard 10 is assumed"));
  EXPECT_EQ(run_command({"analyze", "-", "--mines", "12"}, rows).err, "");
  EXPECT_THAT(run_command({"analyze", "-", "--mines", "2"}, "2x2x1\n1H\nHH\n").err, HasSubstr("own total of 1"));
  EXPECT_THAT(run_command({"analyze", "-", "--mines", "1"}, "..1x\n..11\n").err, HasSubstr("Two readings fit"));
}

TEST(AnalyzeCommand, RefusesAnImpossiblePosition) {
  const Finished finished = run_command({"analyze", "-"}, "2x2x1\n12\nHH\n");
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.out, "");
  EXPECT_THAT(finished.err, HasSubstr("impossible"));
}

TEST(AutoplayCommand, GivesTheSameResultOnAnyNumberOfThreads) {
  const auto play = [](const std::string& threads) {
    return output_of({"autoplay", "--width", "6", "--height", "6", "--mines", "7", "--games", "40", "--seed", "3",
                      "--threads", threads});
  };
  const json alone = play("1");
  EXPECT_EQ(alone, play("3"));
  EXPECT_EQ(alone["games"], 40);
  EXPECT_EQ(alone["win_rate"], alone["wins"].get<double>() / 40);
  EXPECT_LT(alone["interval"][0], alone["win_rate"]);
  EXPECT_GT(alone["interval"][1], alone["win_rate"]);
}

TEST(AutoplayCommand, WinsEveryNoGuessBoard) {
  EXPECT_EQ(output_of({"autoplay", "--level", "beginner", "--no-guess", "--games", "20"})["wins"], 20);
}

TEST(AutoplayCommand, RefusesWhatItCannotPlay) {
  EXPECT_EQ(run_command({"autoplay", "--level", "beginner"}).status, 2);
  EXPECT_THAT(run_command({"autoplay", "--width", "300", "--height", "300", "--mines", "1", "--games", "1"}).err,
              HasSubstr("65,536"));
}

TEST(GenerateCommand, SaysWhenNoBoardWithoutAGuessIsFound) {
  const Finished finished = run_command({"generate", "--width", "2", "--height", "2", "--mines", "1", "--no-guess"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.out, "");
  EXPECT_THAT(finished.err, HasSubstr("found within the search's bound"));
}

}  // namespace
}  // namespace uncover::cli
