#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "brute_force.hpp"
#include "sample_configs.hpp"
#include "scratch/odds/exact.hpp"
#include "support/random.hpp"

namespace uncover::scratch {
namespace {

using testing::HasSubstr;

Terms hundred() { return {.bet = {"100"}}; }

/// Three symbols with different weights in each cell, some of them zero, and a mix of rules and bonuses.
Config random_config(std::uint64_t seed) {
  Random random(seed);
  const Size size = seed % 3 == 0 ? Size{5, 1} : Size{2, 2};
  std::vector<std::string> cells(size.cells());
  for (int index = 0; index < size.cells(); ++index) {
    cells[index] = fmt::format(R"({{"row": {}, "column": {}, "symbols": {{"A": {}, "B": {}.5, "C": {}}}}})",
                               size.cell(index).row, size.cell(index).column, random.below(3), random.below(3),
                               seed % 4 == 1 ? "1.000000000000000000001" : "2");
  }
  const std::string rules = fmt::format(
      R"("few": {{"when": "same_symbols", "count": {}, "reward_multiplier": 1.1, "group": "g"}},
         "many": {{"when": "same_symbols", "count": 3, "reward_multiplier": {}, "group": "g"}},
         "pair": {{"when": "linear_symbols", "covered_areas": [["0:0", "0:1"]], "reward_multiplier": 2.5}})",
      2 + random.below(3), random.below(4));
  return config_with(size, R"(
      "A": {"type": "standard", "reward_multiplier": 5}, "B": {"type": "standard", "reward_multiplier": 0.3},
      "C": {"type": "standard", "reward_multiplier": 0}, "x": {"type": "bonus", "impact": "multiply", "reward_multiplier": 1.5},
      "+": {"type": "bonus", "impact": "extra", "extra": 2.5}, "-": {"type": "bonus", "impact": "miss"})",
                     fmt::format("{}", fmt::join(cells, ",")), seed % 5 == 0 ? "" : R"("x": 1, "+": 2, "-": 4)", rules);
}

TEST(Odds, ExactPlainAndSimulatedAgreeOnRandomCards) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    const Config config = random_config(seed);
    const Terms terms{{"2.5"}, seed % 2 == 0 ? MissRule::zero : MissRule::keep};
    const Odds exact = odds(config, terms).value();
    expect_equal(exact, enumerate(config, terms));
    expect_close(simulate(config, terms, 10'000, seed).value(), exact);
  }
}

TEST(Odds, TheSearchForTheTopPrizeFindsThatOfEveryCard) {
  const Progress silent;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Config config = random_config(seed);
    const MissRule miss = seed % 2 == 0 ? MissRule::zero : MissRule::keep;
    Budget budget(1'000'000, silent);
    EXPECT_EQ(top_prize(Model::of(config), make_subset_table(Model::of(config)), Decimal{25, 1}, miss, budget),
              to_amount(enumerate(config, {{"2.5"}, miss}).prizes.rbegin()->first))
        << seed;
  }
}

TEST(Odds, TheTopPrizeOfAFourByFourIsExactOrAbsent) {
  const Config config = classic(4);
  const SubsetTable table = make_subset_table(Model::of(config));
  const Progress silent;
  Budget enough(30'000'000, silent);
  // Eleven A hold a row, a column and both diagonals, which leaves room for four B.
  EXPECT_EQ(top_prize(Model::of(config), table, Decimal{100}, MissRule::zero, enough),
            to_amount(100 * 8 * 30 * 2 * 3 * 4 * 4 * 7 + 100 * 6 * 7));
  Budget too_little(500'000, silent);
  EXPECT_FALSE(top_prize(Model::of(config), table, Decimal{100}, MissRule::zero, too_little));
}

TEST(Odds, TheClassicCardIsExactAndSimulationAgrees) {
  const Config config = classic(3);
  const Odds exact = odds(config, hundred()).value();
  EXPECT_EQ(exact.method, Method::exact);
  // Eight A with the bonus on an edge: a row, a column and both diagonals.
  EXPECT_EQ(exact.largest, to_amount(100 * 8 * 12 * 2 * 3 * 4 * 4 * 7));
  const Terms uncut{.bet = {"10000"}};
  EXPECT_EQ(odds(config, uncut)->rtp, exact_return(config, uncut)->value);
  expect_close(simulate(config, hundred(), 200'000, 1).value(), exact);
}

TEST(Odds, TheExactReturnOfAFourByFourIsAFraction) {
  // Only 15 alike win, which has the chance 2 × 2^-15 and pays 3 + 1 bets.
  const Config config = config_with({4, 4}, R"(
      "A": {"type": "standard", "reward_multiplier": 3}, "B": {"type": "standard", "reward_multiplier": 3},
      "+": {"type": "bonus", "impact": "extra", "extra": 100})",
                                    R"({"row": 0, "column": 0, "symbols": {"A": 1, "B": 1}})", R"("+": 1)",
                                    R"("all": {"when": "same_symbols", "count": 15, "reward_multiplier": 1})");
  EXPECT_EQ(exact_return(config, hundred())->fraction, "1/4096");
}

TEST(Odds, ALargeCardIsSimulatedAndHasAnExactReturn) {
  // Each of two symbols wins when it has most of the 25 cells, so every card pays 1 or 3, evenly.
  const Config config = config_with(
      {5, 5}, R"("A": {"type": "standard", "reward_multiplier": 1}, "B": {"type": "standard", "reward_multiplier": 3})",
      R"({"row": 0, "column": 0, "symbols": {"A": 1, "B": 1}})", "",
      R"("most": {"when": "same_symbols", "count": 13, "reward_multiplier": 1})");
  const Odds result = simulate(config, hundred(), 2'000, 1).value();
  EXPECT_EQ(result.hit_rate, 1);
  EXPECT_NEAR(result.rtp, 2, 0.09);
  EXPECT_NEAR(result.rtp_interval->high - result.rtp, 1.96 / std::sqrt(2'000), 0.001);
  EXPECT_EQ(exact_return(config, hundred())->fraction, "2");
}

TEST(Odds, CanBeCancelled) {
  const Progress stop = [](double) { return false; };
  EXPECT_THAT(odds(classic(3), hundred(), stop).error().message, HasSubstr("cancelled"));
  EXPECT_THAT(odds(classic(5), hundred(), stop).error().message, HasSubstr("cancelled"));
  EXPECT_THAT(exact_return(classic(3), hundred(), stop).error().message, HasSubstr("cancelled"));
}

TEST(Odds, ProgressNeverGoesBack) {
  std::vector<double> shares;
  ASSERT_TRUE(odds(classic(2), hundred(), [&](double share) {
    shares.push_back(share);
    return true;
  }));
  ASSERT_FALSE(shares.empty());
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_LE(shares.back(), 1);
}

TEST(Odds, AHugeBetIsExactAndAnUnprintableReturnIsRefused) {
  const Odds huge = odds(classic(2), {.bet = {"1e200"}}).value();
  EXPECT_EQ(huge.rtp, huge.rtp_exact->value);
  EXPECT_GT(huge.largest, Amount{"1e200"});
  EXPECT_THAT(odds(classic(2), {.bet = {"1e-400"}}).error().message, HasSubstr("limit of 1e150"));
}

TEST(Simulation, DrawsASymbolRarerThanOneEntryOfItsGuide) {
  const Config config = config_with(
      {1, 1}, R"("A": {"type": "standard", "reward_multiplier": 0}, "B": {"type": "standard", "reward_multiplier": 1})",
      R"({"row": 0, "column": 0, "symbols": {"A": 2999, "B": 1}})", "",
      R"("one": {"when": "same_symbols", "count": 1, "reward_multiplier": 1})");
  constexpr int rounds = 1'200'000;
  // 400 are expected, give or take 20.
  EXPECT_NEAR(simulate(config, hundred(), rounds, 1)->hit_rate * rounds, 400, 80);
}

TEST(Simulation, DoesNotDependOnWhoPlaysWhichChunk) {
  const Config config = classic(2);
  constexpr int rounds = 140'000;
  Simulation first = *Simulation::create(config, hundred(), rounds, 5);
  Simulation second = *Simulation::create(config, hundred(), rounds, 5);
  EXPECT_FALSE(first.result());
  ASSERT_GT(first.chunks(), 2);
  for (std::int64_t chunk = first.chunks() - 1; chunk >= 0; --chunk) (chunk % 2 == 0 ? second : first).play(chunk);
  first.merge(std::move(second));

  const Odds merged = *first.result();
  const Odds alone = *simulate(config, hundred(), rounds, 5);
  EXPECT_EQ(merged.rounds, rounds);
  EXPECT_EQ(merged.rtp, alone.rtp);
  EXPECT_EQ(merged.std_dev, alone.std_dev);
  EXPECT_EQ(merged.symbols[0].of_return, alone.symbols[0].of_return);
  EXPECT_FALSE(simulate(config, hundred(), 0, 5));
}

}  // namespace
}  // namespace uncover::scratch
