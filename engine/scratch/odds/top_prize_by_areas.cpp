// The top prize of a card too large for a table of subsets. Each symbol claims some areas and a number of cells, and
// branch and bound finds the claims that fit together and pay most. That is an upper bound, as it overlooks whatever
// more cells could cost a symbol. So the card is then built and paid, and the prize is given only if they agree.
#include <algorithm>
#include <bit>
#include <map>
#include <ranges>
#include <set>

#include "scratch/odds/exact.hpp"

namespace uncover::scratch {
namespace {

constexpr int most_claimed_cells = 64;

struct AreaClaim {
  std::uint64_t cells = 0;
  /// With those that the symbol holds anywhere, for a rule that counts.
  int size = 0;
  Integer points;
};

struct AreaClaimant {
  int symbol = 0;
  std::uint64_t allowed = 0;
  /// Best first.
  std::vector<AreaClaim> claims;
  /// By number of cells, the most that the later claimants can score with them.
  std::vector<Integer> rest;
  /// The highest score with which the taken areas and the cells left have come to this claimant.
  std::map<std::pair<std::uint64_t, int>, Integer> arrivals;
};

class ClaimSearch {
 public:
  ClaimSearch(const Model& model, Budget& budget) : model_(model), budget_(budget) {
    for (const Rule& rule : model.table.rules) {
      std::ranges::transform(rule.areas, areas_.emplace_back(rule.areas.size()).begin(),
                             [&](const Area& area) { return cell_bits(model, area); });
    }
  }

  bool list_claims() {
    for (const int symbol : model_.playing_symbols) {
      AreaClaimant& claimant = claimants_.emplace_back(AreaClaimant{.symbol = symbol});
      for (int cell = 0; cell < model_.cells(); ++cell) {
        if (!model_.weights_at(cell).of(symbol).is_zero()) claimant.allowed |= std::uint64_t{1} << cell;
      }
      if (!list_claims_of(claimant)) return false;
    }
    std::ranges::stable_sort(claimants_, std::greater{}, [](const AreaClaimant& one) { return one.claims[0].points; });
    std::vector<Integer> rest(model_.cells() + 1);
    for (AreaClaimant& claimant : std::views::reverse(claimants_)) {
      claimant.rest = rest;
      for (const AreaClaim& claim : claimant.claims) {
        for (int cells = claim.size; cells <= model_.cells(); ++cells) {
          rest[cells] = std::max(rest[cells], claim.points + claimant.rest[cells - claim.size]);
        }
      }
    }
    return true;
  }

  /// The most that the symbols pay together beside so many bonuses, in bets.
  std::optional<Decimal> best_win(int covered) {
    best_ = 0;
    for (AreaClaimant& claimant : claimants_) claimant.arrivals.clear();
    if (!search(0, model_.cells() - covered, 0)) return std::nullopt;
    const auto is_reached = [&](const AreaClaimant& filler) { return points_of_card(covered, filler) == best_; };
    if (!best_.is_zero() && std::ranges::none_of(claimants_, is_reached)) return std::nullopt;
    return Decimal{best_, model_.worth_scale};
  }

 private:
  bool list_claims_of(AreaClaimant& claimant) {
    std::set<std::uint64_t> unions{0};
    std::set<int> counts{0};
    for (std::size_t index = 0; index < areas_.size(); ++index) {
      const Rule& rule = model_.table.rules[index];
      if (rule.negate || !applies_to(rule, claimant.symbol)) continue;
      if (rule.count <= std::popcount(claimant.allowed)) counts.insert(rule.count);
      if (!budget_.spend(50 * std::ssize(unions) * std::ssize(areas_[index]))) return false;
      for (const std::uint64_t before : std::vector(unions.begin(), unions.end())) {
        for (const std::uint64_t area : areas_[index]) {
          if ((area & ~claimant.allowed) == 0) unions.insert(before | area);
        }
      }
    }
    const std::int64_t claim_steps = rule_steps(model_) + payout_steps(model_, Decimal{1}, 0) + model_.cells();
    for (const std::uint64_t cells : unions) {
      Integer best = -1;
      for (auto count = std::prev(counts.upper_bound(std::popcount(cells))); count != counts.end(); ++count) {
        if (!budget_.spend(claim_steps)) return false;
        const int size = std::max(*count, std::popcount(cells));
        const Integer points = most_points(claimant.symbol, cells, size);
        if (points > best) claimant.claims.push_back({cells, size, best = points});
      }
    }
    std::ranges::stable_sort(claimant.claims, std::greater{}, &AreaClaim::points);
    return true;
  }

  /// Without the rules that would lower the pay.
  Integer most_points(int symbol, std::uint64_t cells, int size) const {
    std::vector<bool> filled(areas_.size());
    for (std::size_t rule = 0; rule < areas_.size(); ++rule) {
      filled[rule] = std::ranges::any_of(areas_[rule], [&](std::uint64_t area) { return (area & ~cells) == 0; });
    }
    Match match{symbol};
    Integer best;
    const Integer bare = points_of(match);
    for (const int rule : best_rules(model_, contenders(model_, symbol, size, filled), model_.luckiest_draws)) {
      const Integer alone = points_of({symbol, {rule}});
      best = std::max(best, alone);
      if (alone >= bare) match.rules.push_back(rule);
    }
    return match.rules.empty() ? best : points_of(match);
  }

  Integer points_of(const Match& match) const {
    return worth_of(model_, match, model_.luckiest_draws).at_scale(model_.worth_scale);
  }

  bool search(std::uint64_t taken, int left, const Integer& score) {
    if (chosen_.size() == claimants_.size()) {
      best_ = score;
      best_claims_ = chosen_;
      return true;
    }
    AreaClaimant& claimant = claimants_[chosen_.size()];
    const auto [arrival, is_first] = claimant.arrivals.try_emplace({taken, left}, score);
    if (!is_first && arrival->second >= score) return true;
    arrival->second = score;
    if (!budget_.spend(100 + std::ssize(claimant.claims))) return false;
    for (const AreaClaim& claim : claimant.claims) {
      if ((claim.cells & taken) != 0 || claim.size > left) continue;
      if (score + claim.points + claimant.rest[left - claim.size] <= best_) continue;
      chosen_.push_back(&claim);
      if (!search(taken | claim.cells, left - claim.size, score + claim.points)) return false;
      chosen_.pop_back();
    }
    return true;
  }

  /// Of a real card with the best claims, whose other cells go to `filler` where they can.
  Integer points_of_card(int covered, const AreaClaimant& filler) const {
    constexpr int empty = -1;
    Card card{std::vector(model_.cells(), empty), model_.luckiest_draws};
    const auto place = [&](int symbol, std::uint64_t among, int count) {
      for (int cell = 0; cell < model_.cells() && count > 0; ++cell) {
        if (card.symbols[cell] != empty || (among >> cell & 1) == 0) continue;
        card.symbols[cell] = symbol;
        --count;
      }
      return count == 0;
    };
    for (std::size_t turn = 0; turn < claimants_.size(); ++turn) {
      place(claimants_[turn].symbol, best_claims_[turn]->cells, model_.cells());
    }
    for (std::size_t turn = 0; turn < claimants_.size(); ++turn) {
      const AreaClaim& claim = *best_claims_[turn];
      place(claimants_[turn].symbol, claimants_[turn].allowed, claim.size - std::popcount(claim.cells));
    }
    if (covered > 0) place(model_.bonus_weights.entries.front().choice, ~std::uint64_t{0}, covered);
    place(filler.symbol, filler.allowed, model_.cells());
    for (const AreaClaimant& claimant : claimants_) place(claimant.symbol, claimant.allowed, model_.cells());
    Integer points;
    for (const Match& match : find_matches(model_, card)) points += points_of(match);
    return points;
  }

  const Model& model_;
  Budget& budget_;
  /// By rule.
  std::vector<std::vector<std::uint64_t>> areas_;
  std::vector<AreaClaimant> claimants_;
  std::vector<const AreaClaim*> chosen_;
  std::vector<const AreaClaim*> best_claims_;
  Integer best_;
};

}  // namespace

std::optional<Amount> top_prize_by_areas(const Model& model, const Decimal& bet, MissRule miss, Budget& budget) {
  if (model.cells() > most_claimed_cells || std::ssize(model.playing_symbols) > most_claimants) return std::nullopt;
  const auto deals = list_deals(model, miss, budget);
  ClaimSearch search(model, budget);
  if (!deals || !search.list_claims()) return std::nullopt;
  Integer top;
  for (const Deal& deal : deals->by_count) {
    const auto win = search.best_win(deal.count);
    if (!win) return std::nullopt;
    const Integer reward = best_reward(deal, bet * *win);
    // The search does not tell a win of nothing, which earns an extra, from no win.
    if (win->units.is_zero() && !reward.is_zero()) return std::nullopt;
    top = std::max(top, reward);
  }
  return Amount{top.text()};
}

}  // namespace uncover::scratch
