// Turns a recording of the mouse into a game's log.
#pragma once

#include <span>
#include <variant>

#include "mines/mouse_rules.hpp"
#include "uncover/formats.hpp"

namespace uncover::formats {

struct Click {
  Button button = Button::left;
  bool press = false;
  std::optional<Cell> cell;  ///< Empty off the board.
};

struct Recorded {
  std::int64_t time_ms = 0;
  /// A click, or an action that is no move.
  std::variant<Click, Action> what;
};

struct Recording {
  std::vector<Recorded> events;
  /// Right clicks go from flag to question mark to nothing.
  bool question_marks = false;
  /// Empty if the recording does not say.
  std::optional<bool> left_click_chords;
};

/// Gives the layout of `contents` its start cell, and adds the replay, or a warning that says why there is none.
void add_replay(Contents& contents, const Recording& recording);

}  // namespace uncover::formats
