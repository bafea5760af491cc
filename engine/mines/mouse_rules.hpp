// Turns mouse buttons into moves, by the rules that competitive players know.
// A recording of another program's game is played by that program's rules instead: see replay/buttons.hpp.
#pragma once

#include <cstdint>
#include <optional>

#include "uncover/game.hpp"

namespace uncover {

enum class Button : std::uint8_t { left, right, middle };

/// What is under the pointer.
struct Pointed {
  std::optional<Cell> cell;  ///< Empty off the board.
  bool open_number = false;  ///< `is_number` of the cell's face.
};

struct Move {
  Action action = Action::reveal;
  Cell cell;

  friend bool operator==(const Move&, const Move&) = default;
};

/// Which covered cells look pushed in, at the pointer.
enum class Pressed : std::uint8_t { nothing, cell, block };

/// - A right press flags. A left release reveals the cell that is then under the pointer.
/// - With both buttons down, the first release chords, and a left release after it does nothing.
/// - A right press on an open number is a wasted click only if no chord follows, so either button may land first.
/// - The middle button chords on release.
/// - A release off the board cancels, and a press off the board is ignored.
class MouseRules {
 public:
  /// Whether a left click on an open number chords. If not, it is a wasted reveal. On unless told.
  void set_left_click_chords(bool chords) { left_click_chords_ = chords; }

  std::optional<Move> press(Button button, Pointed at);
  std::optional<Move> release(Button button, Pointed at);
  /// For when the window loses focus, and so will not hear of the releases.
  void forget() {
    left_ = right_ = middle_ = left_spent_ = false;
    idle_right_.reset();
  }

  /// `block` is the 3×3 around the pointer.
  Pressed pressed(Pointed at) const;
  /// Whether a press that began on the board is still held.
  bool held() const { return left_ || right_ || middle_; }

 private:
  bool& down(Button button) { return button == Button::left ? left_ : button == Button::right ? right_ : middle_; }
  /// What releasing `button` now would do.
  std::optional<Action> on_release(Button button, Pointed at) const;

  bool left_click_chords_ = true;
  bool left_ = false;
  bool right_ = false;
  bool middle_ = false;
  /// The left button has been part of a chord since it went down.
  bool left_spent_ = false;
  /// The number that the right button went down on, until it is part of a chord.
  std::optional<Cell> idle_right_;
};

}  // namespace uncover
