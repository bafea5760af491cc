// The Minesweeper solver: exact odds, hints with proofs, boards that need no guess, and the review of a game.
// It reasons only from what a player sees. Its budgets count work, never time, so results are the same everywhere.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "uncover/game.hpp"
#include "uncover/patterns.hpp"

namespace uncover {

inline constexpr int max_solver_cells = 65'536;

/// Accepts a board of up to `max_solver_cells` cells. Every function below refuses a larger one.
Result<void> check_solvable_size(Size size);

struct AnalysisOptions {
  /// Takes every flag for a mine. Otherwise a flag is a covered cell like any other.
  bool trust_flags = false;
};

struct Analysis {
  /// False when counting would pass the work budget. Then `probabilities` is empty, and `safe` and `mines` hold only
  /// what nearby numbers prove.
  bool exact = true;
  /// Each cell's chance of being a mine, in row-major order. Exactly 0 or 1 only for an open or a certain cell.
  std::vector<double> probabilities;
  /// The covered cells that are certain, in row-major order.
  std::vector<Cell> safe;
  std::vector<Cell> mines;

  friend bool operator==(const Analysis&, const Analysis&) = default;
};

/// Takes every arrangement of mines that fits the position as equally likely. Refuses a position that none fits, and
/// the faces that only a lost game shows.
Result<Analysis> analyze(const Position& position, AnalysisOptions options = {});

/// What a deduction rests on, easiest first.
enum class StepKind : std::uint8_t { one_number, two_numbers, several_numbers, mine_count };

/// The argument that a step makes. Later releases may add to this and to the other kinds of reason.
enum class StepReason : std::uint8_t {
  // One number.
  has_its_mines,         ///< It needs no more, so the rest are safe.
  needs_all_neighbours,  ///< It touches as many covered cells as it shows.
  needs_all_left,        ///< It needs as many mines as it has unknown cells left.
  each_needs_all_left,   ///< The same of each of many numbers, as one step.
  // Two numbers.
  shared_cells_suffice,     ///< The first one's mines all touch the second, which needs no others.
  shared_cells_fall_short,  ///< The cells shared with the second cannot hold all that the first needs.
  // Several numbers.
  every_arrangement,
  // The mine count.
  no_mines_left,
  only_mines_left,
  numbers_take_every_mine,
  few_safe_cells_left,
  every_arrangement_of_mines_left,
};

/// An open number as the earlier steps leave it.
struct StepNumber {
  Cell cell = {};
  int shown = 0;
  int need = 0;  ///< Its mines that are still to be found.

  friend bool operator==(const StepNumber&, const StepNumber&) = default;
};

/// One step of a proof. Its conclusion follows from `uses`, the mine count if used, and the earlier steps alone.
struct Step {
  StepKind kind = StepKind::one_number;
  std::vector<Cell> uses;  ///< Open numbers.
  bool uses_mine_count = false;
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  std::string text;  ///< The facts below in English, to be read beside the highlighted cells.
  StepReason reason = StepReason::has_its_mines;
  /// The one or two numbers that the reason speaks of.
  std::array<StepNumber, 2> numbers = {};
  /// For a step on the mine count: what the earlier steps leave unknown.
  int mines_left = 0;
  int safe_cells_left = 0;
  /// The shape of the step, if it has a name.
  std::optional<Pattern> pattern = {};
  /// The numbers that make that shape: `uses`, and more where two numbers are part of a 1-2-1 or a 1-2-2-1.
  std::vector<Cell> shape = {};

  friend bool operator==(const Step&, const Step&) = default;
};

/// The first of a proof's hardest steps, which gives the proof its name. Null if there are no steps.
inline const Step* key_step(std::span<const Step> proof) {
  const Step* key = nullptr;
  for (const Step& step : proof) key = key == nullptr || step.kind > key->kind ? &step : key;
  return key;
}

struct Guess {
  Cell cell;
  double mine_probability = 0;

  friend bool operator==(const Guess&, const Guess&) = default;
};

/// A cell that might be opened when nothing is safe.
struct Candidate {
  Cell cell = {};
  double risk = 0;         ///< Of being a mine.
  double progress = 0;     ///< The chance of surviving it and then having a safe cell, or having won.
  double next_safety = 0;  ///< The chance of surviving it and the safest move after it.
  /// The chance of winning by opening it and playing perfectly after. Empty unless the search was exhaustive.
  std::optional<double> win = std::nullopt;

  friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// Why the best guess is the best.
enum class GuessReason : std::uint8_t {
  safest,          ///< No cell has less risk.
  coin_flip,       ///< It is in a 50/50 that no later move can settle.
  wins_more,       ///< Its `win` is at least the safest cell's.
  safest_is_dead,  ///< The safest cell can show only one number.
  safer_next,      ///< Its `next_safety` is above the safest cell's.
  more_progress,   ///< Its `progress` is above the safest cell's.
  better_later,    ///< It leaves a better position, by what lies further ahead than those figures.
};

/// The best guess beside the safest, which may be the same cell.
struct GuessComparison {
  GuessReason reason = GuessReason::safest;
  Candidate best = {};
  Candidate safest = {};

  friend bool operator==(const GuessComparison&, const GuessComparison&) = default;
};

enum class HintReason : std::uint8_t {
  safe_cell,
  wrong_flags,
  guess,
  coin_flip,  ///< A guess that is a 50/50, which no later move can settle.
  too_tangled,
  all_open,
};

struct Hint {
  /// The shortest easy way to a safe cell, or to a wrong flag if there is one. Empty when no cell is known to be safe.
  std::vector<Step> steps;
  /// Every flag on a cell that is certainly safe.
  std::vector<Cell> wrong_flags;
  /// When nothing is safe: the cell that gives the best chance of winning, which is not always the safest.
  std::optional<Guess> best_guess;
  /// As in Analysis. When false there is no `best_guess`, and empty `steps` do not mean that a guess is needed.
  bool exact = true;
  /// The facts below in English.
  std::string text;
  HintReason reason = HintReason::safe_cell;
  /// With a `best_guess`: the safest cell's chance of being a mine.
  double least_risk = 0;
  /// That of the proof's key step, or the 50/50.
  std::optional<Pattern> pattern = {};
  /// With a `best_guess`: why it is the best.
  std::optional<GuessComparison> comparison = {};

  friend bool operator==(const Hint&, const Hint&) = default;
};

/// Refuses what `analyze` refuses. With `trust_flags`, a proof takes the flags as given.
Result<Hint> hint(const Position& position, AnalysisOptions options = {});

struct NoGuessBoard {
  Layout layout;
  StepKind grade = StepKind::one_number;  ///< As `grade` gives it.
};

/// A layout that deduction alone clears from `start`, with no mine around `start` if there is room. It is solved once
/// more from scratch before it is returned. Fails if it is cancelled, or finds none within its work budget.
Result<NoGuessBoard> generate_no_guess(BoardSpec spec, Cell start, std::uint64_t seed, const Progress& progress = {});

/// The same, of exactly that grade.
Result<NoGuessBoard> generate_graded(BoardSpec spec, Cell start, StepKind grade, std::uint64_t seed,
                                     const Progress& progress = {});

enum class Fairness : std::uint8_t { no_guess, needs_guess, too_hard_to_tell };

struct Grade {
  Fairness fairness = Fairness::no_guess;
  /// The hardest kind of step needed by a player who always takes an easiest one, as far as deduction gets.
  StepKind hardest = StepKind::one_number;

  friend bool operator==(const Grade&, const Grade&) = default;
};

/// Whether deduction alone clears the layout from `start_or_default()`. Refuses a layout with no safe cell.
Result<Grade> grade(const Layout& layout, const Progress& progress = {});

enum class Mark : std::uint8_t {
  first_click,
  certain,           ///< Everything it opened could be proved safe.
  forced_guess,      ///< Nothing was safe, or it was a 50/50 or a pocket that no later move could have settled.
  needless_guess,    ///< Another cell could be proved safe, or this one could be proved a mine.
  wrong_flag_chord,  ///< A chord that opened a mine because a flag was on a safe cell.
  unknown,           ///< The position was past the work budget.
};

/// What a move's mark rests on. A chord on a wrong flag has the reason of the guess that it amounts to.
enum class MoveReason : std::uint8_t {
  proved_safe,
  chord_proved_safe,
  first_click,
  proved_mine,
  safe_cell_elsewhere,
  nothing_certain,
  coin_flip,
  sealed_pocket,
  too_tangled,
};

struct ReviewedMove {
  int event = 0;  ///< Its index in the log.
  Mark mark = Mark::certain;
  bool exploded = false;
  /// For a guess or a chord on a wrong flag: the riskiest cell that it opened. Empty if the odds are past the budget.
  std::optional<Guess> taken;
  /// For a forced guess: the safest one available.
  std::optional<Guess> best;
  /// For a needless guess or a chord on a wrong flag: the proof that was missed, if there was one.
  std::vector<Step> proof;
  /// The mark and its reason in English.
  std::string text;
  MoveReason reason = MoveReason::proved_safe;
  int cells_opened = 0;  ///< Directly, before any flood.
  /// The one that `proof` rests on, or the 50/50.
  std::optional<Pattern> pattern = {};
  /// Where nothing was certain: the guess that a hint would have shown, and why.
  std::optional<GuessComparison> comparison = {};

  friend bool operator==(const ReviewedMove&, const ReviewedMove&) = default;
};

enum class Verdict : std::uint8_t {
  unfinished,
  won,
  bad_luck,    ///< Lost on a forced guess that was about as good as any.
  poor_guess,  ///< Lost on a forced guess when a clearly better one was there.
  mistake,     ///< Lost on a needless guess. A chord on a wrong flag is judged as the guess it amounts to.
  unknown,     ///< Lost in a position past the work budget.
};

struct Review {
  /// Every reveal and chord that opened something, in order.
  std::vector<ReviewedMove> moves;
  Verdict verdict = Verdict::unfinished;
  /// In English: on a loss, the verdict and the last move's reason; otherwise the counts below.
  std::string text;
  /// How many of the moves are marked `forced_guess`, `needless_guess` and `unknown`.
  int forced_guesses = 0;
  int needless_guesses = 0;
  int unjudged_moves = 0;

  friend bool operator==(const Review&, const Review&) = default;
};

/// Judges each move by what the player could see at the time. Refuses a log that `Game::on` refuses.
Result<Review> review(const Layout& layout, std::span<const Event> log, const Progress& progress = {});

}  // namespace uncover
