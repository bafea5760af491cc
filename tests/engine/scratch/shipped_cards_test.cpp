#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "uncover/scratch.hpp"

namespace uncover::scratch {
namespace {

std::string read_asset(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(UNCOVER_SOURCE_DIR "/assets/cards/" + name).rdbuf();
  return text.str();
}

/// Whether no reward is ever cut, so that the exact return is the true one.
bool pays_whole_coins(const PayTable& table) {
  const auto is_whole = [](const Amount& amount) { return !amount.text.contains('.'); };
  const auto pays_whole = [&](const Rule& rule) {
    return is_whole(rule.multiplier) && std::ranges::all_of(rule.rewards, is_whole, &Reward::value);
  };
  return std::ranges::all_of(table.symbols, is_whole, &Symbol::value) && std::ranges::all_of(table.rules, pays_whole);
}

TEST(ShippedCards, ReturnBetween90And99PercentAtEveryBet) {
  const auto cards = nlohmann::json::parse(read_asset("index.json")).at("cards");
  std::vector<int> cells;
  for (const auto& card : cards) {
    SCOPED_TRACE(card.at("title").get<std::string>());
    const Loaded loaded = load_config(read_asset(card.at("config").get<std::string>()));
    ASSERT_TRUE(loaded.diagnostics.empty());
    ASSERT_TRUE(pays_whole_coins(loaded.config->pay_table()));
    cells.push_back(loaded.config->pay_table().size.cells());
    const MissRule miss = card.at("miss") == "keep" ? MissRule::keep : MissRule::zero;
    ASSERT_FALSE(card.at("bets").empty());
    for (const auto& bet : card.at("bets")) {
      ASSERT_TRUE(bet.is_number_integer());
      const double rtp = exact_return(*loaded.config, {to_amount(bet.get<int>()), miss}).value().value;
      EXPECT_GE(rtp, 0.90) << bet;
      EXPECT_LE(rtp, 0.99) << bet;
    }
  }
  EXPECT_THAT(cells, testing::ElementsAre(9, 9, 16, 9));
}

}  // namespace
}  // namespace uncover::scratch
