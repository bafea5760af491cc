// A finished game, gone through move by move with the solver's judgement.
#pragma once

#include "app/board/board_surface.hpp"
#include "app/board/coach.hpp"
#include "app/core/visit.hpp"

namespace uncover::app {

/// What a chord that lost the game got wrong.
struct ChordFault {
  std::vector<Cell> wrong_flags;
  std::vector<Cell> mines;
};

class ReviewVisit : public Visit, public BoardSurface {
 public:
  /// `id` is zero for a replay from a file. For `own_game`, see Recorder.
  ReviewVisit(Services shared, records::GameData record, Id id, Id& own_game);

  /// Shows the board just before that one of the review's moves; one past the last is the end of the game.
  void go_to(int place);
  /// To the next move that was not certain, round from the start if need be.
  void go_to_next_guess();
  void step_proof(int by);
  /// Plays on from the position that is showing.
  void try_again();

  Face face(Cell cell) const override { return shown_ ? shown_->face(cell) : Face::covered; }
  double progress() const { return job_.progress(); }
  /// Null until the solver has answered.
  const Review* review() const { return review_ ? &*review_ : nullptr; }
  const records::GameData& record() const { return record_; }
  const std::vector<Event>& log() const { return log_; }
  int place() const { return place_; }
  /// The move about to be made; null at the end.
  const ReviewedMove* upcoming() const;
  /// Empty unless the upcoming move is such a chord.
  ChordFault chord_fault() const;
  const ProofWalk& proof() const { return proof_; }

 private:
  void no_review(const Error& error) { refuse({tr("No review"), worded(error)}); }
  void open();
  std::size_t events_shown() const;

  Job job_;
  records::GameData record_;
  Id id_;
  Id& own_game_;
  SharedLayout layout_;
  std::vector<Event> log_;
  std::optional<Review> review_;
  std::optional<Game> shown_;
  ProofWalk proof_;
  int place_ = 0;
};

}  // namespace uncover::app
