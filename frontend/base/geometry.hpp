// Places on the screen, in logical pixels.
#pragma once

#include <cmath>

#include "uncover/layout.hpp"

namespace uncover {

struct Point {
  float x = 0;
  float y = 0;

  float length() const { return std::hypot(x, y); }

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

/// Rows and columns from `first`, `size` of each.
struct CellRange {
  Cell first;
  Size size;

  /// In row-major order.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (int row = 0; row < size.height; ++row) {
      for (int column = 0; column < size.width; ++column) visit(Cell{first.row + row, first.column + column});
    }
  }
};

}  // namespace uncover
