// What can be said of a game: how hard its board is, why it was lost, and whether it set a best time.
#pragma once

#include "app/core/services.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

class Outcome {
 public:
  explicit Outcome(Services services) : services_(services), grade_job_(services.host), verdict_job_(services.host) {}

  void grade_board(const Layout& layout);
  /// For a game that is over, and stored under `id`.
  void judge(const Game& game, const records::GameData& record, Id id);

  /// These two are empty until the solver has answered.
  const std::optional<Grade>& grade() const { return grade_; }
  const std::optional<Review>& loss() const { return loss_; }
  bool needs_no_guess() const { return grade_ && grade_->fairness == Fairness::no_guess; }
  /// It beat another time. A first win has none to beat.
  bool is_best_time() const { return best_time_; }

 private:
  Services services_;
  Job grade_job_;
  Job verdict_job_;
  std::optional<Grade> grade_;
  std::optional<Review> loss_;
  bool best_time_ = false;
};

}  // namespace uncover::app
