// One gesture does one thing.
//
// The second press of a double click was aimed at what lay there during the first. If the first has changed the
// screen, something else lies under the pointer by then, and the player has not seen it. So a press that follows
// another closely, at the same spot or anywhere on the same board, acts only on the control that was in its place
// before, and only if that has the same label. A board stays the same board, so a fast player loses no click.
//
// Likewise, two fingers are a pinch or a palm and never a tap. A finger that lands while another is down on something
// else is dropped.
#pragma once

#include <map>
#include <vector>

#include "ui/kit/frame/semantics.hpp"

namespace uncover::ui {

class Gestures {
 public:
  /// Call for each event, with the last frame and how far it is scrolled. False for a press that must do nothing.
  bool admits(const PointerEvent& event, const Frame& frame, float scroll);
  /// Whether a click at that time may act on the node. The screen can change between a press and its click, too.
  bool admits_click(const Node& node, double time) const;
  /// For when releases will not be heard of.
  void lift_fingers() { fingers_.clear(); }

 private:
  /// A hash of a control's id and label, or 0 for no control.
  using Meaning = std::uint64_t;

  struct Press {
    Point at;
    double time = 0;
    /// What it landed on, if that is a surface.
    Meaning surface = 0;
    /// What the window offered then, from the bottom up.
    std::vector<std::pair<Rect, Meaning>> controls;
  };

  /// What a press was aimed at, if it continues the last one's gesture.
  std::optional<Meaning> aim_of(const PointerEvent& press) const;
  void remember(const PointerEvent& press, const Frame& frame, float scroll);

  std::optional<Press> last_;
  /// What each finger that is down landed on.
  std::map<int, NodeId> fingers_;
  /// All that the latest press may act on, if that is limited, and when it was last heard of.
  std::optional<Meaning> aim_;
  double heard_ = 0;
};

}  // namespace uncover::ui
