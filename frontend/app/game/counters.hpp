// The counters beside the board. While a game runs, they say only what its player could count.
#pragma once

#include "app/game/game_visit.hpp"
#include "records/query/measures.hpp"

namespace uncover::app {

struct Counter {
  records::Measure measure;
  /// Empty for one that would give the board away, until the game is over.
  std::optional<double> value;
};

/// Always the same measures, those that run during the game first.
std::vector<Counter> counters_of(const GameVisit& visit);

}  // namespace uncover::app
