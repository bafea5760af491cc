// What a teacher needs from the solver: the truth about one cell, and puzzles. Flags are never trusted.
#pragma once

#include "uncover/solver.hpp"

namespace uncover {

enum class Certainty : std::uint8_t {
  safe,
  mine,
  uncertain,
  too_tangled,  ///< Past the work budget, and nearby numbers do not settle it.
};

struct CellAnswer {
  Cell cell;
  Certainty certainty = Certainty::uncertain;
  /// Its chance of being a mine, and the safest covered cell's. Both are 0 if it is too tangled.
  double risk = 0;
  double least_risk = 0;
  /// For a certain cell: a short, easy proof. It may be empty past the work budget.
  std::vector<Step> steps;
  /// That of the proof's key step, or the 50/50.
  std::optional<Pattern> pattern;
};

/// Why a cell is safe, why it is a mine, or its risk. Refuses an open cell, and what `analyze` refuses.
Result<CellAnswer> ask_about(const Position& position, Cell cell);

/// Every mine of one arrangement that fits the position, in which `cell` is a mine or is not. Flagged cells are mines
/// in it wherever they can be. Fails if there is none, or past the work budget.
Result<std::vector<Cell>> arrangement_with(const Position& position, Cell cell, bool mine);

/// A position with something to find. Every flag in it is on a cell that is certainly a mine.
struct Puzzle {
  Position position;
  /// Opening any of these solves it.
  std::vector<Cell> safe;
  /// So does flagging any of these. Only the puzzle of a mine that was opened has them.
  std::vector<Cell> mines;
  /// The proof of one of those cells.
  std::vector<Step> proof;
  std::optional<Pattern> pattern;
  /// For showing the answer: the certain mines beside the pattern's numbers that have no flag.
  std::vector<Cell> pattern_mines;
};

/// A position from a game on a small board in which that pattern, and nothing easier, is open. `safe` is what it
/// proves.
Result<Puzzle> make_puzzle(Pattern pattern, std::uint64_t seed);

/// Asks why `cell` is a mine if it certainly is one; else for a safe cell. Drops the flags that are not certain. Fails
/// if the position has nothing certain to find.
Result<Puzzle> puzzle_at(Position position, std::optional<Cell> cell = {});

/// The position that a game had reached before the event with that index, and the riskiest cell that the event opened.
struct Moment {
  Position position;
  Cell cell;
};
Result<Moment> moment_before(const Layout& layout, std::span<const Event> log, int event);

inline constexpr int symmetries = 8;
/// One of the eight turns and mirrors, of which 0 changes nothing. Those from 4 on exchange rows and columns.
Moment transformed(const Moment& moment, int symmetry);

}  // namespace uncover
