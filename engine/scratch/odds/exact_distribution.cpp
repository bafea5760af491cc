// The symbols claim their cells one after another. What a symbol wins depends only on the cells it claims, so partial
// cards that have the same wins and the same cells taken are one state, with the sum of their ways to occur.
#include <algorithm>
#include <bit>

#include "scratch/odds/exact.hpp"

namespace uncover::scratch {
namespace {

struct State {
  Mask taken = 0;
  Integer ways;
};
using States = std::vector<State>;

class Counter {
 public:
  Counter(const Model& model, const SubsetTable& table, const Deals& deals, const Decimal& bet, Budget& budget)
      : model_(model),
        table_(table),
        deals_(deals),
        budget_(budget),
        totals_(model, bet, Method::exact),
        all_((1U << model.cells()) - 1),
        sums_(table.verdicts.size() << model.cells()) {
    const int bits = (ways_to_fill(model) * model.cells()).bits();
    claim_steps_ = arithmetic_steps(bits);
    payout_steps_ = payout_steps(model, bet, bits + (deals.total * ways_to_draw(model)).bits());
  }

  std::optional<Totals> run() && {
    if (!tabulate_claims()) return std::nullopt;
    for (const Deal& deal : deals_.by_count) {
      hands_ = deal.hands;
      if (!extend(0, first_states(deal.count))) return std::nullopt;
    }
    return std::move(totals_);
  }

 private:
  bool tabulate_claims() {
    for (const int symbol : model_.playing_symbols) {
      if (!budget_.spend(claim_steps_ << model_.cells())) return false;
      std::vector<Integer>& ways = claims_.emplace_back(1, Integer(1));
      ways.reserve(all_ + 1);
      for (int cell = 0; cell < model_.cells(); ++cell) {
        const Integer weight = model_.weights_at(cell).of(symbol);
        for (Mask lower = 0; lower < 1U << cell; ++lower) ways.push_back(ways[lower] * weight);
      }
    }
    return true;
  }

  /// The bonuses go first. Each takes one cell, whatever that cell drew.
  States first_states(int covered) const {
    States states;
    for (Mask taken = 0; taken <= all_; ++taken) {
      if (std::popcount(taken) != covered) continue;
      Integer ways = 1;
      for (int cell = 0; cell < model_.cells(); ++cell) {
        if ((taken >> cell & 1) != 0) ways = ways * model_.weights_at(cell).total;
      }
      states.push_back({taken, ways});
    }
    return states;
  }

  /// Counts every way to finish `states`, which have `matches_`, with the symbols from `turn` on.
  /// Only a win goes deeper, so the depth is at most the number of cells and of `absent_winners`.
  bool extend(std::size_t turn, States states) {
    for (; turn < claims_.size() && !is_finished(states); ++turn) {
      auto by_verdict = claim(turn, states);
      if (!by_verdict) return false;
      for (std::size_t verdict = 1; verdict < by_verdict->size(); ++verdict) {
        if ((*by_verdict)[verdict].empty()) continue;
        matches_.push_back({model_.playing_symbols[turn], table_.verdicts[verdict]});
        if (!extend(turn + 1, std::move((*by_verdict)[verdict]))) return false;
        matches_.pop_back();
      }
      states = std::move(by_verdict->front());
    }
    return states.empty() || pay(states.front().ways);
  }

  bool is_finished(const States& states) const {
    return states.empty() || (model_.absent_winners.empty() && states.size() == 1 && states.front().taken == all_);
  }

  /// The states after one symbol has claimed its cells in every way, by what it wins.
  std::optional<std::vector<States>> claim(std::size_t turn, const States& states) {
    const bool is_last = turn + 1 == claims_.size();
    const std::vector<Integer>& ways_to_claim = claims_[turn];
    const std::uint32_t* const verdict_of = table_.of(model_, model_.playing_symbols[turn]).data();
    for (const State& state : states) {
      const Mask free = all_ & ~state.taken;
      if (!budget_.spend(claim_steps_ << (is_last ? 0 : std::popcount(free)))) return std::nullopt;
      for (Mask claimed = free;; claimed = (claimed - 1) & free) {
        if (!ways_to_claim[claimed].is_zero()) {
          const std::uint32_t slot = verdict_of[claimed] << model_.cells() | state.taken | claimed;
          if (sums_[slot].is_zero()) touched_.push_back(slot);
          sums_[slot].add_product(state.ways, ways_to_claim[claimed]);
        }
        if (claimed == 0 || is_last) break;
      }
    }
    if (!budget_.spend(std::ssize(table_.verdicts) + 4 * std::ssize(touched_))) return std::nullopt;
    std::vector<States> by_verdict(table_.verdicts.size());
    for (const std::uint32_t slot : touched_) {
      by_verdict[slot >> model_.cells()].push_back({slot & all_, std::exchange(sums_[slot], 0)});
    }
    touched_.clear();
    return by_verdict;
  }

  bool pay(const Integer& ways) {
    std::vector<int> contested;
    for (const Match& match : matches_) contested.insert(contested.end(), match.rules.begin(), match.rules.end());
    return for_each_draw(model_, contested, [&](Draws drawn, const Integer& draws) {
      std::vector<Match> settled = matches_;
      for (Match& match : settled) match.rules = best_rules(model_, std::move(match.rules), drawn);
      totals_.add(settled, drawn, hands_, ways * draws);
      return budget_.spend(payout_steps_ * (std::ssize(matches_) + std::ssize(hands_)) + std::ssize(drawn));
    });
  }

  const Model& model_;
  const SubsetTable& table_;
  const Deals& deals_;
  Budget& budget_;
  Totals totals_;
  Mask all_;
  std::int64_t claim_steps_ = 0;
  std::int64_t payout_steps_ = 0;
  /// For each drawn symbol, by mask, the ways for all those cells to draw it.
  std::vector<std::vector<Integer>> claims_;
  std::span<const Hand> hands_;
  /// With all their `contenders`.
  std::vector<Match> matches_;
  /// The new states of `claim`, by verdict and mask, and which of them are not zero.
  std::vector<Integer> sums_;
  std::vector<std::uint32_t> touched_;
};

}  // namespace

std::optional<Totals> count_every_card(const Model& model, const SubsetTable& table, const Decimal& bet, MissRule miss,
                                       Budget& budget) {
  // Each cell is taken, claimed or free: an ordinary symbol meets about 3^cells pairs of a state and a claim.
  const std::int64_t symbols = std::ssize(model.playing_symbols);
  const std::int64_t least_steps = power(3, model.cells()).small() * std::max<std::int64_t>(0, symbols - 2);
  const std::int64_t table_entries = (std::ssize(table.verdicts) + symbols) << model.cells();
  constexpr std::int64_t most_table_entries = 1 << 21;
  if (!budget.affords(least_steps) || table_entries > most_table_entries) return std::nullopt;
  constexpr std::size_t most_absent_winners = 256;
  if (model.absent_winners.size() > most_absent_winners) return std::nullopt;
  const auto deals = list_deals(model, miss, budget);
  return deals ? Counter(model, table, *deals, bet, budget).run() : std::nullopt;
}

}  // namespace uncover::scratch
