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
  /// For a win that counts: its time less the best of the others. A first win has none to compare with.
  const std::optional<std::int64_t>& margin_ms() const { return margin_ms_; }
  bool is_best_time() const { return margin_ms_ && *margin_ms_ < 0; }

 private:
  Services services_;
  Job grade_job_;
  Job verdict_job_;
  std::optional<Grade> grade_;
  std::optional<Review> loss_;
  std::optional<std::int64_t> margin_ms_;
};

}  // namespace uncover::app
