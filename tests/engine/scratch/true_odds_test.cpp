#include <gmock/gmock.h>

#include "brute_force.hpp"
#include "sample_configs.hpp"
#include "scratch/odds/exact.hpp"
#include "scratch/sample/player.hpp"
#include "scratch/sample/trust.hpp"

namespace uncover::scratch {
namespace {

constexpr std::int64_t ample = 1'000'000'000;

/// Wins with a full row. `cells` are the weights of Cherry, Bell, Bar and Seven.
Config row_card(int side, std::string_view cells, std::string_view seven, std::string_view bonuses = "") {
  std::vector<std::string> rows;
  rows.reserve(side);
  for (int row = 0; row < side; ++row) rows.push_back(line_text(side, row, 0, 0, 1));
  return config_with(
      {side, side},
      fmt::format(R"("Cherry": {{"type": "standard", "reward_multiplier": 3}},
                       "Bell": {{"type": "standard", "reward_multiplier": 20}},
                       "Bar": {{"type": "standard", "reward_multiplier": 100}},
                       "Seven": {{"type": "standard", "reward_multiplier": {}}},
                       "+9": {{"type": "bonus", "impact": "extra", "extra": 9}})",
                  seven),
      cells, bonuses,
      fmt::format(R"("row": {{"when": "linear_symbols", "reward_multiplier": 1, "covered_areas": [{}]}})",
                  fmt::join(rows, ",")));
}

constexpr const char* rare_seven =
    R"({"row": 0, "column": 0, "symbols": {"Cherry": 45, "Bell": 30, "Bar": 22, "Seven": 3}})";

/// What `odds` makes of a sample, with fewer cards.
Odds anchored(const Config& config, const Decimal& bet, std::int64_t rounds) {
  const Model& model = Model::of(config);
  const Progress silent;
  Budget budget(ample, silent);
  const auto means = find_means(model, MissRule::zero, budget);
  Player player(config, bet, MissRule::zero, rounds, 1);
  player.play_all(silent);
  Odds odds = player.totals().odds().value();
  judge_sample(odds, means, bet);
  anchor_sample(odds, model, *means, player.totals());
  return odds;
}

TEST(TrueOdds, AJackpotThatNeverComesUpIsStillInTheReturn) {
  const Config config = row_card(5, rare_seven, "5000000");
  const auto fills = [](double chance) { return 1 - std::pow(1 - std::pow(chance, 5), 5); };
  const double truth = 3 * fills(0.45) + 20 * fills(0.3) + 100 * fills(0.22) + 5e6 * fills(0.03);
  EXPECT_NEAR(exact_return(config, {{"1"}})->value, truth, 1e-8);

  const Odds found = anchored(config, {1}, 20'000);
  EXPECT_NEAR(found.rtp, truth, 1e-8);
  EXPECT_EQ(found.rtp_basis, Basis::exact);
  EXPECT_NEAR(found.symbols[3].of_return, 5e6 * fills(0.03) / truth, 1e-8);
  EXPECT_NEAR(found.symbols[3].hit_rate, fills(0.03), 1e-14);
  EXPECT_NEAR(found.std_dev, 5e6 * std::sqrt(fills(0.03)), 1);

  const Odds sampled = simulate(config, {{"1"}}, 20'000, 1).value();
  EXPECT_FALSE(sampled.rtp_interval);
  EXPECT_EQ(sampled.doubt->symbol, 3);
  EXPECT_EQ(sampled.doubt->prize.reward.text, "5000000");
  EXPECT_NEAR(sampled.doubt->prize.chance, fills(0.03), 1e-14);
}

TEST(TrueOdds, WhatIsCutAndTheExtrasAreSampledBesideTheExactMeans) {
  for (const std::uint64_t seed : {1, 2, 3, 4, 5, 6}) {
    const Config config = load_config(rich_text(seed, {2, 2})).config.value();
    const Odds found = anchored(config, {25, 1}, 20'000);
    const double truth = odds(config, {{"2.5"}})->rtp;
    ASSERT_TRUE(found.rtp_interval) << seed;
    EXPECT_NEAR(found.rtp, truth, 2 * (found.rtp_interval->high - found.rtp) + 1e-12) << seed;
    EXPECT_LT(found.rtp_interval->high - found.rtp, 0.02) << seed;
  }
}

TEST(TrueOdds, AnExtraOnALargeCardNeedsTheChanceOfAnyWin) {
  // The bonus spoils one row of five, and the other four are independent.
  double row = 0;
  double symbols = 0;
  for (const auto& [chance, value] : {std::pair(0.45, 3), {0.3, 20}, {0.22, 100}, {0.03, 7}}) {
    row += std::pow(chance, 5);
    symbols += value * (1 - std::pow(1 - std::pow(chance, 5), 4));
  }
  EXPECT_NEAR(exact_return(row_card(5, rare_seven, "7", R"("+9": 1)"), {{"2"}})->value,
              symbols + 4.5 * (1 - std::pow(1 - row, 4)), 1e-12);
}

TEST(TrueOdds, CellByCellAgreesWithCountingShapes) {
  Model model = Model::of(classic(5));
  const Progress silent;
  Budget budget(ample, silent);
  const ExactReturn alike = return_of(model, find_means(model, MissRule::zero, budget).value(), {1});
  model.is_uniform = false;
  EXPECT_EQ(return_of(model, find_means(model, MissRule::zero, budget).value(), {1}).fraction, alike.fraction);
}

TEST(TrueOdds, TheTopPrizeOfALargeCardIsFound) {
  const Progress silent;
  Budget budget(ample, silent);
  EXPECT_EQ(top_prize_by_areas(Model::of(row_card(5, rare_seven, "5000000")), {1}, MissRule::zero, budget),
            to_amount(5'000'123));
  EXPECT_EQ(top_prize_by_areas(Model::of(classic(4)), {100}, MissRule::zero, budget),
            to_amount(100 * 8 * 30 * 2 * 3 * 4 * 4 * 7 + 100 * 6 * 7));
  // A takes the top row, the middle column and both diagonals, which is 14 cells. B gets nine of the other ten.
  EXPECT_EQ(top_prize_by_areas(Model::of(classic(5)), {1}, MissRule::zero, budget),
            to_amount(7 * (8 * 30 * 96 + 4 * 30)));
}

/// Of 400 simulations, those that state an interval and those whose interval holds the truth.
std::pair<int, int> coverage(std::string_view weight, std::string_view prize, int rounds) {
  const Config config = config_with(
      {1, 1},
      fmt::format(
          R"("A": {{"type": "standard", "reward_multiplier": 0}}, "B": {{"type": "standard", "reward_multiplier": 2}},
                     "C": {{"type": "standard", "reward_multiplier": {}}})",
          prize),
      fmt::format(R"({{"row": 0, "column": 0, "symbols": {{"A": 700, "B": 300, "C": {}}}}})", weight), "",
      R"("one": {"when": "same_symbols", "count": 1, "reward_multiplier": 1})");
  const double truth = exact_return(config, {{"1"}})->value;
  std::pair counts(0, 0);
  for (int seed = 0; seed < 400; ++seed) {
    const auto interval = simulate(config, {{"1"}}, rounds, seed)->rtp_interval;
    counts.first += interval ? 1 : 0;
    counts.second += interval && interval->low <= truth && truth <= interval->high ? 1 : 0;
  }
  return counts;
}

struct RarePrize {
  const char* weight;
  const char* prize;
  bool has_intervals;
};

class Intervals : public testing::TestWithParam<RarePrize> {};

TEST_P(Intervals, HoldTheTruthAbout95TimesIn100OrAreNotStated) {
  const auto [stated, held] = coverage(GetParam().weight, GetParam().prize, 2'000);
  if (GetParam().has_intervals) {
    EXPECT_GT(stated, 300);
    EXPECT_NEAR(static_cast<double>(held) / stated, 0.95, 0.03);
  } else {
    EXPECT_EQ(stated, 0);
  }
}

// The prize is expected 180 times, 40 times, too seldom to matter, 4 times, and almost never.
INSTANTIATE_TEST_SUITE_P(Prizes, Intervals,
                         testing::Values(RarePrize{"100", "5", true}, RarePrize{"20", "50", true},
                                         RarePrize{"0.001", "1000", true}, RarePrize{"2", "300", false},
                                         RarePrize{"0.01", "50000", false}));

TEST(Simulation, PaysLargeAndIntricateCardsAsEvaluateDoes) {
  std::string lines;
  for (int row = 0; row < 8; ++row) {
    lines += fmt::format(
        R"("pair{0}": {{"when": "linear_symbols", "reward_multiplier": 2, "covered_areas": [["{0}:0", "{0}:7"]]}},)",
        row);
  }
  const Config config = load_config(replaced(classic_text(8), R"("same_3")", lines + R"("same_3")")).config.value();
  const Decimal bet{100};
  const Model& model = Model::of(config);
  ASSERT_EQ(lay_out_outcomes(model)->code_bytes, 2);
  Player player(config, bet, MissRule::zero, 3'000, 1);
  player.play_all({});
  const Odds fast = player.totals().odds().value();

  constexpr int cards = 500;
  std::vector<double> hits(fast.rules.size());
  for (int seed = 0; seed < cards; ++seed) {
    const Evaluation result = *evaluate(config, draw(config, seed), {bet.amount()});
    std::set<int> rules;
    for (const Win& win : result.wins) {
      for (const AppliedRule& applied : win.rules) rules.insert(applied.rule);
    }
    for (const int rule : rules) hits[rule] += result.reward == Amount{} ? 0 : 1.0 / cards;
  }
  for (std::size_t rule = 0; rule < hits.size(); ++rule)
    EXPECT_NEAR(fast.rules[rule].hit_rate, hits[rule], 0.08) << rule;
}

TEST(Simulation, ACardPastTheFastPathIsPlayedPlainly) {
  const Config config = config_with({16, 16}, R"("A": {"type": "standard", "reward_multiplier": 2})",
                                    R"({"row": 0, "column": 0, "symbols": {"A": 1}})", "",
                                    R"("all": {"when": "same_symbols", "count": 256, "reward_multiplier": 1})");
  ASSERT_FALSE(lay_out_outcomes(Model::of(config)));
  const Odds found = simulate(config, {{"1"}}, 10, 1).value();
  EXPECT_EQ(found.rtp, 2);
  EXPECT_FALSE(found.doubt);
}

}  // namespace
}  // namespace uncover::scratch
