// What the analysis board asks the solver, in the order in which it asks.
#pragma once

#include "uncover/guesses.hpp"
#include "uncover/teaching.hpp"

namespace uncover::app {

/// All that can be said at once about a whole position.
struct Survey {
  /// If there is one, the rest is empty.
  std::optional<Contradiction> contradiction;
  Analysis odds;
  GuessExplanation guess;
};

struct SurveyRequest {
  Position position;

  using Answer = Survey;
  Result<Answer> run(const Progress& progress) const;
};

struct CellStudy {
  CellAnswer answer;
  CellOutlook outlook;
};

struct CellStudyRequest {
  Position position;
  Cell cell;

  using Answer = CellStudy;
  Result<Answer> run(const Progress& progress) const;
};

struct DeepGuessRequest {
  Position position;

  using Answer = GuessExplanation;
  Result<Answer> run(const Progress& progress) const;
};

}  // namespace uncover::app
