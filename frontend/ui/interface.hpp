// The whole interface: events in, a Dear ImGui draw list and a semantic frame out. It needs no window.
#pragma once

#include <map>

#include "ui/ui.hpp"

namespace uncover::ui {

class Interface {
 public:
  explicit Interface(app::App& app);

  /// Call after making a Dear ImGui context, and `detach` before destroying it.
  void attach(Display& display) { ui_.graphics.emplace(display); }
  void detach() { ui_.graphics.reset(); }

  /// Call between ImGui::NewFrame and ImGui::Render. `overlay` may add to the same Dear ImGui window.
  void draw(const Viewport& view, const std::function<void(Ui&)>& overlay = {});
  const Frame& frame() const { return ui_.frame; }
  const Ui& ui() const { return ui_; }

  /// Returns whether a surface took the event, and so wants the rest of the gesture wherever it goes.
  bool pointer(const app::PointerEvent& event);
  /// These two return whether the event was used.
  bool wheel(const app::WheelEvent& event);
  bool key(const app::KeyEvent& event);
  void activate(NodeId id);
  void activate_cell(NodeId id, Cell cell);
  void edit(NodeId id, const std::string& text);
  void focus(NodeId id, bool visible);
  void scroll_to(float offset);
  /// The window lost the focus, and will not hear of releases.
  void blur();

  /// The topmost control or surface at a point of the window.
  const Node* node_at(Point point) const;

 private:
  Screen& screen_for(app::Page page);
  const Node* live(NodeId id) const;
  void send(NodeId id, const app::PointerEvent& event) const;
  void cancel_fingers_off(NodeId surface);

  Ui ui_;
  std::map<app::Page, std::unique_ptr<Screen>> screens_;
  int visit_ = 0;
  /// The surface that holds each finger, and under -1 the mouse.
  std::map<int, NodeId> captures_;
  int buttons_down_ = 0;
};

}  // namespace uncover::ui
