// What lies behind the solver's odds: which guess is best and why, what a cell could show, how many arrangements of
// mines fit, and why none does. Its budgets count work, never time, so results are the same everywhere.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "uncover/solver.hpp"

namespace uncover {

/// How hard the solver thinks about a guess. `quick` is what a hint uses. `deep` wins more, and may take a second.
enum class Effort : std::uint8_t { quick, deep };

struct GuessOptions {
  Effort effort = Effort::quick;
  bool trust_flags = false;  ///< As in AnalysisOptions.
};

struct GuessExplanation {
  /// As in Analysis. When false, all below is empty.
  bool exact = true;
  /// The cells worth a thought, best first, the safest among them. Empty if a cell is safe, or none is left to open.
  std::vector<Candidate> candidates = {};
  /// There is one whenever there are candidates.
  std::optional<GuessComparison> comparison = std::nullopt;
  /// The uncertain cells that can show only one number, so that opening one tells nothing. In row-major order. On a
  /// large board, those that the budget does not reach are left out.
  std::vector<Cell> dead = {};
  /// Each 50/50 that no later move can settle, as its cells in row-major order.
  std::vector<std::vector<Cell>> coin_flips = {};
  /// The comparison in English.
  std::string text = {};

  friend bool operator==(const GuessExplanation&, const GuessExplanation&) = default;
};

/// Refuses what `analyze` refuses. `dead` and `coin_flips` are given even when a cell is safe.
Result<GuessExplanation> explain_guess(const Position& position, GuessOptions options = {});

/// A number that a cell could show, and the position that it would leave.
struct Reveal {
  int number = 0;
  double chance = 0;  ///< That the cell is safe and shows it. With the cell's risk, these add up to 1.
  /// The other covered cells that would then be certain and are not now, in row-major order.
  std::vector<Cell> safe = {};
  std::vector<Cell> mines = {};
  /// The least risk of the move after it: 0 if a cell is then safe, or the game is won.
  double next_risk = 0;
  bool wins = false;  ///< Every safe cell would then be open.

  friend bool operator==(const Reveal&, const Reveal&) = default;
};

struct CellOutlook {
  /// False if the position, or one that the cell could lead to, is past the budget. Then all below is empty.
  bool exact = true;
  Candidate candidate = {};
  /// By rising number. None for a certain mine, and one for a dead cell.
  std::vector<Reveal> reveals = {};

  friend bool operator==(const CellOutlook&, const CellOutlook&) = default;
};

/// What opening any covered cell could lead to. Refuses what `analyze` refuses, and a cell that is open or outside.
Result<CellOutlook> cell_outlook(const Position& position, Cell cell, GuessOptions options = {});

struct ArrangementCount {
  /// Decimal digits alone. Empty if the position is past the budget.
  std::string digits = {};
  /// False for a count too large to work out in full, of which only the first 12 digits are given; zeros follow.
  bool exact = true;

  friend bool operator==(const ArrangementCount&, const ArrangementCount&) = default;
};

/// How many arrangements of mines fit. Refuses what `analyze` refuses.
Result<ArrangementCount> count_arrangements(const Position& position, AnalysisOptions options = {});

enum class ContradictionReason : std::uint8_t {
  too_few_cells,     ///< One number shows more than `bound`, its covered neighbours.
  too_many_flags,    ///< One number shows less than `bound`, the trusted flags that it touches.
  numbers_disagree,  ///< No arrangement satisfies all of two or more numbers, whatever the mine total.
  too_few_mines,     ///< The numbers, if any, and the trusted flags need at least `bound` mines: more than the total.
  too_many_mines,    ///< The numbers, if any, leave room for at most `bound` mines: fewer than the total.
  wrong_total,       ///< The numbers allow fewer mines than the total, and more, but not just that many.
};

struct Contradiction {
  ContradictionReason reason = ContradictionReason::numbers_disagree;
  /// Open numbers that cannot all be right, in row-major order. Within the budget, no smaller set would do. The mine
  /// total is brought in only if the numbers agree with each other.
  std::vector<Cell> numbers = {};
  int shown = 0;  ///< What the one number shows, or else the mine total.
  int bound = 0;
  /// The facts above in English, to be read beside the highlighted numbers.
  std::string text = {};

  friend bool operator==(const Contradiction&, const Contradiction&) = default;
};

/// Why no arrangement of mines fits, or nothing if `analyze` accepts the position. Refuses a malformed position.
Result<std::optional<Contradiction>> find_contradiction(const Position& position, AnalysisOptions options = {});

}  // namespace uncover
