// The card that pays most, by branch and bound. The symbols claim cells in turn, and a branch ends when the rest could
// not beat the best card so far even if each got its best shape for its number of cells.
#include <algorithm>
#include <bit>
#include <ranges>
#include <unordered_map>

#include "scratch/odds/exact.hpp"

namespace uncover::scratch {
namespace {

/// A win that pays nothing still earns an `extra` bonus, so it scores one point. A card cannot have this many of those.
constexpr int points_a_unit = 2 * most_claimants;

/// By number of cells; empty where they cannot be filled.
using BestBySize = std::vector<std::optional<Integer>>;

struct Claimant {
  /// The cells that can draw the symbol.
  Mask allowed = 0;
  std::span<const std::uint32_t> verdict_of;
  /// By verdict.
  std::vector<Integer> points;
  /// The most that all later claimants can score together.
  BestBySize rest;
  /// The highest score with which each set of free cells has come to this claimant.
  std::unordered_map<Mask, Integer> arrivals;
};

void raise(std::optional<Integer>& best, const Integer& score) {
  if (!best || score > *best) best = score;
}

template <typename Visit>
void for_each_subset(Mask mask, Visit visit) {
  for (Mask subset = mask; subset != 0; subset = (subset - 1) & mask) visit(subset);
  visit(0);
}

class TopCardSearch {
 public:
  TopCardSearch(const Model& model, const SubsetTable& table, int covered, Budget& budget)
      : model_(model), table_(table), covered_(covered), budget_(budget) {}

  /// The most that a card's symbols can pay together, in bets; an empty `win` if no card wins.
  struct Found {
    std::optional<Decimal> win;
  };

  std::optional<Found> run() {
    const std::int64_t symbol_steps = std::ssize(table_.verdicts) * payout_steps(model_, Decimal{1}, 0);
    if (!budget_.spend((symbol_steps + (1 << model_.cells())) * std::ssize(model_.playing_symbols))) return {};
    line_up_claimants();
    bound_the_rest();
    claim(0, (Mask{1} << model_.cells()) - 1, 0);
    if (stopped_) return {};
    return best_.is_zero() ? Found{} : Found{Decimal{best_ / points_a_unit, model_.worth_scale}};
  }

 private:
  void line_up_claimants() {
    // With the most valuable first, the first cards found are good ones.
    std::vector<int> symbols = model_.playing_symbols;
    std::ranges::stable_sort(
        symbols, [&](int a, int b) { return std::is_gt(compare(model_.symbol_values[a], model_.symbol_values[b])); });
    // No card pays less for a larger draw.
    const Draws drawn = model_.luckiest_draws;
    for (const int symbol : symbols) {
      Claimant& claimant = claimants_.emplace_back();
      claimant.verdict_of = table_.of(model_, symbol);
      for (int cell = 0; cell < model_.cells(); ++cell) {
        if (!model_.weights_at(cell).of(symbol).is_zero()) claimant.allowed |= Mask{1} << cell;
      }
      for (const std::vector<int>& rules : table_.verdicts) {
        const Integer points =
            worth_of(model_, {symbol, best_rules(model_, rules, drawn)}, drawn).at_scale(model_.worth_scale) *
            points_a_unit;
        claimant.points.push_back(std::max<Integer>(points, 1));
        steps_a_claim_ = std::max(steps_a_claim_, 4 * arithmetic_steps(points.bits()));
      }
      claimant.points.front() = 0;
    }
  }

  void bound_the_rest() {
    BestBySize rest(model_.cells() + 1);
    // The bonuses take the cells that are left over.
    rest[covered_] = 0;
    for (Claimant& claimant : std::views::reverse(claimants_)) {
      BestBySize own(rest.size());
      for_each_subset(claimant.allowed,
                      [&](Mask held) { raise(own[std::popcount(held)], claimant.points[claimant.verdict_of[held]]); });
      claimant.rest = rest;
      for (std::size_t mine = 0; mine < own.size() && own[mine]; ++mine) {
        for (std::size_t others = 0; mine + others < rest.size(); ++others) {
          if (claimant.rest[others]) raise(rest[mine + others], *own[mine] + *claimant.rest[others]);
        }
      }
    }
  }

  void claim(std::size_t turn, Mask free, const Integer& score) {
    constexpr int steps_to_remember = 100;
    if (turn == claimants_.size()) {
      best_ = std::max(best_, score);
      return;
    }
    Claimant& claimant = claimants_[turn];
    const auto [arrival, is_first] = claimant.arrivals.try_emplace(free, score);
    if (!is_first && arrival->second >= score) return;
    arrival->second = score;
    stopped_ = !budget_.spend(steps_to_remember + (steps_a_claim_ << std::popcount(free & claimant.allowed)));

    std::vector<std::pair<Integer, Mask>> promising;
    for_each_subset(free & claimant.allowed, [&](Mask held) {
      const std::optional<Integer>& rest = claimant.rest[std::popcount(free ^ held)];
      if (!rest) return;
      if (Integer bound = score + claimant.points[claimant.verdict_of[held]] + *rest; bound > best_)
        promising.emplace_back(std::move(bound), held);
    });
    // Best first, so that a good card soon cuts off the others.
    std::ranges::make_heap(promising);
    for (; !promising.empty() && promising.front().first > best_ && !stopped_; promising.pop_back()) {
      std::ranges::pop_heap(promising);
      const Mask held = promising.back().second;
      claim(turn + 1, free ^ held, score + claimant.points[claimant.verdict_of[held]]);
    }
  }

  const Model& model_;
  const SubsetTable& table_;
  int covered_;
  Budget& budget_;
  std::vector<Claimant> claimants_;
  std::int64_t steps_a_claim_ = 1;
  Integer best_;
  bool stopped_ = false;
};

}  // namespace

std::optional<Amount> top_prize(const Model& model, const SubsetTable& table, const Decimal& bet, MissRule miss,
                                Budget& budget) {
  const auto deals =
      std::ssize(model.playing_symbols) <= most_claimants ? list_deals(model, miss, budget) : std::nullopt;
  if (!deals) return std::nullopt;
  Integer top;
  for (const Deal& deal : deals->by_count) {
    const auto found = TopCardSearch(model, table, deal.count, budget).run();
    if (!found) return std::nullopt;
    if (found->win) top = std::max(top, best_reward(deal, bet * *found->win));
  }
  return Amount{top.text()};
}

}  // namespace uncover::scratch
