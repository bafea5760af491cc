#include "scratch/tune/descent.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "support/random.hpp"

namespace uncover::scratch {
namespace {

/// A relative change of both figures.
struct Shift {
  double rtp = 0;
  double hit_rate = 0;

  double size() const { return std::abs(rtp) + std::abs(hit_rate); }
  Shift plus(const Shift& other, double times) const {
    return {rtp + other.rtp * times, hit_rate + other.hit_rate * times};
  }
};

double changed_by(double value, double change) {
  constexpr double most = 1.9;
  const double within = std::clamp(change, -most, most);
  return value * (2 + within) / (2 - within);
}

Shift shift_between(const Goal& goal, const Figures& from, const Figures& to) {
  return {goal.rtp.tolerance > 0 ? relative_change(from.rtp, to.rtp) : 0,
          goal.hit_rate.tolerance > 0 ? relative_change(from.hit_rate, to.hit_rate) : 0};
}

struct Slope {
  std::size_t knob = 0;
  Shift shift;
  double ease = 1;
  /// What one step of the knob does.
  double coarseness = 0;
};

/// The linear model around one card, and what it proposes.
class Proposals {
 public:
  Proposals(const Knobs& knobs, const Measured& at, const Goal& goal, std::vector<Slope> slopes)
      : knobs_(knobs), at_(at), goal_(goal), slopes_(std::move(slopes)) {
    std::ranges::stable_sort(slopes_, std::greater{}, &Slope::coarseness);
  }

  /// The least turn of all the knobs that would meet the goal, scaled down until none turns by more than `reach`. They
  /// snap to their steps one by one, coarsest first, and the finer ones make up for the rounding.
  Setting spread(double reach) const {
    const Shift wanted = shift_between(goal_, at_.figures, {goal_.rtp.wanted, goal_.hit_rate.wanted});
    const std::vector<Slope> slopes = unblocked(wanted);
    double largest = reach;
    double strongest = 0;
    for (const Slope& slope : slopes) {
      largest = std::max(largest, std::abs(least_turn(slope, slopes, wanted)));
      strongest = std::max(strongest, slope.shift.size());
    }
    const Shift aimed = Shift{}.plus(wanted, reach / largest);
    Setting setting = at_.setting;
    for (std::span rest(slopes); !rest.empty(); rest = rest.subspan(1)) {
      const std::size_t knob = rest.front().knob;
      const double turn = least_turn(rest.front(), rest, aimed.plus(predicted(setting), -1));
      // A knob that does little must not be turned far, to make up for the others.
      const double planned = std::abs(least_turn(rest.front(), slopes, aimed));
      const double most = std::min(2 * reach, 2 * planned + reach * rest.front().shift.size() / strongest);
      const double value = changed_by(setting.values[knob], std::clamp(turn, -most, most));
      knobs_.turn(setting, knob, knobs_.nearest(setting, knob, value));
    }
    return setting;
  }

  /// The most promising ways to turn up to three knobs by a step or two.
  std::vector<Setting> nudges() const {
    const std::vector<Nudge> all = list_nudges();
    struct Choice {
      std::pair<double, double> rank;
      std::array<const Nudge*, 3> nudges;
    };
    constexpr std::size_t kept = 6;
    std::vector<Choice> best;
    // The first turns nothing, and so stands in for those that are left out.
    const auto after = [&](std::size_t index) { return index == 0 ? 0 : index + 1; };
    for (std::size_t a = 0; a < all.size(); ++a) {
      for (std::size_t b = after(a); b < all.size(); ++b) {
        if (a > 0 && all[a].knob == all[b].knob) continue;
        const Shift two = all[a].shift.plus(all[b].shift, 1);
        for (std::size_t c = std::max<std::size_t>(1, after(b)); c < all.size(); ++c) {
          if (b > 0 && all[b].knob == all[c].knob) continue;
          const Shift sum = two.plus(all[c].shift, 1);
          const std::pair rank(
              goal_.miss({changed_by(at_.figures.rtp, sum.rtp), changed_by(at_.figures.hit_rate, sum.hit_rate)}),
              all[a].distance + all[b].distance + all[c].distance);
          if (best.size() == kept && rank >= best.back().rank) continue;
          best.insert(std::ranges::upper_bound(best, rank, {}, &Choice::rank), {rank, {&all[a], &all[b], &all[c]}});
          if (best.size() > kept) best.pop_back();
        }
      }
    }
    std::vector<Setting> settings(best.size(), at_.setting);
    for (std::size_t index = 0; index < best.size(); ++index) {
      for (const Nudge* nudge : best[index].nudges) {
        if (nudge != all.data()) knobs_.turn(settings[index], nudge->knob, nudge->value);
      }
    }
    return settings;
  }

 private:
  struct Nudge {
    std::size_t knob = 0;
    double value = 0;
    Shift shift;
    double distance = 0;
  };

  /// Without the knobs that are at their end, on the side to which they would turn.
  std::vector<Slope> unblocked(const Shift& wanted) const {
    for (std::vector<Slope> slopes = slopes_;;) {
      std::vector<Slope> rest;
      std::ranges::copy_if(slopes, std::back_inserter(rest), [&](const Slope& slope) {
        const double value = knobs_.stepped(at_.setting, slope.knob, least_turn(slope, slopes, wanted) > 0 ? 1 : -1);
        Setting setting = at_.setting;
        return value != setting.values[slope.knob] && knobs_.turn(setting, slope.knob, value);
      });
      if (rest.size() == slopes.size()) return rest;
      slopes = std::move(rest);
    }
  }

  std::vector<Nudge> list_nudges() const {
    constexpr std::size_t most_knobs = 24;
    const double distance = knobs_.distance(at_.setting);
    std::vector<Nudge> all(1);
    const std::size_t stride = slopes_.size() / most_knobs + 1;
    for (std::size_t index = 0; index < slopes_.size(); index += stride) {
      const std::size_t knob = slopes_[index].knob;
      for (const int steps : {-2, -1, 1, 2}) {
        const double value = knobs_.stepped(at_.setting, knob, steps);
        Setting setting = at_.setting;
        if (value == setting.values[knob] || !knobs_.turn(setting, knob, value)) continue;
        all.push_back({knob, value, predicted(setting), (knobs_.distance(setting) - distance) / slopes_[index].ease});
      }
    }
    return all;
  }

  Shift predicted(const Setting& setting) const {
    Shift sum;
    for (const Slope& slope : slopes_) {
      sum = sum.plus(slope.shift, relative_change(at_.setting.values[slope.knob], setting.values[slope.knob]));
    }
    return sum;
  }

  /// One knob's part of the least-squares turn by which `among` make the `wanted` shift.
  static double least_turn(const Slope& slope, std::span<const Slope> among, const Shift& wanted) {
    // Keeps the equations solvable where the knobs move both figures alike, or one not at all.
    constexpr double damping = 1e-7;
    double rr = damping;
    double rh = 0;
    double hh = damping;
    for (const Slope& other : among) {
      rr += other.ease * other.shift.rtp * other.shift.rtp;
      rh += other.ease * other.shift.rtp * other.shift.hit_rate;
      hh += other.ease * other.shift.hit_rate * other.shift.hit_rate;
    }
    return slope.ease *
           (slope.shift.rtp * (hh * wanted.rtp - rh * wanted.hit_rate) +
            slope.shift.hit_rate * (rr * wanted.hit_rate - rh * wanted.rtp)) /
           (rr * hh - rh * rh);
  }

  const Knobs& knobs_;
  const Measured& at_;
  const Goal& goal_;
  std::vector<Slope> slopes_;
};

}  // namespace

double Goal::miss(const Figures& figures) const {
  const auto excess = [](const Aim& aim, double value) {
    if (aim.tolerance == 0) return 0.0;
    const double allowed = std::clamp(value, aim.wanted - aim.tolerance, aim.wanted + aim.tolerance);
    // Unlike relative_change, this keeps growing however far off the value is.
    return value == allowed ? 0 : std::sqrt(std::sqrt(std::max(value, allowed) / std::min(value, allowed))) - 1;
  };
  const double of_rtp = excess(rtp, figures.rtp);
  const double of_hit_rate = excess(hit_rate, figures.hit_rate);
  return std::sqrt(of_rtp * of_rtp + of_hit_rate * of_hit_rate);
}

Descent::Descent(const Knobs& knobs, std::function<std::optional<Figures>(const Setting&)> measure, std::uint64_t seed)
    : knobs_(knobs), measure_(std::move(measure)), ease_(knobs.size()) {
  Random random(seed);
  for (double& ease : ease_) ease = 1 + random.below(100) / 200.0;
}

Measured Descent::approach(Measured from, const Goal& goal, const std::vector<std::size_t>& turned) const {
  constexpr int most_steps = 30;
  constexpr double least_gain = 0.005;
  for (int step = 0; step < most_steps && goal.miss(from.figures) > 0; ++step) {
    std::vector<Slope> slopes;
    for (const std::size_t knob : turned) {
      const double value = from.setting.values[knob];
      // A weight that differs from cell to cell is rounded in each, so one step of it would tell little.
      constexpr double probed = 1.05;
      const double up = std::max(knobs_.stepped(from.setting, knob, 1),
                                 knobs_.is_weight(knob) ? knobs_.nearest(from.setting, knob, probed * value) : 0);
      Setting probe = from.setting;
      probe.values[knob] = up > value ? up : knobs_.stepped(from.setting, knob, -1);
      const double turn = relative_change(value, probe.values[knob]);
      const auto figures = measure_(probe);
      if (!figures) return from;
      const Shift shift = shift_between(goal, from.figures, *figures);
      const double coarseness = shift.size() / (knobs_.is_weight(knob) ? std::abs(probe.values[knob] - value) : 1);
      if (turn != 0 && coarseness > 0) slopes.push_back({knob, Shift{}.plus(shift, 1 / turn), ease_[knob], coarseness});
    }
    const Proposals proposals(knobs_, from, goal, std::move(slopes));
    std::vector<Setting> tried = proposals.nudges();
    for (const double reach : {0.8, 0.4, 0.15, 0.05}) tried.push_back(proposals.spread(reach));

    std::optional<Measured> best;
    const auto rank = [&](const Measured& card) {
      return std::pair(goal.miss(card.figures), knobs_.distance(card.setting));
    };
    for (Setting& setting : tried) {
      const auto figures = measure_(setting);
      if (!figures) return from;
      Measured card{std::move(setting), *figures};
      if (!best || rank(card) < rank(*best)) best = std::move(card);
    }
    if (goal.miss(best->figures) >= goal.miss(from.figures) * (1 - least_gain)) break;
    from = std::move(*best);
  }
  return from;
}

Measured Descent::reach(Measured from, const Goal& goal, const std::vector<std::size_t>& turned) const {
  // Longer weights are worth having only for this much.
  constexpr double least_gain = 0.2;
  Measured best = approach(std::move(from), goal, turned);
  for (Measured finer = best; goal.miss(best.figures) > 0 && finer.setting.fineness < Knobs::finest;) {
    finer = approach({knobs_.refined(finer.setting), finer.figures}, goal, turned);
    if (goal.miss(finer.figures) < goal.miss(best.figures) * (1 - least_gain)) best = finer;
  }
  return best;
}

Measured Descent::pull_back(Measured from, const Goal& goal) const {
  for (const std::size_t knob : knobs_.free()) {
    Setting setting = from.setting;
    const double origin = knobs_.origin(setting, knob);
    if (setting.values[knob] == origin || !knobs_.turn(setting, knob, origin)) continue;
    const auto figures = measure_(setting);
    if (figures && goal.miss(*figures) == 0 && knobs_.distance(setting) < knobs_.distance(from.setting)) {
      from = {std::move(setting), *figures};
    }
  }
  return from;
}

}  // namespace uncover::scratch
