#include "scratch/tune/knobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace uncover::scratch {
namespace {

/// A weight stays within this factor of what it was.
constexpr double weight_range = 1'000;

/// From 0.01 to billions, with at most two decimal places.
std::vector<double> round_numbers(bool any_two_digits) {
  constexpr std::array usual{10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 75, 80, 90};
  std::vector<double> numbers;
  for (int hundredths = 1; hundredths < 10; ++hundredths) numbers.push_back(hundredths / 100.0);
  for (std::int64_t unit = 1; unit <= 10'000'000'000; unit *= 10) {
    for (int digits = 10; digits < 100; ++digits) {
      if (any_two_digits || std::ranges::binary_search(usual, digits))
        numbers.push_back(static_cast<double>(digits * unit) / 100);
    }
  }
  return numbers;
}

bool is_whole(double number) { return std::abs(number - std::round(number)) < 1e-6; }

Amount amount_near(double value) { return parse_amount(fmt::format("{}", value)).value_or(Amount{}); }

}  // namespace

Knobs::Knobs(Design design, const std::vector<Lock>& locks, double bet)
    : design_(std::move(design)), locks_(locks), bet_(bet) {
  std::vector<Place> values;
  std::vector<Place> weights;
  std::vector<Place> bonuses;
  for (int index = 0; const DesignedSymbol& symbol : design_.symbols) {
    if (!symbol.impact) values.push_back({Dial::symbol_value, index});
    (symbol.impact ? bonuses : weights).push_back({Dial::symbol_weight, index++});
  }
  add_multipliers(values, 1 / bet);
  add_weights(weights);
  add_weights(bonuses);
  std::vector<Place> counts(design_.bonus_counts.size());
  for (int index = 0; Place& count : counts) count = {Dial::bonus_counts, index++};
  add_weights(counts);

  // Below 1, a rule would take from a symbol that also meets another.
  constexpr double least_multiplier = 1;
  std::map<std::string_view, std::vector<Place>> groups;
  for (int index = 0; index < std::ssize(design_.rules); ++index) {
    const Rule& rule = design_.rules[index];
    std::vector<Place> rewards(rule.rewards.size());
    for (int reward = 0; Place& place : rewards) place = {Dial::rule_multiplier, index, reward++};
    if (!rewards.empty()) {
      add_weights(rewards);
    } else if (rule.group) {
      groups[*rule.group].push_back({Dial::rule_multiplier, index});
    } else {
      add_multipliers({{Dial::rule_multiplier, index}}, least_multiplier);
    }
  }
  for (const auto& [name, places] : groups) add_multipliers(places, least_multiplier);
}

std::vector<Amount*> Knobs::amounts_at(Design& design, const Place& place) {
  if (place.dial == Dial::bonus_counts) return {&design.bonus_counts[place.index].weight};
  if (place.reward) return {&design.rules[place.index].rewards[*place.reward].weight};
  if (place.dial == Dial::rule_multiplier) return {&design.rules[place.index].multiplier};
  DesignedSymbol& symbol = design.symbols[place.index];
  if (place.dial == Dial::symbol_value) return {&symbol.value};
  std::vector amounts{&symbol.weight};
  for (Amount& weight : symbol.cell_weights) amounts.push_back(&weight);
  return amounts;
}

bool Knobs::is_locked(const Place& place) const {
  return std::ranges::any_of(locks_, [&](const Lock& lock) {
    return lock.dial == place.dial &&
           (place.dial == Dial::bonus_counts || lock.index.value_or(place.index) == place.index);
  });
}

void Knobs::add_multipliers(const std::vector<Place>& places, double least) {
  std::map<double, Knob> by_value;
  for (const Place& place : places) {
    const double value = to_double(*amounts_at(design_, place).front());
    if (value == 0) continue;
    Knob& knob = by_value.try_emplace(value, Knob{.first = value, .family = families_}).first->second;
    knob.places.push_back(place);
    knob.pays_whole_coins = place.dial == Dial::symbol_value && is_whole(bet_) && is_whole(bet_ * value);
    knob.is_locked = knob.is_locked || is_locked(place);
    least = std::min(least, value);
  }
  for (auto& [value, knob] : by_value) {
    knob.least = least;
    knobs_.push_back(std::move(knob));
  }
  ++families_;
}

void Knobs::add_weights(const std::vector<Place>& places) {
  std::vector<Knob> family;
  double whole_scale = 1;
  for (const Place& place : places) {
    Knob knob{.places = {place}, .is_weight = true, .is_locked = is_locked(place), .family = families_};
    for (const Amount* weight : amounts_at(design_, place)) {
      knob.first = std::max(knob.first, to_double(*weight));
      constexpr double largest_scale = 1e9;
      while (whole_scale < largest_scale && (*weight * amount_near(whole_scale)).text.contains('.')) whole_scale *= 10;
    }
    if (knob.first > 0) family.push_back(std::move(knob));
  }
  if (family.size() < 2) return;
  for (Knob& knob : family) knob.whole_scale = std::ranges::any_of(family, &Knob::is_locked) ? 0 : whole_scale;
  knobs_.insert(knobs_.end(), family.begin(), family.end());
  ++families_;
}

std::vector<std::size_t> Knobs::free() const {
  std::vector<std::size_t> found;
  for (std::size_t knob = 0; knob < size(); ++knob) {
    if (!knobs_[knob].is_locked) found.push_back(knob);
  }
  return found;
}

double Knobs::scale(const Setting& setting, std::size_t knob) const {
  constexpr std::array<double, finest + 1> digits{1, 10, 100, 1'000};
  return knobs_[knob].whole_scale == 0 ? 1 : knobs_[knob].whole_scale * digits[setting.fineness];
}

double Knobs::origin(const Setting& setting, std::size_t knob) const {
  const Knob& at = knobs_[knob];
  return at.whole_scale == 0 ? at.first : std::max(1.0, std::round(at.first * scale(setting, knob)));
}

Setting Knobs::start() const {
  Setting setting;
  for (std::size_t knob = 0; knob < size(); ++knob) setting.values.push_back(origin(setting, knob));
  return setting;
}

Setting Knobs::refined(Setting setting) const {
  ++setting.fineness;
  for (std::size_t knob = 0; knob < size(); ++knob) setting.values[knob] *= knobs_[knob].whole_scale == 0 ? 1 : 10;
  return setting;
}

double Knobs::distance(const Setting& setting) const {
  constexpr double for_any_change = 0.02;
  double sum = 0;
  for (std::size_t knob = 0; knob < size(); ++knob) {
    const double change = relative_change(origin(setting, knob), setting.values[knob]);
    sum += change == 0 ? 0 : for_any_change + change * change;
  }
  return sum;
}

std::vector<double> Knobs::rungs(const Setting& setting, std::size_t knob) const {
  static const std::array ladders{round_numbers(false), round_numbers(true)};
  const std::vector<double>& ladder = ladders[setting.fineness == finest ? 1 : 0];
  std::vector<double> allowed(std::ranges::lower_bound(ladder, knobs_[knob].least), ladder.end());
  if (knobs_[knob].pays_whole_coins) std::erase_if(allowed, [&](double rung) { return !is_whole(bet_ * rung); });
  const auto place = std::ranges::lower_bound(allowed, knobs_[knob].first);
  if (place == allowed.end() || *place != knobs_[knob].first) allowed.insert(place, knobs_[knob].first);
  return allowed;
}

double Knobs::nearest(const Setting& setting, std::size_t knob, double wanted) const {
  if (is_weight(knob)) {
    const double first = origin(setting, knob);
    return std::max(1.0, std::round(std::clamp(wanted, first / weight_range, first * weight_range)));
  }
  return std::ranges::min(rungs(setting, knob), {},
                          [&](double rung) { return std::abs(relative_change(wanted, rung)); });
}

double Knobs::stepped(const Setting& setting, std::size_t knob, int steps) const {
  if (is_weight(knob)) return nearest(setting, knob, setting.values[knob] + steps);
  const std::vector<double> allowed = rungs(setting, knob);
  const std::ptrdiff_t at = std::ranges::lower_bound(allowed, setting.values[knob]) - allowed.begin();
  return allowed[std::clamp<std::ptrdiff_t>(at + steps, 0, std::ssize(allowed) - 1)];
}

bool Knobs::turn(Setting& setting, std::size_t knob, double value) const {
  const int way = value > setting.values[knob] ? 1 : -1;
  const std::size_t next = way > 0 ? knob + 1 : knob - 1;
  const auto is_beyond = [&](double other) { return way > 0 ? other > value : other < value; };
  if (!is_weight(knob) && next < size() && knobs_[next].family == knobs_[knob].family &&
      !is_beyond(setting.values[next])) {
    std::vector<double> room = rungs(setting, next);
    std::erase_if(room, [&](double rung) { return !is_beyond(rung); });
    if (knobs_[next].is_locked || room.empty() || !turn(setting, next, way > 0 ? room.front() : room.back()))
      return false;
  }
  setting.values[knob] = value;
  return true;
}

Design Knobs::design_at(const Setting& setting) const {
  std::vector<bool> is_touched(families_);
  for (std::size_t knob = 0; knob < size(); ++knob) {
    if (setting.values[knob] != origin(setting, knob)) is_touched[knobs_[knob].family] = true;
  }
  Design design = design_;
  for (std::size_t index = 0; index < size(); ++index) {
    const Knob& knob = knobs_[index];
    const double value = setting.values[index];
    if (!is_touched[knob.family] || (value == knob.first && scale(setting, index) == 1)) continue;
    for (const Place& place : knob.places) {
      for (Amount* amount : amounts_at(design, place)) {
        const double part = to_double(*amount) / knob.first;
        if (part > 0) *amount = amount_near(knob.is_weight ? std::max(1.0, std::round(part * value)) : value);
      }
    }
  }
  return design;
}

std::vector<Change> changes_between(const Design& before, const Design& after) {
  std::vector<Change> changes;
  for (int index = 0; index < std::ssize(before.symbols); ++index) {
    const DesignedSymbol& was = before.symbols[index];
    const DesignedSymbol& is = after.symbols[index];
    changes.push_back({Dial::symbol_value, index, was.value, is.value});
    if (was.cell_weights.empty()) changes.push_back({Dial::symbol_weight, index, was.weight, is.weight});
    for (int cell = 0; cell < std::ssize(was.cell_weights); ++cell) {
      changes.push_back(
          {Dial::symbol_weight, index, was.cell_weights[cell], is.cell_weights[cell], before.size.cell(cell)});
    }
  }
  for (int index = 0; index < std::ssize(before.bonus_counts); ++index) {
    changes.push_back({Dial::bonus_counts, index, before.bonus_counts[index].weight, after.bonus_counts[index].weight});
  }
  for (int index = 0; index < std::ssize(before.rules); ++index) {
    const Rule& was = before.rules[index];
    const Rule& is = after.rules[index];
    changes.push_back({Dial::rule_multiplier, index, was.multiplier, is.multiplier});
    for (int reward = 0; reward < std::ssize(was.rewards); ++reward) {
      changes.push_back(
          {Dial::rule_multiplier, index, was.rewards[reward].weight, is.rewards[reward].weight, {}, reward});
    }
  }
  std::erase_if(changes, [](const Change& change) { return change.from == change.to; });
  return changes;
}

}  // namespace uncover::scratch
