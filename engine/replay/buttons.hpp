// The mouse rules by which every recording is played, whichever program made it.
#pragma once

#include <optional>

#include "mines/mouse_rules.hpp"
#include "uncover/replay.hpp"

namespace uncover::replay {

/// The cell under a pixel. Empty off the board.
inline std::optional<Cell> cell_under(Pixel at, Size size, int cell_size) {
  const Cell cell{at.y / cell_size, at.x / cell_size};
  return at.x >= 0 && at.y >= 0 && size.contains(cell) ? std::optional(cell) : std::nullopt;
}

/// Unlike a live game, a recording also counts what happens off the board, so a button is down wherever it was pressed.
///
/// - A right press on a covered cell marks it at once. Elsewhere it is a click only if no chord follows.
/// - With both buttons down, the first release chords. If that was the right one, the left is spent.
/// - The middle button chords on release, whatever the others do.
class Buttons {
 public:
  /// What the input's place is, as far as the rules care.
  struct Place {
    bool covered = false;
    bool chords_on_left = false;  ///< An open number, with SuperClick.
  };

  /// The click that `input` makes, if any. A right click belongs where the button went down.
  std::optional<Action> take(Input input, Place place);
  Pressed pressed(Place place) const;
  Pointer pointer(Pixel at) const { return {at, left_, right_, middle_}; }

 private:
  std::optional<Action> release_left(Place place);
  std::optional<Action> release_right();

  bool left_ = false;
  bool right_ = false;
  bool middle_ = false;
  bool shifted_ = false;
  bool left_spent_ = false;
  bool right_pending_ = false;
};

}  // namespace uncover::replay
