// Input as every platform delivers it: in order, each event with the time at which it happened (Host::uptime).
// Positions are in logical pixels from the top left of the window.
#pragma once

#include <cstdint>

#include "base/geometry.hpp"
#include "mines/mouse_rules.hpp"

namespace uncover {

/// How far a press may wander before it is a drag.
inline constexpr float slop = 9;

struct PointerEvent {
  enum class Phase : std::uint8_t { press, move, release, cancel };

  Phase phase = Phase::move;
  Point at;
  double time = 0;
  Button button = Button::left;  ///< For a press or a release of the mouse.
  bool touch = false;
  int finger = 0;
};

struct WheelEvent {
  Point at;
  Point delta;
  bool zoom = false;  ///< A pinch on a trackpad, or the wheel with Ctrl.
};

/// A key that types something is its character, in lower case. The others follow.
enum NamedKey : char32_t {
  key_left = 0x110000,
  key_right,
  key_up,
  key_down,
  key_home,
  key_end,
  key_page_up,
  key_page_down,
  key_enter,
  key_escape,
  key_tab,
  key_f2,
  key_delete,  ///< Or Backspace.
  key_undo,    ///< Ctrl+Z.
  key_redo,    ///< Ctrl+Y.
};

/// But for undo and redo, never with Ctrl, Alt or Meta: those belong to the browser or the window.
struct KeyEvent {
  char32_t key = 0;
  bool shift = false;
  double time = 0;
  bool repeat = false;
};

}  // namespace uncover
