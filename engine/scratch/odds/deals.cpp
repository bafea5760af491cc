#include "scratch/odds/deals.hpp"

#include <algorithm>

namespace uncover::scratch {
namespace {

constexpr std::int64_t most_hands = 100'000;

/// Each hand is a run of places in the bonus weights that never falls. This steps to the next.
bool next_hand(std::vector<std::size_t>& places, std::size_t kinds) {
  const auto full = std::ranges::find(places, kinds - 1);
  if (full == places.begin()) return false;
  std::fill(full - 1, places.end(), *(full - 1) + 1);
  return true;
}

Hand hand_at(const Model& model, const std::vector<std::size_t>& places, MissRule miss) {
  std::vector<int> bonuses;
  Integer weight = 1;
  std::int64_t alike = 0;
  for (const std::size_t place : places) {
    const Weights::Entry& entry = model.bonus_weights.entries[place];
    alike = !bonuses.empty() && bonuses.back() == entry.choice ? alike + 1 : 1;
    bonuses.push_back(entry.choice);
    // The orders in which it can be drawn are a multinomial coefficient.
    weight = weight * entry.weight * std::ssize(bonuses) / alike;
  }
  Hand hand = make_hand(model, std::move(bonuses), miss);
  hand.weight = std::move(weight);
  return hand;
}

}  // namespace

Hand make_hand(const Model& model, std::vector<int> bonuses, MissRule miss) {
  Effect effect = effect_of(model, bonuses, miss);
  return {std::move(bonuses), std::move(effect)};
}

Integer best_reward(const Deal& deal, const Decimal& win) {
  Integer best;
  for (const Hand& hand : deal.hands) best = std::max(best, hand.effect.on(win).whole());
  return best;
}

MeanEffect Deals::mean_effect(std::size_t deal) const {
  MeanEffect sum;
  for (const Hand& hand : by_count[deal].hands) {
    const double chance = chance_of(deal, hand);
    sum.chance += chance;
    sum.paying += hand.effect.on({1}).units.is_zero() ? 0 : chance;
    sum.factor += chance * hand.effect.factor.approximately();
    sum.extra += chance * hand.effect.extra.approximately();
  }
  return sum;
}

std::optional<Deals> list_deals(const Model& model, MissRule miss, Budget& budget) {
  const Weights& bonuses = model.bonus_weights;
  const auto kinds = static_cast<int>(bonuses.entries.size());
  const int most = model.most_bonuses();
  const std::int64_t bonus_steps = payout_steps(model, Decimal{1}, most * bonuses.total.bits() + model.cells());
  Deals deals;
  Integer hands;
  Integer common_places = 1;
  for (const Weights::Entry& count : model.count_weights.entries) {
    const Integer more = count.choice == 0 ? 1 : binomial(kinds + count.choice - 1, count.choice);
    hands += more;
    if (hands > most_hands || !budget.spend(more.small() * (count.choice + 1) * bonus_steps)) return std::nullopt;
    const Integer places = binomial(model.cells(), count.choice);
    common_places = common_places / gcd(common_places, places) * places;
    deals.by_count.push_back({count.choice, places});
  }
  for (Deal& deal : deals.by_count) {
    const Integer scale =
        model.count_weights.of(deal.count) * power(bonuses.total, most - deal.count) * (common_places / deal.places);
    std::vector<std::size_t> places(deal.count);
    do {
      Hand& hand = deal.hands.emplace_back(hand_at(model, places, miss));
      hand.weight = hand.weight * scale;
    } while (next_hand(places, kinds));
  }
  deals.total = model.count_weights.total * power(bonuses.total, most) * common_places;
  return deals;
}

Integer ways_to_draw(const Model& model) {
  Integer ways = 1;
  for (const int rule : model.drawing_rules) ways = ways * model.rule_multipliers[rule].weights.total;
  return ways;
}

bool for_each_draw(const Model& model, std::span<const int> rules,
                   const std::function<bool(Draws, const Integer&)>& visit) {
  std::vector<int> drawn = model.luckiest_draws;
  const auto draw_from = [&](const auto& self, std::size_t turn, const Integer& ways) -> bool {
    if (turn == model.drawing_rules.size()) return visit(drawn, ways);
    const int rule = model.drawing_rules[turn];
    const Weights& weights = model.rule_multipliers[rule].weights;
    if (std::ranges::count(rules, rule) == 0) return self(self, turn + 1, ways * weights.total);
    return std::ranges::all_of(weights.entries, [&](const Weights::Entry& entry) {
      drawn[rule] = entry.choice;
      return self(self, turn + 1, ways * entry.weight);
    });
  };
  return draw_from(draw_from, 0, 1);
}

}  // namespace uncover::scratch
