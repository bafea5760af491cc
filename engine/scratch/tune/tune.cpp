// Only weights move the hit rate, so they go first. Then the multipliers bring the return close, and all the knobs
// together settle it. The search goes by the symbols' means, which are quick but only guess what is cut from rewards;
// so its result is held against the true odds, and it goes on with the difference allowed for.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "scratch/odds/means.hpp"
#include "scratch/tune/descent.hpp"
#include "support/errors.hpp"

namespace uncover::scratch {
namespace {

constexpr std::int64_t tuning_budget = 6'000'000'000;
constexpr double most_wanted_rtp = 1'000;

bool meets(const Target& target, Figure figure, const Figures& figures) {
  if (figure == Figure::rtp) return std::abs(figures.rtp - target.rtp) < rtp_tolerance;
  return !target.hit_rate || std::abs(figures.hit_rate - *target.hit_rate) < hit_rate_tolerance;
}

/// Measures designs, and counts the work.
class Gauge {
 public:
  Gauge(Terms terms, Decimal bet, const Progress& progress)
      : terms_(std::move(terms)), bet_(std::move(bet)), progress_(progress) {}

  bool cancelled() const { return cancelled_; }

  /// From the means alone, and `exact` if those tell all. Nothing once the work must stop.
  std::optional<Figures> estimate(const Design& design) {
    // How many it takes is not known in advance.
    constexpr double usual_estimates = 300;
    ++estimates_;
    cancelled_ = cancelled_ || (progress_ && !progress_(estimates_ / (estimates_ + usual_estimates)));
    if (cancelled_ || spent_ > tuning_budget) return std::nullopt;
    const std::string text = write_config(design);
    const auto config = load_config(text).config;
    if (!config) return std::nullopt;
    const Model& model = Model::of(*config);
    const Progress silent;
    Budget budget(means_budget, silent);
    auto means = find_means(model, terms_.miss, budget);
    can_count_wins_ = can_count_wins_ && means && count_wins(model, *means, budget);
    constexpr int steps_a_byte = 50;
    spent_ += budget.spent() + steps_a_byte * std::ssize(text);
    if (!means) return std::nullopt;
    const auto hit_rate = hit_rate_of(model, *means, bet_);
    const bool may_cut = means->may_cut(bet_);
    const double uncut = return_of(model, *means, bet_).value;
    // A card whose wins are all cut to nothing must still show which way to turn.
    constexpr double least_kept = 0.01;
    return Figures{std::max(least_kept * uncut, uncut - (may_cut ? rough_cut(*means) : 0)),
                   hit_rate ? *hit_rate : rough_hit_rate(model, *means), hit_rate && !may_cut};
  }

  Result<Odds> odds_of(const Design& design) const {
    const auto config = load_config(write_config(design)).config;
    return config ? odds(*config, terms_) : fail("The card is too large to be written as a config.");
  }

  Result<Figures> truth(const Design& design, const Figures& estimated) const {
    if (estimated.exact) return estimated;
    const auto found = odds_of(design);
    if (!found) return std::unexpected(found.error());
    const bool exact = found->rtp_basis == Basis::exact && found->hit_rate_basis == Basis::exact;
    return Figures{found->rtp, found->hit_rate, exact};
  }

 private:
  /// In bets, as if the symbols never won together, and for the common prizes alone.
  double rough_cut(const Means& means) const {
    constexpr double common = 1e-4;
    double coins = 0;
    double wins = 0;
    for (std::size_t deal = 0; deal < means.deals.by_count.size(); ++deal) {
      for (const Hand& hand : means.deals.by_count[deal].hands) {
        const double dealt = means.deals.chance_of(deal, hand);
        for (const Payoff& payoff : means.payoffs) {
          const double chance = dealt * payoff.chances[deal];
          wins += chance;
          if (chance < common) continue;
          const Decimal reward = hand.effect.on(bet_ * payoff.worth);
          coins += chance * (reward + Decimal{0 - reward.whole()}).approximately();
        }
      }
    }
    return coins / std::max(1.0, wins) / bet_.approximately();
  }

  /// As if every win paid, and without `wins` as if the symbols won independently.
  static double rough_hit_rate(const Model& model, const Means& means) {
    double sum = 0;
    for (std::size_t deal = 0; deal < means.deals.by_count.size(); ++deal) {
      std::vector<double> loses(model.table.symbols.size(), 1);
      for (const Payoff& payoff : means.payoffs) loses[payoff.match.symbol] -= payoff.chances[deal];
      double all_lose = 1;
      for (const double chance : loses) all_lose *= chance;
      const Integer cards = ways_to_fill(model) * means.deals.by_count[deal].places;
      sum +=
          means.deals.mean_effect(deal).paying * (means.wins.empty() ? 1 - all_lose : ratio(means.wins[deal], cards));
    }
    return sum;
  }

  Terms terms_;
  Decimal bet_;
  const Progress& progress_;
  std::int64_t spent_ = 0;
  double estimates_ = 0;
  bool can_count_wins_ = true;
  bool cancelled_ = false;
};

struct Attempt {
  Design design;
  Figures figures;
  /// Whether the hit rate could be met, if the return did not matter.
  bool can_hit = false;
};

class Tuner {
 public:
  Tuner(const Design& design, const Target& target, Gauge& gauge)
      : target_(target),
        gauge_(gauge),
        knobs_(design, target.locks, to_double(target.terms.bet)),
        descent_(knobs_, [this](const Setting& setting) { return measure(setting); }, target.seed) {
    for (const std::size_t knob : knobs_.free()) (knobs_.is_weight(knob) ? weights_ : multipliers_).push_back(knob);
  }

  Attempt run(Attempt best, const Figures& estimated) {
    constexpr int most_passes = 10;
    Figures truth = best.figures;
    Figures plain = estimated;
    Setting setting = knobs_.start();
    for (int pass = 0; pass < most_passes && shortfall(best.figures) > 0; ++pass) {
      const auto ratio_of = [](double real, double guess) { return real > 0 && guess > 0 ? real / guess : 1; };
      const Figures before =
          std::exchange(bias_, {ratio_of(truth.rtp, plain.rtp), ratio_of(truth.hit_rate, plain.hit_rate)});
      // With nothing new to allow for, the search would only fail again.
      constexpr double unnoticed = 1e-4;
      if (pass > 0 && std::abs(bias_.rtp - before.rtp) + std::abs(bias_.hit_rate - before.hit_rate) < unnoticed) break;
      const auto figures = measure(setting);
      if (!figures) break;
      const Measured reached = search({setting, *figures}, pass);
      if (pass > 0 && reached.setting.values == setting.values) break;
      setting = reached.setting;
      plain = {reached.figures.rtp / bias_.rtp, reached.figures.hit_rate / bias_.hit_rate, reached.figures.exact};
      Design design = knobs_.design_at(setting);
      const auto found = gauge_.truth(design, gauge_.estimate(design).value_or(Figures{.exact = false}));
      if (!found || gauge_.cancelled()) break;
      truth = *found;
      if (shortfall(truth) < shortfall(best.figures)) best = {std::move(design), truth};
    }
    best.can_hit = can_hit_;
    return best;
  }

 private:
  /// A little inside the tolerances, so that the figures also meet them once rounded for show.
  Goal goal() const {
    constexpr double inside = 0.8;
    return {{target_.rtp, inside * std::min(rtp_tolerance, target_.rtp / 10)},
            {target_.hit_rate.value_or(0), target_.hit_rate ? inside * hit_rate_tolerance : 0}};
  }

  /// 0 if the target is met. Meeting the return comes first.
  double shortfall(const Figures& figures) const {
    constexpr double far = 1e6;
    if (!meets(target_, Figure::rtp, figures)) return far + std::abs(relative_change(figures.rtp, target_.rtp));
    return meets(target_, Figure::hit_rate, figures) ? 0 : std::abs(figures.hit_rate - *target_.hit_rate);
  }

  std::optional<Figures> measure(const Setting& setting) {
    return gauge_.estimate(knobs_.design_at(setting)).transform([&](const Figures& plain) {
      return Figures{plain.rtp * bias_.rtp, plain.hit_rate * bias_.hit_rate, plain.exact};
    });
  }

  Measured search(Measured card, int pass) {
    Goal both = goal();
    // What is cut changes smoothly with the weights, but leaps with a multiplier.
    if (pass > 1) {
      const Measured smooth = descent_.reach(card, both, weights_);
      if (both.miss(smooth.figures) == 0) return smooth;
    }
    const Goal hits{.hit_rate = both.hit_rate};
    card = descent_.reach(card, hits, weights_);
    can_hit_ = can_hit_ || hits.miss(card.figures) == 0;
    if (hits.miss(card.figures) > 0) both.hit_rate.wanted = card.figures.hit_rate;
    constexpr double close = 0.03;
    const Goal near{.rtp = {target_.rtp, close * target_.rtp}};
    // Where the multipliers cannot do it alone, as when extras pay most, they are not driven to their ends in vain.
    if (Measured scaled = descent_.approach(card, near, multipliers_); near.miss(scaled.figures) == 0)
      card = std::move(scaled);
    if (!target_.hit_rate) {
      // A card that wins about as often as before is the nearer one.
      constexpr double about = 0.1;
      const Goal alike{both.rtp, {card.figures.hit_rate, about * card.figures.hit_rate}};
      const Measured kept = descent_.reach(card, alike, knobs_.free());
      if (alike.miss(kept.figures) == 0) return descent_.pull_back(kept, alike);
    }
    card = descent_.reach(card, both, knobs_.free());
    if (both.miss(card.figures) == 0) return descent_.pull_back(card, both);
    return target_.hit_rate ? descent_.reach(card, {.rtp = both.rtp}, knobs_.free()) : card;
  }

  const Target& target_;
  Gauge& gauge_;
  Knobs knobs_;
  Descent descent_;
  std::vector<std::size_t> weights_;
  std::vector<std::size_t> multipliers_;
  /// The true figures over the estimated ones, at the last card for which both are known.
  Figures bias_{1, 1};
  bool can_hit_ = false;
};

Result<void> check_target(const Target& target, const PayTable& table) {
  if (std::isnan(target.rtp) || target.rtp <= 0 || target.rtp > most_wanted_rtp) {
    return fail(
        fmt::format("The return to tune to is above 0 and up to 1,000, where 1 is break-even, not {}.", target.rtp));
  }
  if (const double hits = target.hit_rate.value_or(1); std::isnan(hits) || hits <= 0 || hits > 1) {
    return fail(fmt::format("The hit rate to tune to is above 0 and up to 1, not {}.", hits));
  }
  for (const Lock& lock : target.locks) {
    const auto count = lock.dial == Dial::rule_multiplier ? std::ssize(table.rules) : std::ssize(table.symbols);
    if (!lock.index || lock.dial == Dial::bonus_counts || (*lock.index >= 0 && *lock.index < count)) continue;
    return fail(fmt::format("A lock is on symbol or rule number {}, which the config lacks.", *lock.index));
  }
  return {};
}

/// `unlocked` is what the tuner reaches without the locks.
Obstacle obstacle_to(Figure figure, const Target& target, const Attempt& best, const Figures& unlocked,
                     const Gauge& gauge) {
  const bool is_rtp = figure == Figure::rtp;
  Obstacle obstacle{figure, is_rtp || best.can_hit ? Cause::range : Cause::rules,
                    is_rtp ? target.rtp : *target.hit_rate, is_rtp ? best.figures.rtp : best.figures.hit_rate};
  constexpr double a_step = 0.02;
  if (meets(target, figure, unlocked)) {
    obstacle.cause = Cause::locks;
  } else if (is_rtp && std::abs(relative_change(obstacle.wanted, obstacle.reached)) < a_step) {
    obstacle.cause = Cause::steps;
  } else if (obstacle.cause == Cause::rules) {
    const std::vector<Share> rules = gauge.odds_of(best.design).value_or(Odds{}).rules;
    if (!rules.empty()) obstacle.rule = std::ranges::max_element(rules, {}, &Share::hit_rate) - rules.begin();
  }
  return obstacle;
}

}  // namespace

Result<Tuned> tune(const Config& config, const Target& target, const Progress& progress) {
  const auto bet = read_bet(target.terms.bet.text);
  if (!bet) return std::unexpected(bet.error());
  if (const auto checked = check_target(target, config.pay_table()); !checked) return std::unexpected(checked.error());
  const auto design = design_of(config);
  if (!design) return std::unexpected(design.error());

  Gauge gauge(target.terms, *bet, progress);
  const auto estimated = gauge.estimate(*design);
  if (!estimated) return gauge.cancelled() ? fail(ErrorCode::odds_cancelled) : fail(past_means_budget);
  const auto before = gauge.truth(*design, *estimated);
  if (!before) return std::unexpected(before.error());

  const Attempt start{*design, *before};
  const bool never_wins = estimated->rtp == 0;
  const Attempt best = never_wins ? start : Tuner(*design, target, gauge).run(start, *estimated);
  Tuned tuned{best.design, write_config(best.design), changes_between(*design, best.design), *before, best.figures};
  std::optional<Figures> unlocked;
  for (const Figure figure : {Figure::rtp, Figure::hit_rate}) {
    if (meets(target, figure, best.figures)) continue;
    if (!unlocked) {
      const Target freed{target.terms, target.rtp, target.hit_rate, {}, target.seed};
      unlocked = target.locks.empty() || never_wins ? best.figures
                                                    : Tuner(*design, freed, gauge).run(start, *estimated).figures;
    }
    tuned.obstacles.push_back(obstacle_to(figure, target, best, *unlocked, gauge));
    if (never_wins) tuned.obstacles.back() = {figure, Cause::never_wins, tuned.obstacles.back().wanted};
  }
  if (gauge.cancelled()) return fail(ErrorCode::odds_cancelled);
  return tuned;
}

}  // namespace uncover::scratch
