// Sums over weighted cards, from which the odds are read. The exact method weighs a card by its ways to occur, and a
// simulation by how often it did. Every sum is a whole number, so the order of adding and merging cannot matter.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "scratch/odds/deals.hpp"

namespace uncover::scratch {

class Totals {
 public:
  /// `model` outlives the totals.
  Totals(const Model& model, Decimal bet, Method method);

  /// Counts the cards that have these matches, `ways` times with each of these hands.
  void add(std::span<const Match> matches, Draws drawn, std::span<const Hand> hands, const Integer& ways);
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
