// What a symbol wins depends only on its own cells, so each symbol's prizes and their chances can be had on cards far
// too large for a distribution. Before it is cut, a winning card pays (the sum of its symbols) × factor + extra. So the
// return needs only those prizes, and for `extra` the chance of any win.
#pragma once

#include "scratch/odds/deals.hpp"

namespace uncover::scratch {

inline constexpr std::int64_t means_budget = 600'000'000;
inline constexpr const char* past_means_budget =
    "This card has too many cells, symbols, rules or digits for its exact return to be within the budget of work.";

/// One thing that a symbol can win.
struct Payoff {
  Match match;
  /// In bets, before any bonus.
  Decimal worth;
  /// By deal, its chance on a card of that deal.
  std::vector<double> chances;
};

struct Means {
  Deals deals;
  std::vector<Payoff> payoffs;
  /// By deal, the sum of worth × ways, where the ways of all cards are `ways_to_fill` × `ways_to_draw` × its places.
  std::vector<Decimal> sums;
  /// By deal, those of `ways_to_fill` × its places in which some symbol wins. Empty until `count_wins` succeeds.
  std::vector<Integer> wins;

  /// Whether the return rests on `wins`.
  bool has_extras() const;
  /// Whether some reward may not be whole before it is cut.
  bool may_cut(const Decimal& bet) const;
};

// Each gives nothing, or false, once the budget stops it.

std::optional<Means> find_means(const Model& model, MissRule miss, Budget& budget);
bool count_wins(const Model& model, Means& means, Budget& budget);

/// Before rewards are cut. Without `wins`, it leaves out the extras.
ExactReturn return_of(const Model& model, const Means& means, const Decimal& bet);
/// Needs `wins`, and that for each hand either every win pays or none does.
std::optional<double> hit_rate_of(const Model& model, const Means& means, const Decimal& bet);

}  // namespace uncover::scratch
