// Hints and odds for a position. It is given only what the player sees.
#pragma once

#include "app/board/board_input.hpp"
#include "app/core/services.hpp"
#include "app/jobs/jobs.hpp"
#include "uncover/teaching.hpp"

namespace uncover::app {

/// How much of a proof is given away: its hardest numbers, its steps without the last conclusion, or all.
enum class HintStage : std::uint8_t { where, why, answer };

/// "Numbers: row 1, column 2; row 1, column 3." `sentence` has the place {cells}. Empty if there are none.
std::string name_cells(const char* sentence, const std::vector<Cell>& cells);

/// A proof, shown one step at a time.
struct ProofWalk {
  std::vector<Step> steps;
  int at = 0;
  /// The steps before this one only prove mines that are flagged already.
  int first_news = 0;
  HintStage stage = HintStage::answer;

  /// Begins at the first step that says something new of that position.
  static ProofWalk from_news(std::vector<Step> steps, const Position& position);

  const Step* step() const { return steps.empty() ? nullptr : &steps[at]; }
  bool at_last_step() const { return at + 1 == std::ssize(steps); }
  /// The steps whose conclusions are shown.
  std::span<const Step> concluded() const;
  /// The numbers to look at.
  const std::vector<Cell>& numbers() const;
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
  void ask_hint(Position position, std::function<void(Cell)> shown = {}, HintStage first = HintStage::answer);
  /// From now until the hint closes, a press on the board is a question and no move.
  void start_asking();
  bool asking() const { return asking_; }
  void ask_about(Position position, Cell cell);
  /// To the last question. Its proof is `proof`.
  const std::optional<CellAnswer>& answer() const { return answer_; }
  void skip_to_answer();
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
    if (answer_ && answer_->steps.empty()) return answer_->cell;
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
  std::optional<CellAnswer> answer_;
  ProofWalk proof_;
  HintMarks marks_;
  std::optional<Analysis> odds_;
  bool odds_on_ = false;
  bool asking_ = false;
};

/// "This cell is safe", or its risk.
std::string answer_title(const CellAnswer& answer);
/// For a cell that has no proof: how its risk compares.
std::string risk_text(const CellAnswer& answer);

}  // namespace uncover::app
