// The whole interface: events in, a Dear ImGui draw list and a semantic frame out. It needs no window.
#pragma once

#include <map>

#include "app/program/app.hpp"
#include "ui/kit/frame/gestures.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

class Interface {
 public:
  explicit Interface(app::App& app);

  /// Call after making a Dear ImGui context, and `detach` before destroying it.
  void attach(Display& display) { graphics_.emplace(display); }
  void detach() { graphics_.reset(); }

  /// Call between ImGui::NewFrame and ImGui::Render. `overlay` may add to the same Dear ImGui window.
  void draw(const Viewport& view, const std::function<void(Ui&)>& overlay = {});
  const Frame& frame() const { return ui_.frame; }
  const Ui& ui() const { return ui_; }

  /// Returns whether a surface took the event, and so wants the rest of the gesture wherever it goes.
  bool pointer(const PointerEvent& event);
  /// These two return whether the event was used.
  bool wheel(const WheelEvent& event);
  bool key(const KeyEvent& event);
  /// By a click at that time, or a key. False if that does nothing.
  bool activate(NodeId id, double time);
  void activate_cell(NodeId id, Cell cell);
  void edit(NodeId id, const std::string& text);
  void focus(NodeId id, bool visible);
  void scroll_to(float offset);
  void scroll_text(NodeId id, float offset);
  /// The window lost the focus, and will not hear of releases.
  void blur();

  /// The topmost control or surface at a point of the window.
  const Node* node_at(Point point);
  /// The texts that the last frame cut with an ellipsis.
  const std::vector<std::string>& cut_texts() const { return graphics_->painter.cut_texts(); }

 private:
  void build_frame(const std::function<void(Ui&)>& overlay);
  void follow_visit();
  void catch_up();
  const Node* live(NodeId id);
  void send(NodeId id, const PointerEvent& event);
  void follow_drag(const PointerEvent& event, NodeId target);

  app::App& app_;
  Ui ui_;
  std::optional<Graphics> graphics_;
  Viewport system_view_;
  std::unique_ptr<Screen> screen_;
  /// The count of the visit that the screen and the frame are for.
  int visit_ = 0;
  /// No frame of that visit has been shown yet.
  bool arriving_ = false;
  NodeId focus_to_show_ = 0;
  /// How far each page was scrolled, by its address, and the address of the one that is showing.
  std::map<std::string, float> scrolled_;
  std::string address_;
  app::Timer wake_{app_.host};

  Gestures gestures_;
  /// The surface that holds each finger, and under -1 the mouse.
  std::map<int, NodeId> captures_;
  int buttons_down_ = 0;
};

}  // namespace uncover::ui
