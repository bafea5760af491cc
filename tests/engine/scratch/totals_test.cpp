#include "scratch/odds/totals.hpp"

#include <gtest/gtest.h>

#include "sample_configs.hpp"

namespace uncover::scratch {
namespace {

TEST(Totals, RoundsASimulatedDistributionOnceItGrowsTooLong) {
  constexpr int symbols = 101;
  std::vector<std::string> declared;
  declared.reserve(symbols);
  for (int index = 0; index < symbols; ++index) {
    declared.push_back(fmt::format(R"("s{0}": {{"type": "standard", "reward_multiplier": {0}000}},
                                      "b{0}": {{"type": "bonus", "impact": "extra", "extra": {0}}})",
                                   index + 1));
  }
  const Config config = config_with({2, 1}, fmt::format("{}", fmt::join(declared, ",")),
                                    R"({"row": 0, "column": 0, "symbols": {"s1": 1}})", R"("b1": 1)",
                                    R"("one": {"when": "same_symbols", "count": 1, "reward_multiplier": 1})");
  std::vector<Hand> hands(symbols);
  for (int index = 0; index < symbols; ++index) hands[index] = make_hand(Model::of(config), {2 * index + 1}, {});

  Totals most(Model::of(config), Decimal{1}, Method::simulation);
  Totals rest = most;
  for (int index = 0; index < symbols; ++index) {
    (index < 90 ? most : rest).add(std::vector<Match>{{2 * index, {0}}}, {}, hands, 1);
  }
  EXPECT_FALSE(most.odds()->distribution_rounded);
  most.merge(rest);
  const Odds merged = *most.odds();
  EXPECT_TRUE(merged.distribution_rounded);
  EXPECT_EQ(merged.distribution.back().reward.text, "101000");
  EXPECT_EQ(merged.largest.text, "101101");
  EXPECT_EQ(merged.rtp, 51'051);
}

}  // namespace
}  // namespace uncover::scratch
