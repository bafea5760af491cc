// Sums over weighted cards, from which the odds are read. The exact method weighs a card by its ways to occur, and a
// simulation by how often it did. Every sum is a whole number, so the order of adding and merging cannot matter.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "scratch/odds/deals.hpp"

namespace uncover::scratch {

/// A reward is split between its symbols in this many parts.
inline constexpr std::int64_t whole_share = std::int64_t{1} << 30;
/// 95% of a normal distribution lies within this many standard deviations.
inline constexpr double z_95 = 1.959963984540054;

bool can_be_shown(const Odds& odds);
inline constexpr const char* too_large_to_show =
    "The card's return or its spread is above the limit of 1e150 bets, so its odds cannot be shown.";

class Totals {
 public:
  struct Part {
    Integer hits;
    /// Weight × reward, in units of 1 / `whole_share`.
    Integer paid;

    void add(const Part& other);
  };

  /// `model` outlives the totals.
  Totals(const Model& model, Decimal bet, Method method);

  /// Counts the cards that have these matches, `ways` times with each of these hands.
  void add(std::span<const Match> matches, Draws drawn, std::span<const Hand> hands, const Integer& ways);

  // The steps of `add`, for a caller that sums over many cards first. A `sum` is of a card's wins, in bets.

  Integer reward_of(const Decimal& sum, const Hand& hand) const { return hand.effect.on(bet_ * sum).whole(); }
  void count_losses(const Integer& weight);
  /// Gives the reward.
  Integer count_wins(const Decimal& sum, const Hand& hand, const Integer& weight);
  /// All but the hits of its rules, which count once a card.
  void credit(const Match& match, const Part& part);
  void count_rule_hits(int rule, const Integer& hits) { rules_[rule].hits += hits; }

  void merge(const Totals& other);
  Result<Odds> odds() const;

  const Decimal& bet() const { return bet_; }
  /// From a simulation: all that was cut from rewards, and the cards with so many bonuses on which a symbol won.
  const Decimal& cut() const { return cut_; }
  std::int64_t wins_with(int bonuses) const { return wins_[bonuses].small(); }

 private:
  void count_prize(const Integer& reward, const Integer& weight);
  void round_prizes();
  std::vector<Share> shares(const std::vector<Part>& parts) const;

  const Model& model_;
  Decimal bet_;
  Method method_;

  Decimal cut_;
  std::vector<Integer> wins_;
  Integer weight_;
  Integer hits_;
  Integer paid_;
  Integer squares_;
  Integer largest_;
  /// Reward → weight.
  std::map<Integer, Integer> prizes_;
  bool rounded_ = false;
  std::vector<Part> symbols_;
  std::vector<Part> rules_;
};

}  // namespace uncover::scratch
