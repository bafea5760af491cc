// The odds of a small card from paying every card that can be drawn, for the other methods to be held against.
#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "scratch/pay/model.hpp"

namespace uncover::scratch {

/// Calls `visit(card, chance)` for every card that can be drawn.
inline void for_each_card(const Model& model, const std::function<void(const Card&, double)>& visit) {
  Card card{std::vector<int>(model.cells()), model.luckiest_draws};
  // The cells, and then the rules that draw. A cell is covered with the chance of bonuses left ÷ cells left.
  const std::function<void(int, int, double)> fill = [&](int step, int bonuses, double chance) {
    const auto choose = [&](int& place, const Weights& weights, double scale, int left) {
      for (const Weights::Entry& entry : weights.entries) {
        place = entry.choice;
        if (scale > 0) fill(step + 1, left, chance * scale * ratio(entry.weight, weights.total));
      }
    };
    if (step < model.cells()) {
      const double covered = static_cast<double>(bonuses) / (model.cells() - step);
      choose(card.symbols[step], model.weights_at(step), 1 - covered, bonuses);
      choose(card.symbols[step], model.bonus_weights, covered, bonuses - 1);
    } else if (step - model.cells() < std::ssize(model.drawing_rules)) {
      const int rule = model.drawing_rules[step - model.cells()];
      choose(card.drawn[rule], model.rule_multipliers[rule].weights, 1, 0);
    } else {
      visit(card, chance);
    }
  };
  const Weights& counts = model.count_weights;
  for (const Weights::Entry& count : counts.entries) fill(0, count.choice, ratio(count.weight, counts.total));
}

struct Enumerated {
  std::map<int, double> prizes;
  double rtp = 0;
  double uncut_rtp = 0;
  double mean_square = 0;
  double win_chance = 0;
  std::map<int, double> symbol_hits;
  std::map<int, double> symbol_returns;
  std::map<int, double> rule_hits;
};

inline Enumerated enumerate(const Config& config, const Terms& terms) {
  Enumerated all;
  for_each_card(Model::of(config), [&](const Card& card, double chance) {
    const Evaluation result = *evaluate(config, card, terms);
    const double bet = std::stod(terms.bet.text);
    const double bets = std::stod(result.reward.text) / bet;
    all.prizes[std::stoi(result.reward.text)] += chance;
    all.rtp += chance * bets;
    all.mean_square += chance * bets * bets;
    all.uncut_rtp += chance * std::stod(result.after_bonus.text) / bet;
    all.win_chance += result.wins.empty() ? 0 : chance;
    if (bets == 0) return;
    const double sum = std::stod(result.before_bonus.text);
    std::map<int, double> rules;
    for (const Win& win : result.wins) {
      all.symbol_hits[win.symbol] += chance;
      const double part = sum > 0 ? std::stod(win.subtotal.text) / sum : 1.0 / static_cast<double>(result.wins.size());
      all.symbol_returns[win.symbol] += chance * bets * part;
      for (const AppliedRule& applied : win.rules) rules[applied.rule] = chance;
    }
    for (const auto& [rule, hit] : rules) all.rule_hits[rule] += hit;
    std::set<int> bonuses;
    for (const PlacedBonus& bonus : result.bonuses) bonuses.insert(bonus.symbol);
    for (const int bonus : bonuses) {
      all.symbol_hits[bonus] += chance;
      all.symbol_returns[bonus] += chance * bets;
    }
  });
  return all;
}

inline void expect_close(const Odds& simulated, const Odds& exact) {
  const double root = std::sqrt(static_cast<double>(simulated.rounds));
  EXPECT_NEAR(simulated.rtp, exact.rtp, 4 * exact.std_dev / root);
  EXPECT_NEAR(simulated.hit_rate, exact.hit_rate, 2 / root);
  EXPECT_LE(simulated.largest, exact.largest);
  for (std::size_t index = 0; index < exact.symbols.size(); ++index) {
    EXPECT_NEAR(simulated.symbols[index].hit_rate, exact.symbols[index].hit_rate, 2 / root);
  }
  for (std::size_t index = 0; index < exact.rules.size(); ++index) {
    EXPECT_NEAR(simulated.rules[index].hit_rate, exact.rules[index].hit_rate, 2 / root);
  }
}

inline void expect_equal(const Odds& exact, Enumerated plain) {
  EXPECT_EQ(exact.method, Method::exact);
  EXPECT_NEAR(exact.rtp, plain.rtp, 1e-12);
  EXPECT_NEAR(exact.rtp_exact->value, plain.uncut_rtp, 1e-12);
  EXPECT_NEAR(exact.hit_rate, 1 - plain.prizes.begin()->second * (plain.prizes.begin()->first == 0), 1e-12);
  EXPECT_NEAR(exact.std_dev, std::sqrt(plain.mean_square - plain.rtp * plain.rtp), 1e-9);
  EXPECT_EQ(exact.largest, to_amount(plain.prizes.rbegin()->first));
  ASSERT_EQ(exact.distribution.size(), plain.prizes.size());
  for (const Prize& prize : exact.distribution) {
    EXPECT_NEAR(prize.chance, plain.prizes[std::stoi(prize.reward.text)], 1e-12);
  }
  for (int symbol = 0; symbol < std::ssize(exact.symbols); ++symbol) {
    EXPECT_NEAR(exact.symbols[symbol].hit_rate, plain.symbol_hits[symbol], 1e-12);
    EXPECT_NEAR(exact.symbols[symbol].of_return * exact.rtp, plain.symbol_returns[symbol], 1e-7);
  }
  for (int rule = 0; rule < std::ssize(exact.rules); ++rule)
    EXPECT_NEAR(exact.rules[rule].hit_rate, plain.rule_hits[rule], 1e-12);
}

}  // namespace uncover::scratch
