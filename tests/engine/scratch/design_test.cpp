#include <gmock/gmock.h>

#include "sample_configs.hpp"
#include "uncover/scratch_design.hpp"

namespace uncover::scratch {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* small_card = R"({"rows": 2, "columns": 2, "look": {"paper": "red"},
"symbols": {"A": {"type": "standard", "reward_multiplier": 10}, "B": {"type": "standard", "reward_multiplier": 3},
  "C": {"type": "standard", "reward_multiplier": 3}, "D": {"type": "standard", "reward_multiplier": 1}},
"probabilities": {"standard_symbols": [{"row": 0, "column": 0, "symbols": {"A": 1, "B": 2, "C": 2.5, "D": 4}}]},
"win_combinations": {"three": {"when": "same_symbols", "count": 3, "reward_multiplier": 2}}})";

Config small() { return load_config(small_card).config.value(); }

Tuned expect_tuned(const Config& config, const Target& target) {
  Tuned tuned = tune(config, target).value();
  EXPECT_THAT(tuned.obstacles, IsEmpty());
  const Odds found = odds(load_config(tuned.config).config.value(), target.terms).value();
  EXPECT_NEAR(found.rtp, target.rtp, rtp_tolerance);
  EXPECT_NEAR(found.hit_rate, target.hit_rate.value_or(found.hit_rate), hit_rate_tolerance);
  EXPECT_DOUBLE_EQ(tuned.after.rtp, found.rtp);
  return tuned;
}

TEST(Tune, MeetsBothTargetsWithWholeWeightsAndRoundValuesInTheirOrder) {
  const Tuned tuned = expect_tuned(small(), {.terms = {{"100"}}, .rtp = 0.95, .hit_rate = 0.4});
  const std::vector<DesignedSymbol>& symbols = tuned.design.symbols;
  for (const DesignedSymbol& symbol : symbols) {
    EXPECT_THAT(symbol.weight.text, testing::MatchesRegex("[1-9][0-9]*"));
    EXPECT_THAT(symbol.value.text, testing::MatchesRegex("[0.]*[1-9][.]?[0-9]?0*"));
  }
  EXPECT_GT(symbols[0].value, symbols[1].value);
  EXPECT_EQ(symbols[1].value, symbols[2].value);
  EXPECT_GT(symbols[2].value, symbols[3].value);
  EXPECT_THAT(tuned.config, HasSubstr(R"("paper": "red")"));

  Design replayed = design_of(small()).value();
  for (const Change& change : tuned.changes) {
    Amount& amount = change.dial == Dial::rule_multiplier ? replayed.rules[change.index].multiplier
                     : change.dial == Dial::symbol_value  ? replayed.symbols[change.index].value
                                                          : replayed.symbols[change.index].weight;
    EXPECT_EQ(std::exchange(amount, change.to), change.from);
  }
  EXPECT_EQ(write_config(replayed), tuned.config);
}

TEST(Tune, AllowsForWhatIsCutAtASmallBet) { expect_tuned(small(), {.terms = {{"1.3"}}, .rtp = 0.9}); }

TEST(Tune, LeavesACardThatMeetsTheTargetAlone) {
  const Terms terms{{"100"}};
  EXPECT_THAT(expect_tuned(small(), {.terms = terms, .rtp = odds(small(), terms)->rtp}).changes, IsEmpty());
}

TEST(Tune, KeepsWhatIsLocked) {
  const std::vector<Lock> locks{{Dial::symbol_value, 0}, {Dial::symbol_weight, 2}, {Dial::rule_multiplier}};
  const Design tuned = expect_tuned(small(), {.terms = {{"100"}}, .rtp = 0.95, .locks = locks}).design;
  EXPECT_EQ(tuned.symbols[0].value.text, "10");
  EXPECT_EQ(tuned.symbols[2].weight.text, "2.5");
  EXPECT_EQ(tuned.rules[0].multiplier.text, "2");
}

TEST(Tune, SaysWhatStandsInTheWay) {
  const auto obstacle = [](const Config& config, const Target& target) {
    return tune(config, target)->obstacles.at(0);
  };
  const Terms terms{{"100"}};
  const std::vector<Lock> all{{Dial::symbol_value}, {Dial::symbol_weight}, {Dial::rule_multiplier}};
  EXPECT_EQ(obstacle(small(), {.terms = terms, .locks = all}).cause, Cause::locks);
  EXPECT_EQ(obstacle(*load_config(replaced(small_card, R"("count": 3)", R"("count": 5)")).config, {terms}).cause,
            Cause::never_wins);

  // Even with equal weights, three of four cells are alike on 13 cards in 64.
  const Obstacle too_often = obstacle(small(), {.terms = terms, .hit_rate = 0.05});
  EXPECT_EQ(too_often.figure, Figure::hit_rate);
  EXPECT_EQ(too_often.cause, Cause::rules);
  EXPECT_EQ(too_often.rule, 0);
  EXPECT_NEAR(too_often.reached, 13.0 / 64, 0.01);
}

TEST(Tune, RefusesABadTargetAndCanBeCancelled) {
  const Terms terms{{"100"}};
  EXPECT_THAT(tune(small(), {terms, 0}).error().message, HasSubstr("return"));
  EXPECT_THAT(tune(small(), {terms, 1, 25}).error().message, HasSubstr("hit rate"));
  EXPECT_THAT(tune(small(), {terms, 1, {}, {{Dial::symbol_value, 4}}}).error().message, HasSubstr("lacks"));
  EXPECT_EQ(tune(small(), {terms}, [](double done) { return done < 0.02; }).error().code, ErrorCode::odds_cancelled);
}

TEST(Outlook, OfACoinTossIsTheBinomial) {
  const Outlook found = outlook({.rtp = 1, .distribution = {{{"0"}, 0.5}, {{"20"}, 0.5}}}, {"10"});
  ASSERT_EQ(found.bands.size(), 11);
  // 5 players in 100 win 42 tosses or fewer, and 46.0 win more than 50.
  EXPECT_EQ(found.bands.back().worst, -160);
  EXPECT_EQ(found.bands.back().median, 0);
  EXPECT_EQ(found.bands.back().best, 160);
  EXPECT_NEAR(found.chance_ahead, 0.46, 0.02);
  EXPECT_EQ(found.mean, 0);
}

TEST(Report, HasEveryBetAndPrizeAndKeepsNamesAsText) {
  const std::string text = replaced(small_card, R"("three": {)", R"("<script>{}&": {"group": "<img src=x>", )");
  const std::string page = report(*load_config(text).config, {"</title><b>", {{"100"}, {"0.3"}}}).value();
  for (const char* tag : {"<script", "<img", "</title><b>", "http"}) EXPECT_THAT(page, Not(HasSubstr(tag)));
  for (const char* part : {"&#60;script&#62;{}&#38;", "At a bet of 100", "At a bet of 0.3", "<b>2,000</b>", "<svg"}) {
    EXPECT_THAT(page, HasSubstr(part));
  }
  EXPECT_FALSE(report(small(), {}));
  EXPECT_FALSE(report(small(), {.bets = {{"-1"}}}));
}

}  // namespace
}  // namespace uncover::scratch
