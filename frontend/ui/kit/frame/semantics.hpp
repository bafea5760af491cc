// What a frame means, beside how it looks. The page mirrors it as DOM elements, the desktop and the tests operate it.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "base/events.hpp"

namespace uncover::ui {

using NodeId = std::uint32_t;

enum class Role : std::uint8_t {
  // Groups.
  banner,
  navigation,
  main,
  footer,
  region,
  form,
  list,
  item,
  radio_group,
  // Things to read.
  title,
  heading,
  text,
  alert,
  image,
  timer,
  progress,
  // Things to operate.
  link,
  button,
  toggle,  ///< A button that stays pressed.
  on_off,
  radio,
  slider,
  field,
  text_area,
  grid,
};

constexpr bool is_control(Role role) { return role >= Role::link; }
constexpr bool takes_text(Role role) { return role == Role::field || role == Role::text_area; }

/// The cells of a board that a screen reader can reach: those in view, or near the cursor when those are many.
struct GridCells {
  Size board;
  CellRange range;
  bool turned = false;
  Point origin;  ///< Of the first cell, from the node's corner.
  float cell_size = 0;
  Cell cursor;
  std::vector<std::string> labels;  ///< In row-major order.
};

/// Handlers are called between frames, as events arrive and in their order,
/// so drawing makes no move and stores nothing.
struct Node {
  NodeId id = 0;
  NodeId parent = 0;
  Role role = Role::text;
  std::string label;
  /// On the page, or in the window if `fixed`.
  Rect rect;
  bool fixed = false;

  std::string value;        ///< A field's text, a slider's number, a link's address.
  std::string description;  ///< Read after the label. For a field, its error.
  std::string kind;         ///< For a field: text, email, number, decimal or search.
  std::string placeholder;
  int least = 0;
  int most = 0;
  int step = 1;
  bool checked = false;  ///< For a link: it leads to the page that is showing.
  bool disabled = false;
  std::optional<GridCells> cells;

  std::function<void()> on_activate;  ///< For a field: Enter.
  std::function<void(const std::string&)> on_edit;
  /// Makes the node a surface, which gets raw pointer events in window coordinates.
  std::function<void(const PointerEvent&)> on_pointer;
  std::function<bool(const WheelEvent&)> on_wheel;
  std::function<bool(const KeyEvent&)> on_key;
  /// A cell was activated without a pointer, as by a screen reader.
  std::function<void(Cell, double time)> on_cell;

  /// It stops a press from reaching what is under it, as does a notice or a message that floats there.
  bool is_solid() const {
    return is_control(role) || on_pointer || (fixed && (role == Role::region || role == Role::navigation));
  }
};

struct Frame {
  /// In reading order; a group comes before its members.
  std::deque<Node> nodes;
  std::string title;
  float height = 0;
  /// How much of the window's bottom a fixed bar hides.
  float covered_below = 0;
  /// Where the focus goes when the element that had it disappears.
  NodeId home_focus = 0;
  NodeId move_focus_to = 0;
  /// Where the caret goes if that is a text area: a line and a character, from 0.
  std::optional<Cell> caret;
  /// On arriving: to the top, or to where the player left the page.
  std::optional<float> scroll_to;
  /// When the next frame is due, if one is, on the host's clock.
  std::optional<double> redraw_at;
  std::string announcement;
  /// Shortcuts of the whole screen.
  std::function<bool(const KeyEvent&)> on_key;

  const Node* find(NodeId id) const {
    for (const Node& node : nodes) {
      if (node.id == id) return &node;
    }
    return nullptr;
  }
  /// The topmost solid node at a point of the window.
  const Node* node_at(Point point, float scroll) const {
    for (const Node& node : std::views::reverse(nodes)) {
      if (node.is_solid() && node.rect.contains(node.fixed ? point : point + Point{0, scroll})) return &node;
    }
    return nullptr;
  }
};

}  // namespace uncover::ui
