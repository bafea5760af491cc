// What the kit draws with. It knows nothing of the program, and outlives every frame, so handlers may keep a reference.
#pragma once

#include <map>
#include <set>

#include "ui/kit/frame/semantics.hpp"
#include "ui/kit/look/metrics.hpp"
#include "ui/kit/look/skin.hpp"

namespace uncover::ui {

/// The window, and what the system says about the player.
struct Viewport {
  float width = 1280;
  float height = 800;
  float ratio = 1;
  bool dark = false;
  bool high_contrast = false;
  bool reduced_motion = false;
  SkinKind skin = SkinKind::rounded;
};

/// The latest press, for as long as it is held and while its release is handled.
struct Drag {
  /// Which way it first left the place where it began.
  enum class Direction : std::uint8_t { none, across, down };

  NodeId node = 0;
  Point from;
  Direction direction = Direction::none;
};

enum class Device : std::uint8_t { mouse, touch, keyboard };

/// What the pointer and the keyboard are on.
struct Attention {
  NodeId hovered = 0;
  Drag drag;
  NodeId focused = 0;
  bool focus_visible = false;
  /// What was used last, if anything has been.
  std::optional<Device> device;
};

class Ui {
 public:
  /// How a control reaches the program.
  std::function<void(const std::string& address)> follow_link;
  std::function<void()> redraw;

  Viewport view;
  float scroll = 0;
  /// How far down each text area is scrolled.
  std::map<NodeId, float> text_scroll;
  Attention attention;
  Frame frame;

  /// `now` is on the host's clock. The painter is lost with the graphics context, so it lasts only for the frame.
  void begin_frame(Painter& painter, double now);
  Painter& painter() { return *painter_; }
  const Skin& skin() const { return skin_for(view.skin, view.dark, view.high_contrast); }
  const Theme& theme() const { return skin().theme; }
  SizeClass size_class() const { return class_of_width(view.width); }
  bool compact() const { return size_class() == SizeClass::compact; }
  bool motion() const { return !view.reduced_motion; }
  double now() const { return now_; }
  /// Asks for another frame after so long; the soonest request of a frame counts.
  void redraw_in(double milliseconds);

  /// Adds something to read to the open group. It is known by its place, so a new text updates the same element.
  Node& add(Role role, std::string label, Rect rect);
  /// Adds something to operate. Its `id` tells it from the others in its group, whatever its label says.
  Node& add_control(Role role, std::string_view id, std::string label, Rect rect);

  /// Nodes added while this lives are members of the group, which grows to hold them.
  class Group {
   public:
    Group(Ui& ui, Role role, std::string_view id = {}, std::string label = {});
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
    ~Group() { ui_.groups_.pop_back(); }

    /// For a group that is drawn larger than its members. Call it last.
    void cover(Rect rect) const { ui_.groups_.back()->rect = rect; }

   private:
    Ui& ui_;
  };

  /// What is drawn while this lives stays put when the page scrolls.
  class Fixed {
   public:
    explicit Fixed(Ui& ui);
    Fixed(const Fixed&) = delete;
    Fixed& operator=(const Fixed&) = delete;
    ~Fixed();

   private:
    Ui& ui_;
    bool was_fixed_;
  };

  bool hovered(const Node& node) const { return attention.hovered == node.id && !node.disabled; }
  bool pressed(const Node& node) const { return hovered(node) && attention.drag.node == node.id; }
  bool focused(const Node& node) const { return attention.focused == node.id; }
  void draw_focus_ring(const Node& node, float radius);
  /// Gives the focus to the control with this id, in the next frame that has it.
  void focus(std::string id) { wanted_focus_ = std::move(id); }

 private:
  Node& add_node(Role role, std::uint64_t name, std::string label, Rect rect);

  Painter* painter_ = nullptr;
  bool fixed_ = false;
  double now_ = 0;
  std::vector<Node*> groups_;
  std::set<NodeId> ids_;
  std::map<NodeId, NodeId> texts_in_group_;
  std::string wanted_focus_;
};

}  // namespace uncover::ui
