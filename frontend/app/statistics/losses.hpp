// What the judgements of all games say of their player.
#pragma once

#include "records/library.hpp"

namespace uncover::app {

inline constexpr std::array loss_verdicts{Verdict::mistake, Verdict::poor_guess, Verdict::bad_luck};

struct LossCounts {
  /// By `loss_verdicts`.
  std::array<int, loss_verdicts.size()> by_verdict{};

  int total() const { return by_verdict[0] + by_verdict[1] + by_verdict[2]; }
};

struct LossPeriod : LossCounts {
  /// In local time.
  int first_day = 0;
  int last_day = 0;
};

struct MissedPattern {
  Pattern pattern;
  int games = 0;

  friend bool operator==(const MissedPattern&, const MissedPattern&) = default;
};

struct Losses {
  LossCounts all;
  /// Up to twelve of one length, oldest first, ending with the day of the latest loss.
  std::vector<LossPeriod> periods;
  /// Most often missed first, in games that were won too.
  std::vector<MissedPattern> missed;
  /// The games that the judge has yet to see.
  int waiting = 0;
};

Losses losses_of(const records::Library& library, int utc_offset_minutes);

}  // namespace uncover::app
