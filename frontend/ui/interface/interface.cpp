#include "ui/interface/interface.hpp"

#include "ui/interface/screens.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {

using Phase = PointerEvent::Phase;

Interface::Interface(app::App& app) : app_(app) {
  ui_.follow_link = [&app](const std::string& address) { app.router.go(app::Route::parse(address)); };
  ui_.redraw = [&app] { app.host.redraw(); };
}

void Interface::follow_visit() {
  app_.arrive();
  if (std::exchange(visit_, app_.visits()) == app_.visits()) return;
  screen_ = open_screen(ui_, app_.visit());
  arriving_ = true;
  focus_to_show_ = 0;
  if (ui_.scroll > 0) scrolled_[address_] = ui_.scroll;
  const auto left_at = scrolled_.extract(app_.router.route().fragment());
  ui_.scroll = left_at && app_.router.returning() ? left_at.mapped() : 0;
}

void Interface::build_frame(const std::function<void(Ui&)>& overlay) {
  follow_visit();
  address_ = app_.router.route().fragment();
  const int theme = app_.settings.get(app::setting::theme);
  ui_.view = system_view_;
  if (theme != 0) ui_.view.dark = theme == 2;
  ui_.view.skin = static_cast<SkinKind>(app_.settings.get(app::setting::skin));
  ui_.view.high_contrast |= app_.settings.on(app::setting::high_contrast);
  ui_.view.reduced_motion |= app_.settings.on(app::setting::reduced_motion);

  ui_.begin_frame(graphics_->painter, app_.host.uptime());
  if (const std::optional<app::Problem>& problem = app_.visit().problem()) {
    problem_page(ui_, app_.services(), *problem);
  } else {
    screen_ ? screen_->draw(*graphics_) : loading_page(ui_, app_.services(), tr("Minesweeper"));
  }
  draw_notice(ui_, app_.notices);
  if (frame().move_focus_to != 0) focus_to_show_ = frame().move_focus_to;
  ui_.painter().end_frame();
  if (overlay) overlay(ui_);
}

void Interface::draw(const Viewport& view, const std::function<void(Ui&)>& overlay) {
  // While a screen loads, the focus rests on its title. It moves on to the board when that is there.
  const NodeId resting_on = ui_.attention.focused == frame().home_focus ? frame().home_focus : 0;
  system_view_ = view;
  build_frame(overlay);

  Frame& frame = ui_.frame;
  const bool arrived = std::exchange(arriving_, false);
  frame.announcement = app_.notices.take_announcement();
  if (arrived) frame.scroll_to = ui_.scroll;
  frame.move_focus_to = std::exchange(focus_to_show_, 0);
  const bool home_moved = resting_on != 0 && resting_on != frame.home_focus;
  if ((arrived || home_moved) && frame.move_focus_to == 0) frame.move_focus_to = frame.home_focus;
  wake_.stop();
  if (frame.redraw_at)
    *frame.redraw_at <= ui_.now() ? ui_.redraw() : wake_.start(*frame.redraw_at - ui_.now(), ui_.redraw);
}

/// The last frame's handlers belong to its visit. If that has ended, an event needs the next one's, before any is
/// shown.
void Interface::catch_up() {
  app_.arrive();
  if (visit_ == app_.visits()) return;
  ui_.frame = {};
  if (graphics_) build_frame({});
}

const Node* Interface::node_at(Point point) {
  catch_up();
  return frame().node_at(point, ui_.scroll);
}

/// The node, if it can be operated.
const Node* Interface::live(NodeId id) {
  catch_up();
  const Node* node = frame().find(id);
  return node != nullptr && !node->disabled ? node : nullptr;
}

void Interface::send(NodeId id, const PointerEvent& event) {
  if (const Node* node = live(id); node != nullptr && node->on_pointer) node->on_pointer(event);
}

void Interface::follow_drag(const PointerEvent& event, NodeId target) {
  Drag& drag = ui_.attention.drag;
  if (event.phase == Phase::press) {
    drag = {target, event.at};
    ui_.attention.device = event.touch ? Device::touch : Device::mouse;
  }
  const Point moved = event.at - drag.from;
  if (drag.direction == Drag::Direction::none && moved.length() > slop)
    drag.direction = std::abs(moved.x) > std::abs(moved.y) ? Drag::Direction::across : Drag::Direction::down;
}

bool Interface::pointer(const PointerEvent& event) {
  const int source = event.touch ? event.finger : -1;
  const Node* under = node_at(event.at);
  const bool admitted = gestures_.admits(event, frame(), ui_.scroll);
  const NodeId under_id = under != nullptr && admitted && event.phase != Phase::cancel ? under->id : 0;
  if (event.phase == Phase::press && under_id != 0 && under->on_pointer) captures_.try_emplace(source, under_id);
  // A surface never hears of a second finger that lands beside it, and would take its own for a tap.
  for (const auto& [finger, id] : captures_) {
    if (event.touch && event.phase == Phase::press && finger >= 0 && id != under_id)
      send(id, {.phase = Phase::cancel, .touch = true, .finger = finger});
  }

  const auto capture = captures_.find(source);
  const bool captured = capture != captures_.end();
  const NodeId target = captured ? capture->second : under_id;
  if (!event.touch) {
    const int bit = 1 << static_cast<int>(event.button);
    if (event.phase == Phase::press) buttons_down_ |= bit;
    if (event.phase == Phase::release) buttons_down_ &= ~bit;
    if (event.phase == Phase::cancel) buttons_down_ = 0;
  }
  const bool lifted =
      event.phase == Phase::cancel || (event.phase == Phase::release && (event.touch || buttons_down_ == 0));
  if (captured && lifted) captures_.erase(capture);

  const NodeId hovered_before = std::exchange(ui_.attention.hovered, target);
  if (hovered_before != target || event.phase != Phase::move) app_.host.redraw();
  follow_drag(event, target);
  if (!event.touch && hovered_before != target) send(hovered_before, {Phase::cancel, event.at, event.time});
  // A surface hears of a release only if it heard of the press.
  if (captured || (!event.touch && event.phase == Phase::move)) send(target, event);
  if (lifted) ui_.attention.drag = {};
  if (lifted && event.touch) ui_.attention.hovered = 0;
  return captured;
}

bool Interface::wheel(const WheelEvent& event) {
  const Node* node = node_at(event.at);
  return node != nullptr && node->on_wheel && node->on_wheel(event);
}

bool Interface::key(const KeyEvent& event) {
  const Node* node = live(ui_.attention.focused);
  // A letter may be a shortcut for the hand that is not on the mouse.
  if (event.key == ' ' || (event.key >= key_left && event.key <= key_enter)) ui_.attention.device = Device::keyboard;
  const bool typing = node != nullptr && takes_text(node->role);
  bool used = node != nullptr && node->on_key && node->on_key(event);
  if (!used && (!typing || event.key == key_escape)) used = frame().on_key && frame().on_key(event);
  if (used) app_.host.redraw();
  return used;
}

bool Interface::activate(NodeId id, double time) {
  const Node* node = live(id);
  if (node == nullptr || !node->on_activate || !gestures_.admits_click(*node, time)) return false;
  node->on_activate();
  app_.host.redraw();
  return true;
}

void Interface::activate_cell(NodeId id, Cell cell) {
  const Node* node = live(id);
  if (node != nullptr && node->on_cell && node->cells->board.contains(cell)) node->on_cell(cell, app_.host.uptime());
  app_.host.redraw();
}

void Interface::edit(NodeId id, const std::string& text) {
  app_.notices.dismiss_error();
  if (const Node* node = live(id); node != nullptr && node->on_edit) node->on_edit(text);
  app_.host.redraw();
}

void Interface::focus(NodeId id, bool visible) {
  Attention& attention = ui_.attention;
  if (attention.focused == id && attention.focus_visible == visible) return;
  attention.focused = id;
  attention.focus_visible = visible;
  app_.host.redraw();
}

void Interface::scroll_to(float offset) {
  // Until the new page is shown, this is still word of the old one.
  if (!arriving_ && std::exchange(ui_.scroll, offset) != offset) app_.host.redraw();
}

void Interface::scroll_text(NodeId id, float offset) {
  if (std::exchange(ui_.text_scroll[id], offset) != offset) app_.host.redraw();
}

void Interface::blur() {
  for (const auto& [source, id] : std::exchange(captures_, {}))
    send(id, {.phase = Phase::cancel, .touch = source >= 0, .finger = source});
  buttons_down_ = 0;
  gestures_.lift_fingers();
  if (std::exchange(ui_.attention.drag, {}).node != 0) app_.host.redraw();
}

}  // namespace uncover::ui
