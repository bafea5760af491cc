#include "app/board/board_input.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace uncover::app {
namespace {

using Phase = PointerEvent::Phase;

constexpr double quiet_ms = 40;
constexpr double zoom_step = 1.4;

}  // namespace

void BoardInput::pointer(const PointerEvent& event) {
  if (on_pointer) on_pointer(event);
  if (event.phase == Phase::press) cursor_in_use_ = false;
  if (event.phase != Phase::move) host_.redraw();
  event.touch ? touch(event) : mouse(event);
}

void BoardInput::forget() {
  mouse_rules_.forget();
  mouse_at_.reset();
  drag_from_.reset();
  dragging_ = false;
  fingers_.clear();
  hold_.reset();
  timer_.stop();
}

Pointed BoardInput::pointed(Point at) const {
  if (!target_.takes_moves() || !camera_.playable()) return {};
  const std::optional<Cell> cell = camera_.cell_at(at);
  return {cell, cell && is_number(target_.face(*cell))};
}

void BoardInput::mouse(const PointerEvent& event) {
  if (event.phase == Phase::cancel) return forget();
  mouse_moved(event.at);
  if (event.phase == Phase::move) return;

  mouse_rules_.set_left_click_chords(options.left_click_chords || options.flag_mode);
  const Pointed at = pointed(event.at);
  std::optional<Move> move;
  if (event.phase == Phase::press) {
    // The left button cannot pan during play: its release opens whatever it has slid to.
    if (event.button == Button::middle || (event.button == Button::left && !at.cell)) drag_from_ = event.at;
    move = mouse_rules_.press(event.button, at);
  } else {
    if (drag_from_ && !dragging_ && event.button == Button::left) zoom_in_to_play(event.at);
    drag_from_.reset();
    dragging_ = false;
    move = mouse_rules_.release(event.button, at);
  }
  if (!move) return;
  if (move->action == Action::reveal && tap_flags(move->cell)) move->action = Action::flag;
  cursor_ = move->cell;
  target_.move(*move, event.time);
}

void BoardInput::mouse_moved(Point to) {
  if (drag_from_ && camera_.can_pan() && (dragging_ || (to - *drag_from_).length() > slop)) {
    camera_.pan(to - *drag_from_);
    drag_from_ = to;
    dragging_ = true;
    mouse_rules_.forget();
    host_.redraw();
  }
  const std::optional<Cell> before = hovered();
  mouse_at_ = to;
  if (hovered() != before && target_.takes_moves()) host_.redraw();
}

void BoardInput::touch(const PointerEvent& event) {
  mouse_at_.reset();
  if (event.phase == Phase::press) {
    fingers_[event.finger] = event.at;
    hold_.reset();
    if (fingers_.size() > 1) return;
    hold_ = Hold{event.at, event.time};
    return await_long_press(std::max(event.time + options.long_press_ms - quiet_ms, host_.uptime()));
  }
  if (!fingers_.contains(event.finger)) return;
  if (event.phase != Phase::cancel) finger_moved(event.finger, event.at);
  if (event.phase == Phase::move) return;

  if (event.phase == Phase::release && hold_) {
    // The times of the events decide, so a stalled page still tells a tap from a long press.
    const bool is_long = event.time >= hold_->since + options.long_press_ms;
    const std::optional<Cell> cell = pointed(hold_->at).cell;
    if (!cell) zoom_in_to_play(hold_->at);
    if (cell && !hold_->spent)
      act(*cell, is_long || hold_->is_long ? !options.flag_mode : tap_flags(*cell), event.time);
  }
  fingers_.erase(event.finger);
  hold_.reset();
}

void BoardInput::finger_moved(int finger, Point to) {
  if (hold_ && (to - hold_->at).length() <= slop) return;
  hold_.reset();
  const Point from = std::exchange(fingers_[finger], to);
  if (fingers_.size() == 1) camera_.pan(to - from);
  if (fingers_.size() == 2) {
    const Point other = fingers_.begin()->first == finger ? fingers_.rbegin()->second : fingers_.begin()->second;
    camera_.pan((to - from) * 0.5F);
    camera_.zoom(std::max((to - other).length(), slop) / std::max((from - other).length(), slop), (to + other) * 0.5F);
  }
  host_.redraw();
}

/// After a stall, a timer can come before the release that happened during it. So a finger counts as still down only
/// once the program has been free to hear of its release, from `from` on for `quiet_ms`.
void BoardInput::await_long_press(double from) {
  const double due = from + quiet_ms;
  timer_.start(due - host_.uptime(), [this, due] {
    if (!hold_) return;
    host_.uptime() > due + quiet_ms / 2 ? await_long_press(host_.uptime()) : long_press(due);
  });
}

void BoardInput::long_press(double time) {
  const std::optional<Cell> cell = pointed(hold_->at).cell;
  if (!cell) return;
  hold_->is_long = true;
  static constexpr std::array pulse{15};
  if (options.haptics) host_.play({.vibration = pulse});
  host_.redraw();
  // What opens cells cannot be taken back, and the finger may yet pan, so that waits for the release.
  hold_->spent = !options.flag_mode && !is_number(target_.face(*cell));
  if (hold_->spent) act(*cell, /*flag=*/true, time);
}

bool BoardInput::tap_flags(Cell cell) const {
  return options.flag_mode && (target_.face(cell) != Face::covered || !target_.shown_as_safe(cell));
}

void BoardInput::tap(Cell cell, double time) { act(cell, tap_flags(cell), time); }

void BoardInput::act(Cell cell, bool flag, double time) {
  cursor_ = cell;
  if (!target_.takes_moves()) return;
  const Action action = is_number(target_.face(cell)) ? Action::chord : flag ? Action::flag : Action::reveal;
  target_.move({action, cell}, time);
}

void BoardInput::zoom_in_to_play(Point at) {
  constexpr float wanted_cell_size = 28;
  if (!camera_.playable() && camera_.cell_at(at)) camera_.zoom(wanted_cell_size / camera_.cell_size(), at);
}

bool BoardInput::wheel(const WheelEvent& event) {
  // On a board that fits as it is, Ctrl with the wheel stays the browser's zoom.
  if (event.zoom ? camera_.fitted() && camera_.cell_size() >= Camera::large_cell : !camera_.can_pan()) return false;
  if (event.zoom) {
    camera_.zoom(std::exp(-std::clamp(event.delta.y, -35.0F, 35.0F) / 100), event.at);
  } else {
    camera_.pan(event.delta * -1);
  }
  host_.redraw();
  return true;
}

bool BoardInput::key(const KeyEvent& event) {
  const int stride = event.shift ? 5 : 1;
  const Size shown = camera_.shown_size();
  const int page = std::max(1, static_cast<int>(camera_.view().height / camera_.cell_size()) - 1);
  switch (event.key) {
    case key_left: step_cursor(0, -stride); break;
    case key_right: step_cursor(0, stride); break;
    case key_up: step_cursor(-stride, 0); break;
    case key_down: step_cursor(stride, 0); break;
    case key_home: step_cursor(0, -shown.width); break;
    case key_end: step_cursor(0, shown.width); break;
    case key_page_up: step_cursor(-page, 0); break;
    case key_page_down: step_cursor(page, 0); break;
    case '+':
    case '=': camera_.zoom(zoom_step, camera_.view().centre()); break;
    case '-': camera_.zoom(1 / zoom_step, camera_.view().centre()); break;
    case '0': camera_.fit(); break;
    case ' ':
    case key_enter:
    case 'f':
      if (!target_.takes_moves()) return false;
      step_cursor(0, 0);
      if (event.repeat) break;
      if (event.key == 'f') {
        target_.move({Action::flag, cursor()}, event.time);
      } else {
        tap(cursor(), event.time);
      }
      break;
    default: return false;
  }
  host_.redraw();
  return true;
}

void BoardInput::step_cursor(int down, int across) {
  const Cell shown = camera_.as_shown(cursor());
  cursor_ = camera_.as_shown({shown.row + down, shown.column + across});
  cursor_ = cursor();
  cursor_in_use_ = true;
  camera_.bring_into_view(cursor_);
}

Cell BoardInput::cursor() const {
  const Size size = camera_.board();
  return {std::clamp(cursor_.row, 0, size.height - 1), std::clamp(cursor_.column, 0, size.width - 1)};
}

std::vector<Cell> BoardInput::pressed() const {
  const bool touching = hold_ && !hold_->spent;
  if (!touching && !mouse_at_) return {};
  const Pointed at = pointed(touching ? hold_->at : *mouse_at_);
  const Pressed shape = !touching ? mouse_rules_.pressed(at) : at.open_number ? Pressed::block : Pressed::cell;
  if (!at.cell || shape == Pressed::nothing) return {};

  std::vector<Cell> cells{*at.cell};
  if (shape == Pressed::block) camera_.board().for_each_neighbour(*at.cell, [&](Cell cell) { cells.push_back(cell); });
  std::erase_if(cells, [&](Cell cell) { return target_.face(cell) != Face::covered; });
  return cells;
}

}  // namespace uncover::app
