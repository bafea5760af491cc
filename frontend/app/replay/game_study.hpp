// What there is to learn from a game: its moves, its longest pauses and its wasted clicks at once, and from the worker
// the board's measures and the solver's judgement. A click is named by its index among the playback's.
#pragma once

#include "app/jobs/jobs.hpp"
#include "app/jobs/replay_requests.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

/// The time without a click before this one.
struct Pause {
  int click = 0;
  std::int64_t length_ms = 0;
};

class GameStudy {
 public:
  /// `playback` is at its end. `reviewed` is called once the review has come.
  GameStudy(Host& host, const replay::Playback& playback, std::function<void()> reviewed);

  /// How the game ended.
  const Status status;
  const replay::Counters totals;
  /// The clicks that opened something.
  const std::vector<int> moves;
  /// Longest first.
  const std::vector<Pause> pauses;
  const std::vector<int> wasted;

  /// Each is null until it has come.
  const BoardMeasures* measures() const { return measures_ ? &*measures_ : nullptr; }
  const Review* review() const { return review_ ? &*review_ : nullptr; }
  double review_progress() const { return reviewing_.progress(); }
  /// Why no review will come.
  const std::optional<Error>& no_review() const { return no_review_; }
  /// Null if the click has not been judged.
  const ReviewedMove* judged(const replay::Click& click) const;

 private:
  Job measuring_;
  Job reviewing_;
  std::optional<BoardMeasures> measures_;
  std::optional<Review> review_;
  std::optional<Error> no_review_;
};

}  // namespace uncover::app
