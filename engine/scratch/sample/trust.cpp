#include "scratch/sample/trust.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace uncover::scratch {
namespace {

/// What is expected more often than this is sampled well, whatever it pays.
constexpr double plenty = 200;
/// The normal interval of a count holds the truth about 94 times in 100 once so many are expected.
constexpr double enough = 20;
/// Leaving out prizes worth this many standard errors costs an interval under one point of its 95%.
constexpr double harmless_bias = 0.25;

/// What one symbol pays with one hand, as if it won alone.
struct LonePrize {
  double bets = 0;
  double chance = 0;
  const Payoff* payoff = nullptr;
  const Hand* hand = nullptr;
};

/// Largest first. Nothing if they are too many.
std::optional<std::vector<LonePrize>> lone_prizes(const Means& means, const Decimal& bet) {
  constexpr std::size_t most_prizes = 2'000'000;
  const double stake = bet.approximately();
  std::vector<LonePrize> all;
  for (std::size_t deal = 0; deal < means.deals.by_count.size(); ++deal) {
    std::map<std::pair<int, double>, LonePrize> wins;
    for (const Payoff& payoff : means.payoffs) {
      const std::pair key(payoff.match.symbol, payoff.worth.approximately());
      wins.try_emplace(key, LonePrize{.payoff = &payoff}).first->second.chance += payoff.chances[deal];
    }
    std::map<std::pair<double, double>, LonePrize> effects;
    for (const Hand& hand : means.deals.by_count[deal].hands) {
      const std::pair key(hand.effect.factor.approximately(), hand.effect.extra.approximately() / stake);
      effects.try_emplace(key, LonePrize{.hand = &hand}).first->second.chance += means.deals.chance_of(deal, hand);
    }
    if (wins.size() > (most_prizes - all.size()) / effects.size()) return std::nullopt;
    for (const auto& [won, win] : wins) {
      for (const auto& [by, effect] : effects) {
        all.push_back({won.second * by.first + by.second, win.chance * effect.chance, win.payoff, effect.hand});
      }
    }
  }
  std::erase_if(all, [](const LonePrize& prize) { return std::isnan(prize.bets) || prize.chance == 0; });
  const auto rank = [](const LonePrize& prize) { return std::pair(prize.bets, prize.payoff->match.symbol); };
  std::ranges::stable_sort(all, std::greater{}, rank);
  std::vector<LonePrize> merged;
  for (const LonePrize& prize : all) {
    if (!merged.empty() && rank(merged.back()) == rank(prize)) {
      merged.back().chance += prize.chance;
    } else {
      merged.push_back(prize);
    }
  }
  return merged;
}

/// The normal interval holds if the rare prizes are not too lopsided for this many cards (Cochran's rule on skewness),
/// once some of the very largest, which together barely move the return, are left out.
bool is_sampled_well(const Odds& odds, const std::vector<LonePrize>& prizes) {
  const auto rounds = static_cast<double>(odds.rounds);
  // A prize that nearly always comes is as hard to sample as one that nearly never does, and a lost win costs the mean.
  const auto rarity = [&](const LonePrize& prize) {
    const double chance = std::max(0.0, std::min(prize.chance, 1 - prize.chance));
    return chance * rounds < plenty ? chance : 0;
  };
  const auto size = [&](const LonePrize& prize) {
    return prize.hand->effect.voids ? prize.payoff->worth.approximately() : prize.bets;
  };
  std::vector<double> left_out(prizes.size() + 1);
  for (std::size_t at = 0; at < prizes.size(); ++at)
    left_out[at + 1] = left_out[at] + rarity(prizes[at]) * size(prizes[at]);

  constexpr double rounding = 1e-12;
  double squares = 0;
  double rare_squares = 0;
  double cubes = 0;
  for (std::size_t first = prizes.size();; --first) {
    // The sample's luck must not decide, so its spread counts only between what the rare prizes and all of them give.
    const double variance = std::max(rare_squares, std::min(squares, odds.std_dev * odds.std_dev));
    const double unbiased = harmless_bias * std::sqrt(variance / rounds) + rounding * odds.rtp;
    if (left_out[first] <= unbiased && enough * cubes * cubes <= rounds * variance * variance * variance) return true;
    if (first == 0) return false;
    const LonePrize& prize = prizes[first - 1];
    const double bets = size(prize);
    squares += prize.chance * prize.bets * prize.bets;
    rare_squares += rarity(prize) * bets * bets;
    cubes += rarity(prize) * bets * bets * bets;
  }
}

/// The sample's mean square, with what lies above its well-sampled rewards taken from the prizes.
double mean_square(const Odds& odds, const std::vector<LonePrize>& prizes, double stake) {
  double ceiling = 0;
  double rare = 0;
  for (const LonePrize& prize : prizes) {
    ceiling = prize.bets;
    rare += prize.chance;
    if (rare * static_cast<double>(odds.rounds) >= plenty) break;
  }
  if (rare * static_cast<double>(odds.rounds) < plenty) ceiling = 0;
  double sum = 0;
  for (const Prize& prize : odds.distribution) {
    const double bets = std::min(ceiling, to_double(prize.reward) / stake);
    sum += prize.chance * bets * bets;
  }
  for (const LonePrize& prize : prizes) {
    if (prize.bets > ceiling) sum += prize.chance * (prize.bets * prize.bets - ceiling * ceiling);
  }
  return sum;
}

/// As if each symbol won alone, and nothing were cut. That is exact for the parts of the return, but for the extras.
void anchor_shares(Odds& odds, const Means& means, double stake) {
  std::vector<Share> symbols(odds.symbols.size());
  std::vector<Share> rules(odds.rules.size());
  double all = 0;
  double paying = 0;
  for (std::size_t deal = 0; deal < means.deals.by_count.size(); ++deal) paying += means.deals.mean_effect(deal).paying;
  for (std::size_t deal = 0; deal < means.deals.by_count.size(); ++deal) {
    const MeanEffect effect = means.deals.mean_effect(deal);
    double wins = 0;
    double mean = 0;
    for (const Payoff& payoff : means.payoffs) wins += payoff.chances[deal];
    // Symbols that win together share one extra.
    const double any_win = odds.hit_rate > 0 ? std::min(wins, odds.hit_rate / paying) : wins;
    const double extra = wins > 0 ? effect.extra / stake * any_win / wins : 0;
    for (const Payoff& payoff : means.payoffs) {
      const double worth = payoff.worth.approximately();
      const double paid = payoff.chances[deal] * (worth * effect.factor + extra);
      const auto credit = [&](Share& share) {
        share = {share.hit_rate + (paid > 0 ? payoff.chances[deal] * effect.paying : 0), share.of_return + paid};
      };
      credit(symbols[payoff.match.symbol]);
      for (const int rule : payoff.match.rules) credit(rules[rule]);
      mean += payoff.chances[deal] * worth;
      all += paid;
    }
    for (const Hand& hand : means.deals.by_count[deal].hands) {
      const double each =
          mean * hand.effect.factor.approximately() + any_win * hand.effect.extra.approximately() / stake;
      const double chance = each > 0 ? means.deals.chance_of(deal, hand) : 0;
      for (const int bonus : hand.kinds()) {
        symbols[bonus] = {symbols[bonus].hit_rate + chance * any_win, symbols[bonus].of_return + chance * each};
      }
    }
  }
  if (all <= 0 || !std::isfinite(all)) return;
  const auto replace = [&](std::vector<Share>& sampled, const std::vector<Share>& computed) {
    for (std::size_t index = 0; index < sampled.size(); ++index) {
      const bool is_rare = computed[index].hit_rate * static_cast<double>(odds.rounds) < plenty;
      sampled[index] = {(is_rare ? computed : sampled)[index].hit_rate, computed[index].of_return / all};
    }
  };
  replace(odds.symbols, symbols);
  replace(odds.rules, rules);
}

/// The exact mean, less what the sample cut, and with the extras that it won if the means lack those.
void anchor_return(Odds& odds, const Model& model, const Means& means, const Totals& sample) {
  const auto rounds = static_cast<double>(odds.rounds);
  const double stake = sample.bet().approximately();
  double coins = -sample.cut().approximately() / rounds;
  // Less than a coin is cut from a card, so the mean of that bounds its variance.
  double variance = -coins;
  double widest = means.may_cut(sample.bet()) ? 1 : 0;
  for (std::size_t deal = 0; deal < means.deals.by_count.size() && means.wins.empty(); ++deal) {
    const MeanEffect effect = means.deals.mean_effect(deal);
    const double extra = effect.extra / effect.chance;
    const double wins = static_cast<double>(sample.wins_with(means.deals.by_count[deal].count)) / rounds;
    coins += extra * wins;
    variance += extra * extra * wins * (1 - wins);
    widest = std::max(widest, extra);
  }
  odds.rtp = std::max(0.0, return_of(model, means, sample.bet()).value + (widest > 0 ? coins / stake : 0));
  odds.rtp_basis = widest > 0 ? Basis::nearly_exact : Basis::exact;
  // What never came up in n cards has a chance of under 3 / n, with the same confidence.
  const double margin = widest > 0 ? (z_95 * std::sqrt(variance / rounds) + 3 * widest / rounds) / stake : 0;
  if (odds.rtp_interval) odds.rtp_interval = Interval{std::max(0.0, odds.rtp - margin), odds.rtp + margin};
}

}  // namespace

void judge_sample(Odds& odds, const std::optional<Means>& means, const Decimal& bet) {
  const auto prizes = means ? lone_prizes(*means, bet) : std::nullopt;
  if (prizes && is_sampled_well(odds, *prizes)) return;
  odds.rtp_interval.reset();
  odds.doubt.emplace();
  if (!prizes) return;
  const LonePrize& worst = *std::ranges::max_element(*prizes, {}, [&](const LonePrize& prize) {
    return std::pair(prize.chance * static_cast<double>(odds.rounds) < plenty, prize.chance * prize.bets * prize.bets);
  });
  const Integer reward = worst.hand->effect.on(bet * worst.payoff->worth).whole();
  odds.doubt = Doubt{worst.payoff->match.symbol, {{reward.text()}, worst.chance}};
}

void anchor_sample(Odds& odds, const Model& model, const Means& means, const Totals& sample) {
  const double stake = sample.bet().approximately();
  // Past the range of a double, only the sample's own whole numbers can be reckoned with.
  if (!std::isnormal(stake)) return;
  anchor_return(odds, model, means, sample);
  if (const auto hit_rate = hit_rate_of(model, means, sample.bet())) {
    odds.hit_rate = *hit_rate;
    odds.hit_rate_basis = Basis::exact;
  }
  if (odds.doubt || (odds.rtp_basis == Basis::exact && !means.has_extras())) anchor_shares(odds, means, stake);
  if (const auto prizes = odds.doubt ? lone_prizes(means, sample.bet()) : std::nullopt) {
    odds.std_dev = std::sqrt(std::max(0.0, mean_square(odds, *prizes, stake) - odds.rtp * odds.rtp));
  }
}

}  // namespace uncover::scratch
