#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "sample_configs.hpp"

namespace uncover::scratch {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::HasSubstr;

constexpr const char* two_symbols =
    R"("A": {"type": "standard", "reward_multiplier": 1}, "B": {"type": "standard", "reward_multiplier": 1})";

TEST(Draw, ASeedGivesOneCard) {
  const Config config = classic(3);
  EXPECT_EQ(draw(config, 7), draw(config, 7));
  EXPECT_NE(draw(config, 7), draw(config, 8));
}

TEST(Draw, PutsOneBonusOnAnyCellAlike) {
  const Config config = classic(2);
  constexpr int cards = 4'000;
  std::array<double, 4> share{};
  for (int seed = 0; seed < cards; ++seed) {
    const Card card = draw(config, seed);
    const auto is_bonus = [&](int symbol) { return config.pay_table().symbols[symbol].impact.has_value(); };
    ASSERT_EQ(std::ranges::count_if(card.symbols, is_bonus), 1);
    share[std::ranges::find_if(card.symbols, is_bonus) - card.symbols.begin()] += 1.0 / cards;
  }
  EXPECT_THAT(share, Each(DoubleNear(0.25, 0.03)));
}

TEST(Draw, FollowsEachCellsWeightsOrElseTheFirstEntry) {
  const Config config = config_with({3, 1}, two_symbols, R"(
      {"row": 0, "column": 1, "symbols": {"A": 0.1000000000000000000000001, "B": 0.3}},
      {"row": 0, "column": 0, "symbols": {"A": 0, "B": 1}})",
                                    "", "");
  constexpr int cards = 3'000;
  std::array<double, 3> share_of_a{};
  for (int seed = 0; seed < cards; ++seed) {
    const Card card = draw(config, seed);
    for (int cell = 0; cell < 3; ++cell) share_of_a[cell] += card.symbols[cell] == 0 ? 1.0 / cards : 0;
  }
  EXPECT_THAT(share_of_a, testing::ElementsAre(0, DoubleNear(0.25, 0.03), DoubleNear(0.25, 0.03)));
}

TEST(Matrix, AnyNameSurvivesARoundTrip) {
  const std::string symbols = replaced(two_symbols, R"("B")", R"(" 1/2,\\ ")");
  const Config config = config_with({2, 2}, symbols, R"({"row": 0, "column": 0, "symbols": {"A": 1}})", "", "");
  const Card card{{0, 1, 1, 0}};
  EXPECT_EQ(parse_card(config, format_card(config, card)), card);
  EXPECT_EQ(parse_card(config, "A, A / A ,A"), (Card{{0, 0, 0, 0}}));
}

TEST(Matrix, MustFitTheConfig) {
  const Config config = classic(2);
  EXPECT_THAT(parse_card(config, "A,A").error().message, HasSubstr("1 row"));
  EXPECT_THAT(parse_card(config, "A,A/A,A,A").error().message, HasSubstr("Row 1"));
  EXPECT_THAT(parse_card(config, "A,A/A,Z").error().message, HasSubstr(R"("Z")"));
  EXPECT_THAT(parse_card(config, "A,2x/A,MISS").error().message, HasSubstr("at most one bonus"));
}

}  // namespace
}  // namespace uncover::scratch
