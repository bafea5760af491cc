// What the solver says about a position that keeps changing.
//
// Jobs run one after another, so they are asked in the order of urgency: the survey, the cell that the player is on,
// and only then the deep guess, which gives way to either. The old answers stay for a moment, so that nothing blinks.
#pragma once

#include "app/board/coach.hpp"
#include "app/jobs/analysis_requests.hpp"

namespace uncover::app {

class Study {
 public:
  /// `surveyed` is called with the quick answer, and again with the deep one.
  Study(Services services, std::function<void()> surveyed)
      : services_(services),
        surveyed_(std::move(surveyed)),
        job_(services.host),
        pause_(services.host),
        grace_(services.host) {}

  void look_at(const Position& position);
  void look_at(Cell cell);

  /// Each is empty while it is being worked out.
  const std::optional<Survey>& survey() const { return survey_; }
  const std::optional<CellStudy>& cell() const { return cell_study_; }
  /// Null for an impossible position too.
  const Analysis* odds() const { return survey_ && !survey_->contradiction ? &survey_->odds : nullptr; }
  /// Why there is no survey, if it failed.
  const std::string& failure() const { return failure_; }
  /// The guess is the quick one, and the deep one is to come.
  bool going_deeper() const { return wants_deep_; }

  /// Of the cell, if it is certain.
  const ProofWalk& proof() const { return proof_; }
  void step_proof(int by);

 private:
  void ask_next();
  void ask_survey();
  void ask_cell();
  void ask_deep();
  void drop_old_answers();

  Services services_;
  std::function<void()> surveyed_;
  Job job_;
  Timer pause_;
  Timer grace_;
  Position position_;
  Cell cell_;
  bool wants_survey_ = false;
  bool wants_cell_ = false;
  bool wants_deep_ = false;
  std::optional<Survey> survey_;
  std::optional<CellStudy> cell_study_;
  ProofWalk proof_;
  std::string failure_;
};

}  // namespace uncover::app
