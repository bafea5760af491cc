// A finished game, gone through move by move with the solver's judgement.
#pragma once

#include "app/play/board_surface.hpp"
#include "app/play/coach.hpp"

namespace uncover::app {

class GameReview : public BoardSurface {
 public:
  explicit GameReview(Services services) : BoardSurface(services.host), services_(services), job_(services.host) {}

  /// `id` is zero for a replay from a file.
  void open(const records::GameData& record, Id id);
  void refuse(std::string problem);
  void close();

  /// Shows the board just before that one of the review's moves; one past the last is the end of the game.
  void go_to(int place);
  /// To the next move that was not certain, round from the start if need be.
  void go_to_next_guess();
  void step_proof(int by);
  /// Plays on from the position that is showing.
  void try_again();

  Face face(Cell cell) const override { return shown_ ? shown_->face(cell) : Face::covered; }
  const std::string& problem() const { return problem_; }
  double progress() const { return job_.progress(); }
  /// Null until the solver has answered.
  const Review* review() const { return review_ ? &*review_ : nullptr; }
  const records::GameData& record() const { return record_; }
  const std::vector<Event>& log() const { return log_; }
  int place() const { return place_; }
  /// The move about to be made; null at the end.
  const ReviewedMove* upcoming() const;
  const ProofWalk& proof() const { return proof_; }

 private:
  std::size_t events_shown() const;

  Services services_;
  Job job_;
  records::GameData record_;
  Id id_ = 0;
  SharedLayout layout_;
  std::vector<Event> log_;
  std::optional<Review> review_;
  std::optional<Game> shown_;
  ProofWalk proof_;
  int place_ = 0;
  std::string problem_;
};

}  // namespace uncover::app
