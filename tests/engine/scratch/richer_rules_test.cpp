#include <gmock/gmock.h>

#include "brute_force.hpp"
#include "sample_configs.hpp"
#include "scratch/odds/exact.hpp"
#include "scratch/odds/means.hpp"
#include "uncover/scratch_design.hpp"

namespace uncover::scratch {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* pirates = R"({"rows": 2, "columns": 3,
"symbols": {"Gem": {"type": "standard", "reward_multiplier": 5}, "Coin": {"type": "standard", "reward_multiplier": 1},
  "Skull": {"type": "standard", "reward_multiplier": 0.5}, "2x": {"type": "bonus", "impact": "multiply", "reward_multiplier": 2},
  "+7": {"type": "bonus", "impact": "extra", "extra": 7}, "MISS": {"type": "bonus", "impact": "miss"}},
"probabilities": {"standard_symbols": [{"row": 0, "column": 0, "symbols": {"Gem": 2, "Coin": 4, "Skull": 2}}],
  "bonus_symbols": {"count": {"0": 5, "1": 4, "3": 1}, "symbols": {"2x": 1, "+7": 1, "MISS": 2}}},
"win_combinations": {
  "three": {"when": "same_symbols", "count": 3, "reward_multiplier": 3, "group": "g", "symbols": ["Gem", "Coin"]},
  "top": {"when": "linear_symbols", "covered_areas": [["0:0", "0:1", "0:2"]], "group": "g",
          "reward_multiplier": [{"value": 2, "weight": 9}, {"value": 20, "weight": 1}]},
  "safe": {"when": "same_symbols", "count": 1, "negate": true, "symbols": ["Skull"], "reward_multiplier": 4}},
"look": {"paper": "#123456", "pictures": {"Gem": "gem"}, "tilt": [1.50, null]}})";

Config pirate_card() { return load_config(pirates).config.value(); }

std::string reward_of(std::string_view matrix, MissRule miss = MissRule::zero) {
  const Config config = pirate_card();
  return evaluate(config, parse_card(config, matrix).value(), {{"10"}, miss})->reward.text;
}

std::string faults_with(std::string_view from, std::string_view to) {
  std::string all;
  for (const Diagnostic& fault : load_config(replaced(pirates, from, to)).diagnostics) all += describe(fault) + '\n';
  return all;
}

TEST(RicherRules, ADrawnRewardTakesPartInItsGroupsContest) {
  EXPECT_EQ(reward_of("Gem,Gem,Gem/Skull,Coin,Coin;top=2"), "150");
  EXPECT_EQ(reward_of("Gem,Gem,Gem/Skull,Coin,Coin; top = 20.0"), "1000");
}

TEST(RicherRules, ARuleAppliesToItsSymbolsAloneAndANegatedOneToTheAbsent) {
  EXPECT_EQ(reward_of("Gem,Skull,Coin/Skull,Skull,Coin;top=2"), "0");
  const Config config = pirate_card();
  const Evaluation result = *evaluate(config, *parse_card(config, "Gem,Gem,Coin/Coin,2x,2x;top=2"), {{"10"}});
  EXPECT_EQ(result.reward.text, "80");
  ASSERT_EQ(result.wins.size(), 1);
  EXPECT_EQ(result.wins[0].symbol, 2);
  EXPECT_TRUE(result.wins[0].cells.empty());
  EXPECT_EQ(result.bonuses.size(), 2);
}

TEST(RicherRules, MultipliersActThenExtrasThenAMiss) {
  EXPECT_EQ(reward_of("+7,2x,+7/Gem,Coin,Coin;top=2"), "54");
  EXPECT_EQ(reward_of("MISS,2x,+7/Gem,Coin,Coin;top=2"), "0");
  EXPECT_EQ(reward_of("MISS,2x,+7/Gem,Coin,Coin;top=2", MissRule::keep), "47");
  EXPECT_EQ(reward_of("+7,2x,+7/Gem,Skull,Coin;top=2"), "0");
}

TEST(RicherRules, AMatrixMustSayWhatWasDrawn) {
  const Config config = pirate_card();
  const auto fault = [&](const std::string& end) {
    return parse_card(config, "Gem,Gem,Gem/Gem,Gem,Gem" + end).error();
  };
  EXPECT_THAT(fault("").message, HasSubstr(";top=20"));
  EXPECT_THAT(fault(";top=3").message, HasSubstr("not one of the rewards"));
  EXPECT_THAT(fault(";three=3").message, HasSubstr("RULE=VALUE"));
  EXPECT_THAT(fault(";top=2;top=20").message, HasSubstr("twice"));
  EXPECT_THAT(parse_card(config, "2x,2x,2x/2x,Gem,Gem;top=2").error().message, HasSubstr("at most 3"));
  EXPECT_EQ(parse_card(config, "Gem,Gem,Gem/Gem,Gem,Gem", 4)->drawn, draw(config, 4).drawn);
  EXPECT_FALSE(evaluate(config, Card{{0, 0, 0, 0, 0, 0}}, {{"1"}}));
  EXPECT_FALSE(evaluate(config, Card{{0, 0, 0, 0, 0, 0}, {0, 2, 0}}, {{"1"}}));
}

TEST(RicherRules, DrawnCardsFollowTheWeightsAndReadBack) {
  const Config config = load_config(replaced(pirates, R"("top")", R"("a;b=c/d")")).config.value();
  constexpr int cards = 2'000;
  std::array<double, 4> with_bonuses{};
  double twenties = 0;
  for (int seed = 0; seed < cards; ++seed) {
    const Card card = draw(config, seed);
    ASSERT_EQ(parse_card(config, format_card(config, card)), card);
    with_bonuses[std::ranges::count_if(card.symbols, [](int symbol) { return symbol > 2; })] += 1.0 / cards;
    twenties += static_cast<double>(card.drawn[1]) / cards;
  }
  const auto near = [](double share) { return testing::DoubleNear(share, 0.035); };
  EXPECT_THAT(with_bonuses, ElementsAre(near(0.5), near(0.4), 0, near(0.1)));
  EXPECT_NEAR(twenties, 0.1, 0.025);
}

TEST(RicherRules, AreInThePayTable) {
  const Config config = pirate_card();
  const PayTable& table = config.pay_table();
  EXPECT_EQ(table.rules[1].multiplier.text, "20");
  EXPECT_EQ(table.rules[1].rewards[1].chance, 0.1);
  EXPECT_EQ(table.rules[0].symbols, (std::vector{0, 1}));
  EXPECT_EQ(table.bonus_counts[2].count, 3);
  EXPECT_DOUBLE_EQ(table.symbols[5].chance, 0.4 * 0.5 + 0.1 * 0.875);
}

TEST(RicherRules, HaveTheirDiagnostics) {
  EXPECT_EQ(faults_with("", ""), "");
  EXPECT_THAT(faults_with(R"("3": 1)", R"("7": 1)"), HasSubstr("error: probabilities.bonus_symbols.count.7"));
  EXPECT_THAT(faults_with(R"("3": 1)", R"("01": 1)"), HasSubstr("already has a weight"));
  EXPECT_THAT(faults_with(R"({"0": 5, "1": 4, "3": 1})", "7"), HasSubstr("from 0 to 6"));
  EXPECT_THAT(faults_with(R"({"0": 5, "1": 4, "3": 1})", R"({"1": 0})"), HasSubstr("At least one weight"));
  EXPECT_THAT(faults_with(R"({"0": 5, "1": 4, "3": 1})", "4"), HasSubstr("2 cells beside its bonus symbols"));
  EXPECT_THAT(faults_with(R"({"2x": 1, "+7": 1, "MISS": 2})", "{}"), HasSubstr("count: This has no effect"));
  EXPECT_THAT(faults_with(R"(["Skull"])", R"(["skull"])"), HasSubstr(R"(Did you mean "Skull"?)"));
  EXPECT_THAT(faults_with(R"(["Skull"])", R"(["2x"])"), HasSubstr("is a bonus symbol"));
  EXPECT_THAT(faults_with(R"(["Skull"])", "[]"), HasSubstr("never match"));
  EXPECT_THAT(faults_with("true", "1"), HasSubstr("true or false"));
  EXPECT_THAT(faults_with(R"("count": 1,)", R"("count": 7,)"), HasSubstr("always matches"));
  EXPECT_THAT(faults_with(R"("value": 20)", R"("value": 2)"), HasSubstr("weights add up"));
  EXPECT_THAT(faults_with(R"(, "weight": 9)", ""), HasSubstr(R"("weight" is missing)"));
  EXPECT_THAT(faults_with(R"("reward_multiplier": 4)", R"("reward_multiplier": [])"), HasSubstr("At least one weight"));
}

class RandomRichCard : public testing::TestWithParam<int> {
 protected:
  std::uint64_t seed = GetParam();
  Config config = load_config(rich_text(seed, seed % 3 == 0 ? Size{4, 1} : Size{2, 2})).config.value();
  Terms terms{{"2.5"}, seed % 2 == 0 ? MissRule::zero : MissRule::keep};
};

TEST_P(RandomRichCard, EveryMethodAgreesWithBruteForce) {
  const Enumerated plain = enumerate(config, terms);
  const Odds exact = odds(config, terms).value();
  expect_equal(exact, plain);
  expect_close(simulate(config, terms, 2'000, seed).value(), exact);

  const Model& model = Model::of(config);
  const Progress silent;
  Budget budget(100'000'000, silent);
  const Decimal bet{25, 1};
  EXPECT_EQ(top_prize(model, make_subset_table(model), bet, terms.miss, budget), exact.largest);
  EXPECT_EQ(top_prize_by_areas(model, bet, terms.miss, budget).value_or(exact.largest), exact.largest);
  const auto losses = count_losses_by_subsets(model, budget);
  EXPECT_EQ(count_losses_by_areas(model, budget).value_or(*losses), *losses);
  Means means = find_means(model, terms.miss, budget).value();
  ASSERT_TRUE(count_wins(model, means, budget));
  EXPECT_EQ(hit_rate_of(model, means, bet).value_or(exact.hit_rate), exact.hit_rate);
  EXPECT_TRUE(means.may_cut(bet) || exact.rtp == exact.rtp_exact->value);
}

TEST_P(RandomRichCard, IsWrittenWithoutLoss) {
  const std::string text = write_config(design_of(config).value());
  const Config again = load_config(text).config.value();
  EXPECT_EQ(write_config(design_of(again).value()), text);
  EXPECT_EQ(exact_return(again, terms)->fraction, exact_return(config, terms)->fraction);
  EXPECT_EQ(draw(again, seed), draw(config, seed));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomRichCard, testing::Range(0, 40));

TEST(Design, KeepsWeightsAsWrittenAndTheLook) {
  const std::string text = write_config(design_of(pirate_card()).value());
  EXPECT_THAT(text, HasSubstr(R"(    "Gem": { "type": "standard", "reward_multiplier": 5 },)"));
  EXPECT_THAT(text, HasSubstr(R"({ "Gem": 2, "Coin": 4, "Skull": 2 })"));
  EXPECT_THAT(text, HasSubstr(R"("count": { "0": 5, "1": 4, "3": 1 })"));
  EXPECT_THAT(text, HasSubstr(R"("tilt": [1.50, null])"));
  EXPECT_TRUE(load_config(text).diagnostics.empty());
}

TEST(Design, WhatIsNoNumberIsPointedAt) {
  Design design = design_of(pirate_card()).value();
  design.symbols[0].value = {R"(5, "x)"};
  design.symbols[1].weight = {" .5"};
  const Loaded loaded = load_config(write_config(design));
  ASSERT_EQ(loaded.diagnostics.size(), 1);
  EXPECT_EQ(loaded.diagnostics[0].path, "symbols.Gem.reward_multiplier");
}

}  // namespace
}  // namespace uncover::scratch
