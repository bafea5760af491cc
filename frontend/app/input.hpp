// Input as every platform delivers it: in order, each event with the time at which it happened (Host::uptime).
// Positions are in logical pixels from the top left of the window.
#pragma once

#include <cstdint>

#include "mines/mouse_rules.hpp"

namespace uncover::app {

struct Point {
  float x = 0;
  float y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
  friend bool operator==(const Point&, const Point&) = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  Point origin() const { return {x, y}; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  bool contains(Point point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }
  Rect inset(float across, float down) const { return {x + across, y + down, width - 2 * across, height - 2 * down}; }
  Rect inset(float by) const { return inset(by, by); }
  Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  Rect centred(float new_width, float new_height) const {
    return inset((width - new_width) / 2, (height - new_height) / 2);
  }

  /// Each takes a strip off one side and returns it, leaving `gap` between it and the rest.
  Rect cut_left(float size, float gap = 0) {
    x += size + gap;
    width -= size + gap;
    return {x - gap - size, y, size, height};
  }
  Rect cut_right(float size, float gap = 0) {
    width -= size + gap;
    return {right() + gap, y, size, height};
  }
  Rect cut_top(float size, float gap = 0) {
    y += size + gap;
    height -= size + gap;
    return {x, y - gap - size, width, size};
  }
  Rect cut_bottom(float size, float gap = 0) {
    height -= size + gap;
    return {x, bottom() + gap, width, size};
  }
  /// The `index`th of `count` equal parts side by side.
  Rect part(int index, int count, float gap = 0) const {
    const float size = (width - gap * static_cast<float>(count - 1)) / static_cast<float>(count);
    return {x + (size + gap) * static_cast<float>(index), y, size, height};
  }

  friend bool operator==(const Rect&, const Rect&) = default;
};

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
enum Key : char32_t {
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
};

/// Never with Ctrl, Alt or Meta: those belong to the browser or the window.
struct KeyEvent {
  char32_t key = 0;
  bool shift = false;
  double time = 0;
  bool repeat = false;
};

}  // namespace uncover::app
