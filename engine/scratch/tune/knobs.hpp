// A design as a list of numbers that the tuner may turn, each in steps: whole weights and round multipliers.
#pragma once

#include <array>

#include "uncover/scratch_design.hpp"

namespace uncover::scratch {

/// Nearly log(to / from) for a small change, and between -2 and 2 for any. Unlike std::log, it is the same everywhere.
inline double relative_change(double from, double to) { return from == to ? 0 : 2 * (to - from) / (to + from); }

/// Where every knob stands.
struct Setting {
  std::vector<double> values;
  /// Each level gives the weights another digit. The last also allows any multiplier of two digits.
  int fineness = 0;
};

class Knobs {
 public:
  static constexpr int finest = 3;

  /// At this `bet`, a symbol stays worth a coin, and whole coins, if it was.
  Knobs(Design design, const std::vector<Lock>& locks, double bet);

  std::size_t size() const { return knobs_.size(); }
  bool is_weight(std::size_t knob) const { return knobs_[knob].is_weight; }
  /// Those that no lock holds.
  std::vector<std::size_t> free() const;

  Setting start() const;
  /// The same card, with smaller steps.
  Setting refined(Setting setting) const;
  /// Where the knob stood at first, at the fineness of `setting`.
  double origin(const Setting& setting, std::size_t knob) const;
  /// How far `setting` is from the start. A change costs something however small it is.
  double distance(const Setting& setting) const;

  /// The allowed value nearest to `wanted`, and the one so many steps from where the knob stands.
  double nearest(const Setting& setting, std::size_t knob, double wanted) const;
  double stepped(const Setting& setting, std::size_t knob, int steps) const;
  /// Turns a knob, and pushes along those that it would pass. Changes nothing if they cannot give way.
  bool turn(Setting& setting, std::size_t knob, double value) const;

  Design design_at(const Setting& setting) const;

 private:
  /// One number of the design, or for a weight one in each cell.
  struct Place {
    Dial dial = Dial::symbol_value;
    int index = 0;
    std::optional<int> reward = {};
  };

  struct Knob {
    /// Multipliers that are equal stay so, as one knob.
    std::vector<Place> places;
    /// As written; for a weight that differs from cell to cell, the largest.
    double first = 0;
    bool is_weight = false;
    bool is_locked = false;
    /// Weights that are drawn against each other, or multipliers that keep their order. Its knobs lie side by side.
    int family = 0;
    double least = 0;
    bool pays_whole_coins = false;
    /// What makes the family's weights whole. 0 if one is locked, as they must then keep their scale.
    double whole_scale = 0;
  };

  void add_multipliers(const std::vector<Place>& places, double least);
  void add_weights(const std::vector<Place>& places);
  bool is_locked(const Place& place) const;
  double scale(const Setting& setting, std::size_t knob) const;
  std::vector<double> rungs(const Setting& setting, std::size_t knob) const;
  static std::vector<Amount*> amounts_at(Design& design, const Place& place);

  Design design_;
  std::vector<Lock> locks_;
  double bet_;
  std::vector<Knob> knobs_;
  int families_ = 0;
};

/// The two designs differ only in what the tuner turns.
std::vector<Change> changes_between(const Design& before, const Design& after);

}  // namespace uncover::scratch
