#include "scratch/odds/totals.hpp"

#include <algorithm>
#include <cmath>

namespace uncover::scratch {
namespace {

constexpr std::size_t max_simulated_prizes = 10'000;

Integer first_three_digits(const Integer& reward) {
  const Integer unit = power(10, static_cast<int>(reward.text().size()) - 3);
  return reward / unit * unit;
}

}  // namespace

bool can_be_shown(const Odds& odds) {
  constexpr double most_bets = 1e150;
  return odds.rtp <= most_bets && odds.std_dev <= most_bets;
}

Totals::Totals(const Model& model, Decimal bet, Method method)
    : model_(model),
      bet_(std::move(bet)),
      method_(method),
      wins_(model.most_bonuses() + 1),
      symbols_(model.table.symbols.size()),
      rules_(model.table.rules.size()) {}

void Totals::Part::add(const Part& other) {
  hits += other.hits;
  paid += other.paid;
}

// Each symbol gets the reward in proportion to what it is worth, and each rule gets that of the symbols it applies to.
void Totals::add(std::span<const Match> matches, Draws drawn, std::span<const Hand> hands, const Integer& ways) {
  std::vector<Decimal> worths;
  worths.reserve(matches.size());
  Decimal sum;
  for (const Match& match : matches) sum = sum + worths.emplace_back(worth_of(model_, match, drawn));
  Part card;
  for (const Hand& hand : hands) {
    const Integer weight = ways * hand.weight;
    if (matches.empty()) {
      count_losses(weight);
    } else if (const Integer reward = count_wins(sum, hand, weight); !reward.is_zero()) {
      card.add({weight, weight * reward});
    }
  }
  if (card.hits.is_zero()) return;
  std::vector<bool> counted(rules_.size());
  for (std::size_t index = 0; index < matches.size(); ++index) {
    const Integer share = sum.units.is_zero() ? whole_share / std::ssize(matches)
                                              : worths[index].at_scale(sum.scale) * whole_share / sum.units;
    credit(matches[index], {card.hits, card.paid * share});
    for (const int rule : matches[index].rules) {
      if (!counted[rule]) count_rule_hits(rule, card.hits);
      counted[rule] = true;
    }
  }
}

void Totals::count_losses(const Integer& weight) {
  weight_ += weight;
  count_prize(0, weight);
}

Integer Totals::count_wins(const Decimal& sum, const Hand& hand, const Integer& weight) {
  const Decimal uncut = hand.effect.on(bet_ * sum);
  Integer reward = uncut.whole();
  weight_ += weight;
  count_prize(reward, weight);
  if (method_ == Method::simulation) {
    cut_ = cut_ + (uncut + Decimal{0 - reward}) * Decimal{weight};
    wins_[hand.bonuses.size()] += weight;
  }
  if (reward.is_zero()) return reward;
  const Integer paid = weight * reward;
  hits_ += weight;
  paid_ += paid;
  squares_.add_product(paid, reward);
  if (reward > largest_) largest_ = reward;
  for (const int bonus : hand.kinds()) symbols_[bonus].add({weight, paid * whole_share});
  return reward;
}

void Totals::credit(const Match& match, const Part& part) {
  symbols_[match.symbol].add(part);
  for (const int rule : match.rules) rules_[rule].paid += part.paid;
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
  cut_ = cut_ + other.cut_;
  for (std::size_t count = 0; count < wins_.size(); ++count) wins_[count] += other.wins_[count];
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
  if (!can_be_shown(odds)) return fail(too_large_to_show);
  for (const auto& [reward, weight] : prizes_) odds.distribution.push_back({{reward.text()}, ratio(weight, weight_)});
  if (method_ == Method::simulation) odds.rounds = weight_.small();
  if (odds.rounds > 1) {
    const double margin = z_95 * std::sqrt(variance / static_cast<double>(odds.rounds - 1));
    odds.rtp_interval = Interval{std::max(0.0, odds.rtp - margin), odds.rtp + margin};
  }
  return odds;
}

}  // namespace uncover::scratch
