// Turns mouse, touch and keys on a board into moves and camera motion.
#pragma once

#include <map>

#include "app/base/input_options.hpp"
#include "app/base/lifetime.hpp"
#include "app/board/camera.hpp"
#include "base/events.hpp"

namespace uncover::app {

/// The board being pointed at.
class BoardTarget {
 public:
  virtual ~BoardTarget() = default;
  virtual Face face(Cell cell) const = 0;
  /// A board that takes no moves is only looked at, and any drag pans it.
  virtual bool takes_moves() const { return false; }
  /// A hint shows the cell as safe, so a tap there digs whatever the mode.
  virtual bool shown_as_safe(Cell /*cell*/) const { return false; }
  virtual void move(Move /*move*/, double /*time*/) {}
};

/// A finger that is down and still.
struct Hold {
  Point at;
  double since = 0;
  /// It has lasted long enough to be a long press.
  bool is_long = false;
  /// It has set or taken a flag, so its release does nothing more.
  bool spent = false;
};

class BoardInput {
 public:
  BoardInput(Host& host, Camera& camera, BoardTarget& target)
      : host_(host), camera_(camera), target_(target), timer_(host) {}

  InputOptions options;
  /// Hears of each event before it makes a move. May be empty.
  std::function<void(const PointerEvent&)> on_pointer;

  void pointer(const PointerEvent& event);
  /// Each returns false if the event is not for the board, and so is left to the page.
  bool wheel(const WheelEvent& event);
  bool key(const KeyEvent& event);
  /// What a tap or Enter does: digs or flags by the mode, and chords on a number.
  void tap(Cell cell, double time);
  /// For when releases will not be heard of.
  void forget();

  /// Where the keyboard acts. It follows the pointer's moves.
  Cell cursor() const;
  void set_cursor(Cell cell) { cursor_ = cell; }
  bool cursor_in_use() const { return cursor_in_use_; }
  std::optional<Cell> hovered() const { return mouse_at_ ? camera_.cell_at(*mouse_at_) : std::nullopt; }
  /// The covered cells that look pushed in.
  std::vector<Cell> pressed() const;
  const std::optional<Hold>& hold() const { return hold_; }

 private:
  void mouse(const PointerEvent& event);
  void mouse_moved(Point to);
  void touch(const PointerEvent& event);
  void finger_moved(int finger, Point to);
  void await_long_press(double from);
  void long_press(double time);
  bool tap_flags(Cell cell) const;
  void act(Cell cell, bool flag, double time);
  void step_cursor(int down, int across);
  void zoom_in_to_play(Point at);
  Pointed pointed(Point at) const;

  Host& host_;
  Camera& camera_;
  BoardTarget& target_;

  MouseRules mouse_rules_;
  std::optional<Point> mouse_at_;
  /// Where a press that may become a drag began.
  std::optional<Point> drag_from_;
  bool dragging_ = false;

  std::map<int, Point> fingers_;
  std::optional<Hold> hold_;
  Timer timer_;

  Cell cursor_;
  bool cursor_in_use_ = false;
};

}  // namespace uncover::app
