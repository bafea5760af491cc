// Puzzles, one after another: of one pattern, or whatever the player needs. It may begin with a given one.
#pragma once

#include <set>

#include "app/learn/practice.hpp"
#include "app/learn/quiz.hpp"

namespace uncover::app {

inline constexpr const char* practice_argument = "practice";

class PuzzleVisit : public Visit {
 public:
  enum class Source : std::uint8_t { pattern, mistake, link };
  enum class Ending : std::uint8_t { solved, solved_with_help, given_up };

  explicit PuzzleVisit(Services shared);

  void next();
  /// Says where to look, and the next time gives the answer.
  void hint();
  void share();

  // These are for when the quiz is ready.
  const Puzzle& puzzle() const { return puzzle_; }
  Source source() const { return source_; }
  /// The one that every puzzle of this visit has, if there is one.
  const std::optional<Pattern>& drilled() const { return drilled_; }
  std::string task() const;
  /// The proof as far as it is shown, at its key step.
  const ProofWalk& shown_proof() const { return shown_; }
  /// Empty until the puzzle is over.
  const std::optional<Ending>& ending() const { return ending_; }
  std::string verdict() const;
  std::string explanation() const;
  /// Puzzles solved without help since the last that was not.
  int streak() const { return streak_; }

  Quiz quiz;

 private:
  void open_mistake(Id game, int event, bool asked_for);
  void draw_puzzle(Pattern pattern);
  void begin(Result<Puzzle> puzzle, Source source, Id mistake = 0);
  void answer(Move move);
  void show_proof(HintStage stage);
  void note_attempt(bool solved);
  void end(Ending ending);

  Job finding_;
  Lifetime loading_;
  std::optional<Pattern> drilled_;
  /// The mistakes that this visit has offered, or tried to: each game with the event.
  std::set<std::pair<Id, int>> offered_;
  int mistakes_in_a_row_ = 0;
  int streak_ = 0;

  Puzzle puzzle_;
  Source source_ = Source::pattern;
  Id mistake_ = 0;
  double began_ = 0;
  std::int64_t time_ms_ = 0;
  bool noted_ = false;
  ProofWalk shown_;
  std::optional<Ending> ending_;
};

}  // namespace uncover::app
