// What a card draws beside its cells: its bonus symbols, and the rewards of its rules. Both are independent of what the
// other cells hold, so the exact odds multiply them in afterwards.
#pragma once

#include <functional>
#include <optional>
#include <set>

#include "scratch/odds/work.hpp"
#include "scratch/pay/bonus.hpp"
#include "scratch/pay/rules.hpp"

namespace uncover::scratch {

/// The bonus symbols of a card, wherever they lie.
struct Hand {
  std::vector<int> bonuses;
  Effect effect;
  /// The ways to get it, for each way to fill the cells and to choose those that it covers.
  Integer weight = 1;

  /// Its bonuses, without repeats.
  std::set<int> kinds() const { return {bonuses.begin(), bonuses.end()}; }
};

Hand make_hand(const Model& model, std::vector<int> bonuses, MissRule miss);

/// The hands of one size.
struct Deal {
  int count = 0;
  /// The ways to choose the cells that they cover.
  Integer places;
  std::vector<Hand> hands;
};

/// The most that the hands make of a win. None pays less on a larger one.
Integer best_reward(const Deal& deal, const Decimal& win);

/// Sums over the hands of a deal, each times its chance.
struct MeanEffect {
  double chance = 0;
  /// Of those that leave something of a win.
  double paying = 0;
  double factor = 0;
  double extra = 0;
};

struct Deals {
  /// One for each of `Model::count_weights`.
  std::vector<Deal> by_count;
  /// The sum over all hands of weight × places.
  Integer total;

  double chance_of(std::size_t deal, const Hand& hand) const {
    return ratio(hand.weight * by_count[deal].places, total);
  }
  MeanEffect mean_effect(std::size_t deal) const;
};

std::optional<Deals> list_deals(const Model& model, MissRule miss, Budget& budget);

/// The ways for all the rules to draw their rewards.
Integer ways_to_draw(const Model& model);

/// Visits each way for `rules` to draw their rewards, with its part of `ways_to_draw`, until a visit gives false.
/// Tells whether none did.
bool for_each_draw(const Model& model, std::span<const int> rules,
                   const std::function<bool(Draws, const Integer&)>& visit);

}  // namespace uncover::scratch
