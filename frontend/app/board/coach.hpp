// Hints and odds for a position. It is given only what the player sees.
#pragma once

#include "app/board/board_input.hpp"
#include "app/core/services.hpp"
#include "app/jobs/jobs.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

/// A proof, shown one step at a time.
struct ProofWalk {
  std::vector<Step> steps;
  int at = 0;
  /// The steps before this one only prove mines that are flagged already.
  int first_news = 0;

  const Step* step() const { return steps.empty() ? nullptr : &steps[at]; }
  /// The cell that the step is about.
  std::optional<Cell> subject() const;
  /// The step's sentence, with the cells named for those who cannot see them highlighted.
  std::string spoken() const;
};

/// What a hint leaves on the board once its words have gone.
struct HintMarks {
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  std::optional<Cell> guess;
};

class Coach {
 public:
  explicit Coach(Services services)
      : services_(services), hint_job_(services.host), odds_job_(services.host), stale_odds_(services.host) {}

  /// `shown` is called with each subject in turn that the player may want to open, so never with a mine.
  void ask_hint(Position position, std::function<void(Cell)> shown = {});
  /// Moves through the proof; past the last step, the hint closes.
  void step_hint(int by);
  /// Leaves the marks of the steps that were shown.
  void close_hint();
  /// Takes the marks away too.
  void dismiss_hint();
  /// Closes the hint, and drops the marks that have been used.
  void cells_opened(const BoardTarget& board);
  /// Keeps the hint true to the board after a flag was set or taken away.
  void flag_changed(Cell cell, bool flagged);
  /// By the steps shown so far.
  bool shows_as_safe(Cell cell) const;
  bool thinking() const { return hint_job_.running(); }
  const std::optional<Hint>& hint() const { return hint_; }
  const HintMarks& marks() const { return marks_; }
  const ProofWalk& proof() const { return proof_; }
  /// The cell that the hint is about just now.
  std::optional<Cell> subject() const {
    return hint_ && hint_->best_guess ? hint_->best_guess->cell : proof_.subject();
  }

  void show_odds(Position position);
  void hide_odds();
  bool odds_on() const { return odds_on_; }
  /// Empty while they are being worked out.
  const std::optional<Analysis>& odds() const { return odds_; }

 private:
  void present_hint();

  Services services_;
  Job hint_job_;
  Job odds_job_;
  Timer stale_odds_;
  std::function<void(Cell)> shown_;
  std::optional<Hint> hint_;
  ProofWalk proof_;
  HintMarks marks_;
  std::optional<Analysis> odds_;
  bool odds_on_ = false;
};

}  // namespace uncover::app
