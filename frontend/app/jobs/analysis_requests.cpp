#include "app/jobs/analysis_requests.hpp"

namespace uncover::app {

Result<Survey> SurveyRequest::run(const Progress& /*progress*/) const {
  auto odds = analyze(position);
  if (!odds) {
    auto contradiction = find_contradiction(position).value_or(std::nullopt);
    if (!contradiction) return std::unexpected(odds.error());
    return Survey{std::move(contradiction)};
  }
  auto guess = odds->exact ? explain_guess(position) : GuessExplanation{.exact = false};
  if (!guess) return std::unexpected(guess.error());
  return Survey{std::nullopt, std::move(*odds), std::move(*guess)};
}

Result<CellStudy> CellStudyRequest::run(const Progress& /*progress*/) const {
  auto answer = ask_about(position, cell);
  if (!answer) return std::unexpected(answer.error());
  auto outlook = cell_outlook(position, cell);
  if (!outlook) return std::unexpected(outlook.error());
  return CellStudy{std::move(*answer), std::move(*outlook)};
}

Result<GuessExplanation> DeepGuessRequest::run(const Progress& /*progress*/) const {
  return explain_guess(position, {.effort = Effort::deep});
}

}  // namespace uncover::app
