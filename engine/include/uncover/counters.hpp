// The counters and rates that speed players judge a game by. Small enough for a game in progress to keep.
// Where other programs differ, the definitions are ms-toollib's. docs/replays.md has them all.
#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "uncover/game.hpp"

namespace uncover::replay {

/// A game up to some moment.
struct Counters {
  std::int64_t time_ms = 0;
  int left = 0;
  int right = 0;
  int chords = 0;  ///< "Double" clicks.
  /// Left clicks that open a safe cell, chords that open any cell, and the first flag on each real mine.
  int effective = 0;
  int solved_bbbv = 0;
  double path = 0;  ///< How far the pointer went on the board, in pixels of a 16-pixel cell.

  constexpr int clicks() const { return left + right + chords; }

  friend bool operator==(const Counters&, const Counters&) = default;
};

/// Each is empty where it would divide by zero. S is the solved 3BV, and t the time in seconds.
struct Rates {
  std::optional<double> bbbv_per_second;    ///< S / t
  std::optional<double> clicks_per_second;  ///< Clicks / t
  std::optional<double> ioe;                ///< S / clicks: efficiency.
  std::optional<double> correctness;        ///< Effective clicks / clicks
  std::optional<double> throughput;         ///< S / effective clicks
  std::optional<double> estimated_seconds;  ///< t × 3BV / S: the pace.
  std::optional<double> rqp;                ///< t² / S
  std::optional<double> stnb;               ///< Only for 8×8 with 10 mines, Intermediate and Expert.

  friend bool operator==(const Rates&, const Rates&) = default;
};

/// `bbbv` is the whole board's. With 0 for it, the pace and STNB are empty.
Rates rates(const Counters& counters, BoardSpec spec, int bbbv);

/// Counts the clicks of a game while it is played, in constant time for each.
class Tally {
 public:
  /// Call it just before `game.play(event)`, with no flood left to advance.
  void add(const Game& game, Event event);
  /// Leaves `solved_bbbv`, which `Game` finds in time linear in the cells, and `path` at 0.
  /// `effective` tells whether a flag is right, so it gives the board away.
  Counters counters(const Game& game) const;

 private:
  Counters counters_;
  /// Every cell that has had a flag. The mines may not be placed yet when it comes.
  std::set<Cell> flagged_;
};

}  // namespace uncover::replay
