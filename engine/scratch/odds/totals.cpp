#include "scratch/odds/totals.hpp"

#include <algorithm>
#include <cmath>

namespace uncover::scratch {
namespace {

/// A reward is split between its symbols in this many parts.
constexpr std::int64_t whole_share = std::int64_t{1} << 30;
constexpr std::size_t max_simulated_prizes = 10'000;
/// 95% of a normal distribution lies within this many standard deviations.
constexpr double z_95 = 1.959963984540054;

Integer first_three_digits(const Integer& reward) {
  const Integer unit = power(10, static_cast<int>(reward.text().size()) - 3);
  return reward / unit * unit;
}

}  // namespace

Totals::Totals(const Model& model, Decimal bet, Method method)
    : model_(model),
      bet_(std::move(bet)),
      method_(method),
      symbols_(model.table.symbols.size()),
      rules_(model.table.rules.size()) {}

void Totals::Part::add(const Part& other) {
  hits += other.hits;
  paid += other.paid;
}

void Totals::add(std::span<const Match> matches, Draws drawn, std::span<const Hand> hands, const Integer& ways) {
  std::vector<Decimal> subtotals;
  subtotals.reserve(matches.size());
  Decimal sum;
  for (const Match& match : matches) {
    subtotals.push_back(bet_ * worth_of(model_, match, drawn));
    sum = sum + subtotals.back();
  }
  Part card;
  for (const Hand& hand : hands) {
    const Integer weight = ways * hand.weight;
    const Integer reward = matches.empty() ? 0 : hand.effect.on(sum).whole();
    weight_ += weight;
    count_prize(reward, weight);
    if (reward.is_zero()) continue;
    const Integer paid = weight * reward;
    card.add({weight, paid});
    squares_.add_product(paid, reward);
    if (reward > largest_) largest_ = reward;
    for (auto bonus = hand.bonuses.begin(); bonus != hand.bonuses.end(); ++bonus) {
      if (std::find(hand.bonuses.begin(), bonus, *bonus) == bonus) symbols_[*bonus].add({weight, paid * whole_share});
    }
  }
  if (card.hits.is_zero()) return;
  hits_ += card.hits;
  paid_ += card.paid;
  credit(matches, subtotals, sum, card);
}

// Each symbol gets the reward in proportion to its subtotal, and each rule gets that of the symbols it applies to.
void Totals::credit(std::span<const Match> matches, std::span<const Decimal> subtotals, const Decimal& sum,
                    const Part& card) {
  std::vector<bool> counted(rules_.size());
  for (std::size_t index = 0; index < matches.size(); ++index) {
    const Integer share = sum.units.is_zero() ? whole_share / std::ssize(matches)
                                              : subtotals[index].at_scale(sum.scale) * whole_share / sum.units;
    const Integer paid = card.paid * share;
    symbols_[matches[index].symbol].add({card.hits, paid});
    for (const int rule : matches[index].rules) {
      rules_[rule].paid += paid;
      if (!counted[rule]) rules_[rule].hits += card.hits;
      counted[rule] = true;
    }
  }
}

void Totals::count_prize(const Integer& reward, const Integer& weight) {
  prizes_[rounded_ ? first_three_digits(reward) : reward] += weight;
  if (method_ == Method::simulation && prizes_.size() > max_simulated_prizes) round_prizes();
}

void Totals::round_prizes() {
  if (std::exchange(rounded_, true)) return;
  for (const auto& [reward, weight] : std::exchange(prizes_, {})) count_prize(reward, weight);
}

void Totals::merge(const Totals& other) {
  weight_ += other.weight_;
  hits_ += other.hits_;
  paid_ += other.paid_;
  squares_ += other.squares_;
  largest_ = std::max(largest_, other.largest_);
  if (other.rounded_) round_prizes();
  for (const auto& [reward, weight] : other.prizes_) count_prize(reward, weight);
  for (std::size_t index = 0; index < symbols_.size(); ++index) symbols_[index].add(other.symbols_[index]);
  for (std::size_t index = 0; index < rules_.size(); ++index) rules_[index].add(other.rules_[index]);
}

std::vector<Share> Totals::shares(const std::vector<Part>& parts) const {
  std::vector<Share> all;
  all.reserve(parts.size());
  for (const Part& part : parts) all.push_back({ratio(part.hits, weight_), ratio(part.paid, paid_ * whole_share)});
  return all;
}

Result<Odds> Totals::odds() const {
  if (weight_.is_zero()) return fail("No cards have been played.");
  const Integer staked = weight_ * bet_.units;
  const Integer unit = power(10, bet_.scale);
  const double variance = ratio((weight_ * squares_ - paid_ * paid_) * unit * unit, staked * staked);
  Odds odds{.method = method_,
            .rtp = ratio(paid_ * unit, staked),
            .hit_rate = ratio(hits_, weight_),
            .std_dev = std::sqrt(variance),
            .largest = {largest_.text()},
            .distribution_rounded = rounded_,
            .symbols = shares(symbols_),
            .rules = shares(rules_)};
  if (method_ == Method::exact) odds.rtp_basis = odds.hit_rate_basis = Basis::exact;
  constexpr double most_bets = 1e150;
  if (odds.rtp > most_bets || odds.std_dev > most_bets) {
    return fail("The card's return or its spread is above the limit of 1e150 bets, so its odds cannot be shown.");
  }
  for (const auto& [reward, weight] : prizes_) odds.distribution.push_back({{reward.text()}, ratio(weight, weight_)});
  if (method_ == Method::simulation) odds.rounds = weight_.small();
  if (odds.rounds > 1) {
    const double margin = z_95 * std::sqrt(variance / static_cast<double>(odds.rounds - 1));
    odds.rtp_interval = Interval{std::max(0.0, odds.rtp - margin), odds.rtp + margin};
  }
  return odds;
}

}  // namespace uncover::scratch
