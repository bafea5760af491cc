#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "engine/scratch/sample_configs.hpp"
#include "run_command.hpp"

namespace uncover::cli {
namespace {

using nlohmann::json;
using scratch::classic_text;
using scratch::replaced;
using ::testing::HasSubstr;

Finished run_scratch(std::vector<std::string> arguments, const std::string& config, const std::string& bet = "100") {
  arguments.insert(arguments.begin(), "scratch");
  arguments.insert(arguments.end(), {"--config", "-", "--betting-amount", bet});
  return run_command(arguments, config);
}

TEST(ScratchCommand, PrintsAWinWithOneRowALine) {
  EXPECT_EQ(run_scratch({"--matrix", "A,A,B/A,+250,B/A,A,B"}, classic_text(3)).out, R"({
  "matrix": [
    ["A", "A", "B"],
    ["A", "+250", "B"],
    ["A", "A", "B"]
  ],
  "reward": 7450,
  "applied_winning_combinations": {
    "A": ["same_5", "column"],
    "B": ["same_3", "column"]
  },
  "applied_bonus_symbol": "+250"
}
)");
}

TEST(ScratchCommand, ALossHasOnlyAMatrixAndAReward) {
  const json card = json::parse(run_scratch({"--matrix", "A,B/C,2x"}, classic_text(2)).out);
  EXPECT_EQ(card.size(), 2);
  EXPECT_EQ(card.at("reward"), 0);
}

TEST(ScratchCommand, FollowsTheMissRuleAndTheSeed) {
  const std::string config = classic_text(2);
  EXPECT_EQ(json::parse(run_scratch({"--matrix", "A,A/C,MISS"}, config).out).at("reward"), 0);
  EXPECT_EQ(json::parse(run_scratch({"--matrix", "A,A/C,MISS", "--miss", "keep"}, config).out).at("reward"), 1600);
  EXPECT_EQ(run_scratch({"--seed", "3"}, config).out, run_scratch({"--seed", "3"}, config).out);
}

TEST(ScratchCommand, WritesAHugeRewardInFullAndAnyNameAsText) {
  const std::string config = replaced(classic_text(2), R"("row": {)", R"("{}\"\\\né": {)");
  const Finished finished = run_scratch({"--matrix", "A,A/B,C"}, config, "1e200");
  EXPECT_THAT(finished.out, HasSubstr(R"("reward": 16)" + std::string(200, '0') + ","));
  EXPECT_EQ(json::parse(finished.out).at("applied_winning_combinations").at("A").at(0), "{}\"\\\né");
  EXPECT_TRUE(json::parse(finished.out).at("applied_bonus_symbol").is_null());
}

TEST(ScratchCommand, TellsBadInputFromAWrongCall) {
  for (const char* bet : {"0", "-5", "lots"}) EXPECT_EQ(run_scratch({}, classic_text(2), bet).status, 1) << bet;
  EXPECT_EQ(run_scratch({"--matrix", "A"}, classic_text(2)).status, 1);
  EXPECT_EQ(run_scratch({"simulate", "--rounds", "0"}, classic_text(2)).status, 1);
  EXPECT_EQ(run_scratch({"simulate"}, classic_text(2)).status, 2);
  EXPECT_EQ(run_scratch({"--miss", "maybe"}, classic_text(2)).status, 2);
  EXPECT_EQ(run_command({"scratch", "--config", "-"}, classic_text(2)).status, 2);
}

TEST(ScratchCommand, CheckListsEverythingAndNeedsNoBet) {
  const Finished odd = run_command({"scratch", "check", "--config", "-"}, classic_text(2));
  EXPECT_EQ(odd.status, 0);
  EXPECT_THAT(odd.err, HasSubstr("warning: win_combinations.same_9"));

  const std::string config = replaced(replaced(classic_text(2), "rows", "row"), "2.25", "-1");
  const Finished bad = run_command({"scratch", "check", "--config", "-"}, config);
  EXPECT_EQ(bad.status, 1);
  EXPECT_EQ(bad.out, "");
  EXPECT_THAT(bad.err, HasSubstr(R"(<stdin>:1:2: error: row: Unknown key "row". Did you mean "rows"?)"));
  EXPECT_THAT(bad.err, HasSubstr("symbols.C.reward_multiplier"));
}

TEST(ScratchCommand, PrintsExactOdds) {
  const json odds = json::parse(run_scratch({"odds"}, classic_text(2)).out);
  EXPECT_EQ(odds.at("method"), "exact");
  EXPECT_THAT(odds.at("rtp_exact").get<std::string>(), HasSubstr("/"));
  EXPECT_EQ(odds.at("max_win"), 100 * 8 * 2 * 3 * 4 * 7);
  EXPECT_EQ(odds.at("bonuses").at("MISS").at("share"), 0);
  double mean = 0;
  for (const json& prize : odds.at("distribution")) {
    mean += prize.at("reward").get<double>() * prize.at("probability").get<double>();
  }
  EXPECT_NEAR(odds.at("rtp").get<double>(), mean / 100, 1e-12);
}

TEST(ScratchCommand, SimulatesAlikeOnAnyNumberOfThreads) {
  const auto simulate = [](const char* threads) {
    return run_scratch({"simulate", "--rounds", "140000", "--seed", "9", "--threads", threads}, classic_text(2)).out;
  };
  const std::string alone = simulate("1");
  EXPECT_EQ(alone, simulate("3"));
  EXPECT_EQ(json::parse(alone).at("rounds"), 140000);
  EXPECT_EQ(json::parse(alone).at("rtp_interval").size(), 2);
}

constexpr const char* lucky_pair = R"({"rows": 1, "columns": 3, "symbols": {
  "A": {"type": "standard", "reward_multiplier": 1}, "B": {"type": "standard", "reward_multiplier": 4},
  "2x": {"type": "bonus", "impact": "multiply", "reward_multiplier": 2}},
  "probabilities": {"standard_symbols": [{"row": 0, "column": 0, "symbols": {"A": 3, "B": 1}}],
                    "bonus_symbols": {"count": {"0": 1, "2": 1}, "symbols": {"2x": 1}}},
  "win_combinations": {"any": {"when": "same_symbols", "count": 1, "symbols": ["B"],
                               "reward_multiplier": [{"value": 1, "weight": 999}, {"value": 500, "weight": 1}]}}})";

TEST(ScratchCommand, ShowsDrawnRewardsAndEveryBonus) {
  const json card = json::parse(run_scratch({"--matrix", "2x,B,2x;any=500"}, lucky_pair).out);
  EXPECT_EQ(card.at("reward"), 100 * 4 * 500 * 4);
  EXPECT_EQ(card.at("drawn_rewards").at("any"), 500);
  EXPECT_EQ(card.at("applied_bonus_symbols").size(), 2);
  EXPECT_TRUE(json::parse(run_scratch({"--matrix", "A,A,A"}, lucky_pair).out).contains("drawn_rewards"));
}

TEST(ScratchCommand, WarnsInPlaceOfAnIntervalThatCannotBeTrusted) {
  const json played = json::parse(run_scratch({"simulate", "--rounds", "500", "--seed", "1"}, lucky_pair).out);
  EXPECT_TRUE(played.at("rtp_interval").is_null());
  EXPECT_THAT(played.at("warning").get<std::string>(), HasSubstr(R"("B" pays 800,000 on about 1 in 8,000 cards)"));
}

TEST(ScratchCommand, TunesOrSaysWhyNot) {
  const Finished tuned = run_scratch({"tune", "--rtp", "95%", "--hit-rate", "0.25", "--lock", "count"}, lucky_pair);
  EXPECT_THAT(tuned.err, HasSubstr("The weight of"));
  const json odds = json::parse(run_scratch({"odds"}, tuned.out).out);
  EXPECT_NEAR(odds.at("rtp").get<double>(), 0.95, 0.001);
  EXPECT_NEAR(odds.at("hit_rate").get<double>(), 0.25, 0.005);

  const Finished stuck =
      run_scratch({"tune", "--rtp", "0.95", "--lock", "values", "weights", "rule:any", "count"}, lucky_pair);
  EXPECT_EQ(stuck.status, 1);
  EXPECT_EQ(stuck.out, "");
  EXPECT_THAT(stuck.err, HasSubstr("The locks stand in the way"));
  EXPECT_THAT(run_scratch({"tune", "--rtp", "1", "--lock", "value:Z"}, lucky_pair).err, HasSubstr(R"("Z")"));
  EXPECT_EQ(run_scratch({"tune", "--rtp", "lots"}, lucky_pair).status, 1);
  EXPECT_EQ(run_scratch({"tune"}, lucky_pair).status, 2);
}

TEST(ScratchCommand, ReportsOnEveryBet) {
  const std::string page = run_scratch({"report", "--betting-amount", "5", "--title", "Pairs"}, lucky_pair).out;
  for (const char* part : {"<title>Pairs", "At a bet of 5<", "At a bet of 100<"}) EXPECT_THAT(page, HasSubstr(part));
  EXPECT_EQ(run_scratch({"report"}, lucky_pair, "0").status, 1);
}

}  // namespace
}  // namespace uncover::cli
