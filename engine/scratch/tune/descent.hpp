// Turns knobs until a card's figures meet a goal. Each step measures what every knob does, proposes the smallest turns
// that this linear model says would do, and keeps the proposal that really comes nearest.
#pragma once

#include <functional>

#include "scratch/tune/knobs.hpp"

namespace uncover::scratch {

/// One figure to reach. With no tolerance it is ignored.
struct Aim {
  double wanted = 0;
  double tolerance = 0;
};

struct Goal {
  Aim rtp;
  Aim hit_rate;

  /// 0 if both are met.
  double miss(const Figures& figures) const;
};

struct Measured {
  Setting setting;
  Figures figures;
};

class Descent {
 public:
  /// `measure` gives nothing once the work must stop. `knobs` outlives the descent.
  Descent(const Knobs& knobs, std::function<std::optional<Figures>(const Setting&)> measure, std::uint64_t seed);

  /// As near as the `turned` knobs can come, with the steps that `from` has.
  Measured approach(Measured from, const Goal& goal, const std::vector<std::size_t>& turned) const;
  /// The same, but with smaller steps where those help.
  Measured reach(Measured from, const Goal& goal, const std::vector<std::size_t>& turned) const;
  /// Undoes the turns that the goal does not need.
  Measured pull_back(Measured from, const Goal& goal) const;

 private:
  const Knobs& knobs_;
  std::function<std::optional<Figures>(const Setting&)> measure_;
  /// How readily each knob turns, which is what the seed varies.
  std::vector<double> ease_;
};

}  // namespace uncover::scratch
