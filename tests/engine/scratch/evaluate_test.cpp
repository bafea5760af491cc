#include <gmock/gmock.h>

#include "sample_configs.hpp"

namespace uncover::scratch {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Evaluation play(const Config& config, std::string_view matrix, const Terms& terms = {.bet = {"100"}}) {
  return evaluate(config, parse_card(config, matrix).value(), terms).value();
}

std::vector<std::string> rule_names(const Config& config, const Win& win) {
  std::vector<std::string> names;
  names.reserve(win.rules.size());
  for (const AppliedRule& applied : win.rules) names.push_back(config.pay_table().rules[applied.rule].name);
  return names;
}

TEST(Rules, EachSymbolTakesTheBestOfEachGroup) {
  const Config config = classic(3);
  const Evaluation result = play(config, "A,A,B/A,+250,B/A,A,B");
  ASSERT_EQ(result.wins.size(), 2);
  EXPECT_THAT(rule_names(config, result.wins[0]), ElementsAre("same_5", "column"));
  EXPECT_THAT(result.wins[0].rules[1].areas, ElementsAre(Area{{0, 0}, {1, 0}, {2, 0}}));
  EXPECT_EQ(result.wins[0].cells.size(), 5);
  EXPECT_EQ(result.wins[0].subtotal.text, "6000");
  EXPECT_EQ(result.wins[1].subtotal.text, "1200");
  EXPECT_EQ(result.before_bonus.text, "7200");
  EXPECT_EQ(result.bonus->cell, (Cell{1, 1}));
  EXPECT_EQ(result.reward.text, "7450");
}

TEST(Rules, ARuleCountsOnceHoweverManyAreasAreFilled) {
  const Evaluation result = play(classic(3), "F,F,F/F,F,F/A,B,C");
  EXPECT_EQ(result.wins[0].rules[1].areas.size(), 2);
  EXPECT_EQ(result.reward.text, "400");
}

TEST(Rules, TheHighestMultiplierWinsAndOnATieTheFirst) {
  const Config config = *load_config(replaced(classic_text(3), ": 1.5,", ": 1.0,")).config;
  EXPECT_THAT(rule_names(config, play(config, "E,E,A/B,C,E/D,E,F").wins[0]), ElementsAre("same_3"));
  const Config falling = *load_config(replaced(classic_text(3), ": 1.5,", ": 0.5,")).config;
  EXPECT_THAT(rule_names(falling, play(falling, "E,E,A/B,C,E/D,E,F").wins[0]), ElementsAre("same_3"));
}

TEST(Rules, ALineAloneLightsOnlyItsOwnCells) {
  const Config config = config_with(
      {3, 1}, R"("A": {"type": "standard", "reward_multiplier": 1})", R"({"row": 0, "column": 0, "symbols": {"A": 1}})",
      "", R"("ends": {"when": "linear_symbols", "reward_multiplier": 1, "covered_areas": [["0:2", "0:0"]]})");
  EXPECT_THAT(play(config, "A,A,A").wins[0].cells, ElementsAre(Cell{0, 0}, Cell{0, 2}));
}

TEST(Bonus, ActsOnlyOnAWin) {
  const Config config = classic(3);
  EXPECT_EQ(play(config, "A,B,C/E,B,7x/F,D,B").reward.text, "2800");
  EXPECT_EQ(play(config, "A,B,C/E,B,MISS/F,D,B").reward.text, "0");
  EXPECT_EQ(play(config, "A,B,C/E,B,MISS/F,D,B", {{"100"}, MissRule::keep}).reward.text, "400");
  const Evaluation loss = play(config, "A,B,C/E,B,+250/F,D,C");
  EXPECT_THAT(loss.wins, IsEmpty());
  EXPECT_EQ(loss.reward.text, "0");
}

TEST(Money, IsCutOnceAtTheEnd) {
  const Config config = classic(3);
  EXPECT_EQ(play(config, "E,E,A/B,C,E/D,E,F").reward.text, "180");
  const Evaluation small = play(config, "E,E,A/B,7x,E/D,E,F", {.bet = {"0.5"}});
  EXPECT_EQ(small.after_bonus.text, "6.3");
  EXPECT_EQ(small.reward.text, "6");
  EXPECT_EQ(play(config, "E,E,A/B,+50,E/D,E,F", {.bet = {"1e200"}}).reward.text, "18" + std::string(197, '0') + "50");
}

TEST(Evaluate, ReachesTheFarCornerOfTheLargestCard) {
  const auto result = evaluate(classic(32), Card{std::vector<int>(32 * 32, 0)}, {.bet = {"1"}});
  EXPECT_EQ(result->reward, to_amount(8 * 30 * 2 * 3 * 4 * 4));
  EXPECT_EQ(result->wins[0].cells.back(), (Cell{31, 31}));
}

TEST(Evaluate, RefusesAForeignCardOrABadBet) {
  const Config config = classic(2);
  EXPECT_FALSE(evaluate(config, Card{{0, 0, 0}}, {.bet = {"1"}}));
  EXPECT_FALSE(evaluate(config, Card{{0, 0, 0, 11}}, {.bet = {"1"}}));
  EXPECT_FALSE(evaluate(config, Card{{0, 0, 0, -1}}, {.bet = {"1"}}));
  EXPECT_FALSE(evaluate(config, Card{{0, 0, 0, 0}}, {.bet = {"0"}}));
}

}  // namespace
}  // namespace uncover::scratch
