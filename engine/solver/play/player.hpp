#pragma once

#include <vector>

#include "solver/count/counter.hpp"

namespace uncover::solver {

/// Plays layouts of one size by deduction. It looks at a cell of the layout only to open it.
class Player {
 public:
  explicit Player(BoardSpec spec);

  /// Forgets the last game. `layout` has the player's spec.
  void begin(const Layout& layout);
  /// Begins with the numbers among `faces` open.
  void resume(const Layout& layout, std::span<const Face> faces);
  /// Opens an unknown cell, and returns whether it was safe.
  bool reveal(Spot spot);
  /// Opens all that one number at a time proves safe.
  void play_singles();
  /// After `play_singles`: proves more by an easiest step, of a kind up to `limit`. Returns whether there was one.
  bool deduce_further(StepKind limit);
  /// Opens all that steps of a kind up to `limit` prove safe.
  void play_up_to(StepKind limit);
  /// Opens all that one or two numbers at a time prove safe.
  void play_simple_steps() { play_up_to(StepKind::two_numbers); }
  /// Opens all that can be proved safe, always by an easiest step. On `needs_guess`, `counter` holds the odds.
  /// Empty if cancelled.
  std::optional<Fairness> play(const Progress& progress = {});
  /// Begins, reveals the layout's safe cell `start`, and plays.
  std::optional<Grade> grade(const Layout& layout, Cell start, const Progress& progress = {});

  const Knowledge& knowledge() const { return knowledge_; }
  const Counter& counter() const { return counter_; }

  /// For the generator, which changes the layout in the middle of a game.
  bool is_mine(Spot spot) const { return squares_[spot].is_mine(); }
  void flip_mine(Spot spot);
  /// Forgets the game, but keeps the layout.
  void restart();

 private:
  /// Empty if it proved something; else why it did not.
  std::optional<Fairness> deduce_by_counting(StepKind limit);

  void take(const Layout& layout);

  Knowledge knowledge_;
  Counter counter_;
  std::vector<Square> squares_;
  StepKind hardest_ = StepKind::one_number;
};

}  // namespace uncover::solver
