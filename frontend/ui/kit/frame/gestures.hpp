// One gesture does one thing.
//
// The second press of a double click was aimed at what the first one hit. If the first has changed the screen,
// something else lies under the pointer by then, and the player has not seen it. So a press soon after the last, at the
// same spot, is dropped if it finds a control that the screen did not have, or had with another label. A board stays
// the same board, so a fast player loses none.
//
// Likewise, two fingers are a pinch or a palm and never a tap. A finger that lands while another is down on something
// else is dropped.
#pragma once

#include <map>
#include <set>

#include "ui/kit/frame/semantics.hpp"

namespace uncover::ui {

class Gestures {
 public:
  /// Call for each event, with the last frame and how far it is scrolled. False for a press that must do nothing.
  bool admits(const PointerEvent& event, const Frame& frame, float scroll);
  /// Whether a click at that time is the end of a press that was dropped.
  bool ends_dropped_press(double time) const;
  /// For when releases will not be heard of.
  void lift_fingers() { fingers_.clear(); }

 private:
  struct Press {
    Point at;
    double time = 0;
    /// What the screen offered then: a hash of each control's id, label and place.
    std::set<std::uint64_t> controls;
  };

  bool lands_on_newcomer(const PointerEvent& press, const Frame& frame, const Node* under);

  std::optional<Press> last_;
  /// What each finger that is down landed on.
  std::map<int, NodeId> fingers_;
  /// When the latest press was last heard of, if it was dropped.
  std::optional<double> dropped_;
};

}  // namespace uncover::ui
