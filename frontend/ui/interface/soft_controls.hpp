// What a browser does for the page's mirror, for platforms without one: clicks, Tab, and scrolling.
#pragma once

#include "ui/interface/interface.hpp"

namespace uncover::ui {

class SoftControls {
 public:
  explicit SoftControls(Interface& interface) : interface_(interface) {}

  void pointer(const PointerEvent& event);
  void wheel(const WheelEvent& event);
  void key(const KeyEvent& event);
  /// Call after each frame, to move the focus as it asks.
  void follow_frame();
  /// Call inside the frame.
  static void draw_scroll_bar(Ui& ui);

 private:
  const Node* focused() const { return interface_.frame().find(interface_.ui().attention.focused); }
  void give_focus(const Node& node, bool visible);
  void tab(bool backwards);
  void slide(const Node& slider, int value);
  void scroll_by(float distance);
  /// False if no text area is there, or it is at its end, so that the page scrolls instead.
  bool scroll_text_at(Point at, float distance);

  Interface& interface_;
  NodeId pressed_ = 0;
  /// While a finger or the scroll bar drags the page: where it was last, and page pixels to one of its own.
  std::optional<std::pair<Point, float>> drag_;
  float dragged_ = 0;
};

}  // namespace uncover::ui
