#include "ui/interface.hpp"

#include <imgui.h>

#include <ranges>

#include "ui/screens/screens.hpp"
#include "ui/widgets/page.hpp"

namespace uncover::ui {

using app::Page;
using Phase = app::PointerEvent::Phase;

namespace {

/// Several routes lead to one screen.
Page screen_page(const app::Route& route) {
  if (route.shows_a_game()) return Page::game;
  return route.page == Page::shared ? Page::board : route.page;
}

}  // namespace

Interface::Interface(app::App& app) : ui_(app) {}

Screen& Interface::screen_for(Page page) {
  std::unique_ptr<Screen>& screen = screens_[page];
  if (screen) return *screen;
  switch (page) {
    case Page::home: screen = home_screen(ui_); break;
    case Page::boards: screen = boards_screen(ui_); break;
    case Page::board: screen = board_screen(ui_); break;
    case Page::game: screen = game_screen(ui_); break;
    case Page::review: screen = review_screen(ui_); break;
    case Page::statistics: screen = statistics_screen(ui_); break;
    case Page::settings: screen = settings_screen(ui_); break;
    case Page::help: screen = help_screen(ui_); break;
    case Page::position: screen = position_screen(ui_); break;
    case Page::scratch: screen = scratch_screen(ui_); break;
    case Page::card_editor: screen = card_editor_screen(ui_); break;
    default: screen = unknown_screen(ui_); break;
  }
  return *screen;
}

void Interface::draw(const Viewport& view, const std::function<void(Ui&)>& overlay) {
  ui_.view = view;
  const bool arrived = visit_ != ui_.app.router.visit();
  visit_ = ui_.app.router.visit();
  if (arrived) ui_.scroll = 0;
  // While a screen loads, the focus rests on its title. It moves on to the board when that is there.
  const NodeId resting_on = ui_.attention.focused == frame().home_focus ? frame().home_focus : 0;

  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("Uncover", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoScrollWithMouse);
  ui_.begin_frame();

  Screen& screen = screen_for(screen_page(ui_.app.router.route()));
  if (arrived) screen.enter();
  screen.draw();
  draw_notice(ui_);

  Frame& frame = ui_.frame;
  frame.announcement = ui_.app.notices.take_announcement();
  frame.scroll_to_top = arrived;
  const bool home_moved = resting_on != 0 && resting_on != frame.home_focus;
  if ((arrived || home_moved) && frame.move_focus_to == 0) frame.move_focus_to = frame.home_focus;
  ui_.painter().end_frame();
  if (overlay) overlay(ui_);
  ImGui::End();
  ImGui::PopStyleVar(2);
}

const Node* Interface::node_at(Point point) const {
  for (const Node& node : std::views::reverse(frame().nodes)) {
    // A notice floats over the page, and shields what is under it.
    const bool solid = is_control(node.role) || node.on_pointer || (node.fixed && node.role == Role::region);
    if (solid && node.rect.contains(node.fixed ? point : point + Point{0, ui_.scroll})) return &node;
  }
  return nullptr;
}

/// The node, if it can be operated.
const Node* Interface::live(NodeId id) const {
  const Node* node = frame().find(id);
  return node != nullptr && !node->disabled ? node : nullptr;
}

void Interface::send(NodeId id, const app::PointerEvent& event) const {
  if (const Node* node = live(id); node != nullptr && node->on_pointer) node->on_pointer(event);
}

/// A surface never hears of a second finger that lands beside it, and would take its own for a tap.
void Interface::cancel_fingers_off(NodeId surface) {
  for (const auto& [source, id] : captures_) {
    if (source >= 0 && id != surface) send(id, {.phase = Phase::cancel, .touch = true, .finger = source});
  }
}

bool Interface::pointer(const app::PointerEvent& event) {
  const int source = event.touch ? event.finger : -1;
  const Node* under = event.phase == Phase::cancel ? nullptr : node_at(event.at);
  const NodeId under_id = under != nullptr ? under->id : 0;
  if (event.touch && event.phase == Phase::press) cancel_fingers_off(under_id);
  if (event.phase == Phase::press && under != nullptr && under->on_pointer) captures_.try_emplace(source, under_id);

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

  Attention& attention = ui_.attention;
  const Attention before = attention;
  attention.hovered = event.touch && lifted ? 0 : target;
  if (event.phase != Phase::move) attention.pressed = event.phase == Phase::press ? target : 0;
  if (attention.hovered != before.hovered || attention.pressed != before.pressed) ui_.app.host.redraw();

  if (!event.touch && before.hovered != target) send(before.hovered, {Phase::cancel, event.at, event.time});
  if (captured || !event.touch) send(target, event);
  return captured;
}

bool Interface::wheel(const app::WheelEvent& event) {
  const Node* node = node_at(event.at);
  return node != nullptr && node->on_wheel && node->on_wheel(event);
}

bool Interface::key(const app::KeyEvent& event) {
  const Node* node = live(ui_.attention.focused);
  bool used = node != nullptr && node->on_key && node->on_key(event);
  const bool typing = node != nullptr && takes_text(node->role);
  if (!used && (!typing || event.key == app::key_escape)) used = frame().on_key && frame().on_key(event);
  if (used) ui_.app.host.redraw();
  return used;
}

void Interface::activate(NodeId id) {
  if (const Node* node = live(id); node != nullptr && node->on_activate) node->on_activate();
  ui_.app.host.redraw();
}

void Interface::activate_cell(NodeId id, Cell cell) {
  const Node* node = live(id);
  if (node != nullptr && node->on_cell && node->cells->board.contains(cell)) node->on_cell(cell);
  ui_.app.host.redraw();
}

void Interface::edit(NodeId id, const std::string& text) {
  if (const Node* node = live(id); node != nullptr && node->on_edit) node->on_edit(text);
  ui_.app.host.redraw();
}

void Interface::focus(NodeId id, bool visible) {
  Attention& attention = ui_.attention;
  if (attention.focused == id && attention.focus_visible == visible) return;
  attention.focused = id;
  attention.focus_visible = visible;
  ui_.app.host.redraw();
}

void Interface::scroll_to(float offset) {
  if (std::exchange(ui_.scroll, offset) != offset) ui_.app.host.redraw();
}

void Interface::blur() {
  for (const auto& [source, id] : std::exchange(captures_, {})) {
    send(id, {.phase = Phase::cancel, .touch = source >= 0, .finger = source});
  }
  buttons_down_ = 0;
  if (std::exchange(ui_.attention.pressed, 0) != 0) ui_.app.host.redraw();
}

}  // namespace uncover::ui
