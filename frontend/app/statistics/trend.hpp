// How one measure has gone over a player's wins, and their games in its order.
#pragma once

#include "records/query/measures.hpp"

namespace uncover::app {

inline constexpr std::array averaged_wins{5, 12, 100};

struct Trend {
  /// The wins that are charted: the latest that have a value.
  int wins = 0;
  double first = 0;
  double latest = 0;
  double best = 0;
  /// Oldest first. Each is one win, or where there are too many to draw, the mean of a run of them.
  std::vector<double> points;
  /// By `averaged_wins`, each once there are that many.
  std::array<std::optional<double>, averaged_wins.size()> averages;
};

Trend trend_of(const records::Library& library, records::Category category, records::Measure measure,
               std::size_t most_wins);

/// The best first, or else the worst. A game that was not won is not comparable, so all those follow in their order.
std::vector<records::Id> sorted_by(records::Measure measure, bool best_first, const records::Library& library,
                                   const std::vector<records::Id>& games);

}  // namespace uncover::app
