#include "app/analysis/study.hpp"

#include <algorithm>

namespace uncover::app {
namespace {

constexpr double old_answers_ms = 120;
/// To stop a deep guess costs a new worker, so one waits for a pause in the editing.
constexpr double pause_before_deep_ms = 200;

}  // namespace

void Study::look_at(const Position& position) {
  const bool same_size = position.spec.size == position_.spec.size;
  position_ = position;
  wants_survey_ = wants_cell_ = true;
  wants_deep_ = false;
  failure_.clear();
  if (!same_size) drop_old_answers();
  ask_next();
}

void Study::look_at(Cell cell) {
  if (std::exchange(cell_, cell) == cell) return;
  wants_cell_ = true;
  if (!wants_survey_) ask_next();
}

void Study::drop_old_answers() {
  if (wants_survey_) survey_.reset();
  if (wants_cell_) {
    cell_study_.reset();
    proof_ = {};
  }
  services_.host.redraw();
}

void Study::ask_next() {
  job_.cancel();
  pause_.stop();
  grace_.start(old_answers_ms, [this] { drop_old_answers(); });
  if (wants_survey_) return ask_survey();
  if (wants_cell_) return ask_cell();
  if (wants_deep_) pause_.start(pause_before_deep_ms, [this] { ask_deep(); });
}

void Study::ask_survey() {
  job_.start(SurveyRequest{position_}, [this](Result<Survey> answer) {
    survey_ = answer ? std::optional(std::move(*answer)) : std::nullopt;
    if (!answer) failure_ = worded(answer.error());
    wants_deep_ = survey_ && !survey_->guess.candidates.empty();
    // Before the survey counts as done, so that the cell which this chooses is asked about once.
    if (survey_) surveyed_();
    wants_survey_ = false;
    ask_next();
  });
}

void Study::ask_cell() {
  const auto take = [this](Result<CellStudy> answer) {
    drop_old_answers();
    wants_cell_ = false;
    if (answer) {
      cell_study_ = std::move(*answer);
      // The earlier steps prove cells that the odds mark anyway.
      const std::vector<Step>& steps = cell_study_->answer.steps;
      proof_ = {steps, std::max(static_cast<int>(steps.size()) - 1, 0)};
    }
    ask_next();
  };
  const Size size = position_.spec.size;
  if (odds() == nullptr || !size.contains(cell_) || is_number(position_.faces[size.index(cell_)]))
    return take(std::unexpected(Error{}));
  job_.start(CellStudyRequest{position_, cell_}, take);
}

void Study::ask_deep() {
  job_.start(DeepGuessRequest{position_}, [this](Result<GuessExplanation> answer) {
    wants_deep_ = false;
    if (!answer || answer->candidates.empty()) return;
    survey_->guess = std::move(*answer);
    surveyed_();
  });
}

void Study::step_proof(int by) {
  if (proof_.steps.empty()) return;
  proof_.at = std::clamp(proof_.at + by, 0, static_cast<int>(proof_.steps.size()) - 1);
  services_.notices.announce(proof_.spoken());
}

}  // namespace uncover::app
