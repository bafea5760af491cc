// Sums over weighted cards, from which the odds are read. The exact method weighs a card by its ways to occur, and a
// simulation by how often it did. Every sum is a whole number, so the order of adding and merging cannot matter.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "scratch/pay/bonus.hpp"
#include "scratch/pay/rules.hpp"

namespace uncover::scratch {

struct WeightedBonus {
  /// Or `no_bonus`.
  int symbol = no_bonus;
  Integer weight;
};

class Totals {
 public:
  /// `model` outlives the totals.
  Totals(const Model& model, Decimal bet, MissRule miss, Method method);

  /// Counts the cards that have these matches, with each of these bonuses.
  void add(std::span<const Match> matches, std::span<const WeightedBonus> bonuses);
  void merge(const Totals& other);
  Result<Odds> odds() const;

 private:
  struct Part {
    Integer hits;
    /// Weight × reward, in units of 1 / `whole_share`.
    Integer paid;

    void add(const Part& other);
  };

  void count_prize(const Integer& reward, const Integer& weight);
  void round_prizes();
  void credit(std::span<const Match> matches, std::span<const Decimal> subtotals, const Decimal& sum, const Part& card);
  std::vector<Share> shares(const std::vector<Part>& parts) const;

  const Model& model_;
  Decimal bet_;
  MissRule miss_;
  Method method_;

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
