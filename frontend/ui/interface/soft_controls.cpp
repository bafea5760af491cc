#include "ui/interface/soft_controls.hpp"

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace uncover::ui {
namespace {

constexpr float scroll_bar_width = space::m;

int value_of(const Node& slider) {
  return static_cast<int>(parse_whole_number("", slider.value, slider.least, slider.most).value_or(slider.least));
}

}  // namespace

void SoftControls::pointer(const PointerEvent& event) {
  const Ui& ui = interface_.ui();
  const Node* under = interface_.node_at(event.at);
  const NodeId under_id = under != nullptr ? under->id : 0;
  const Role role = under != nullptr ? under->role : Role::text;
  const bool on_surface = interface_.pointer(event);
  if (event.button != uncover::Button::left) return;

  if (event.phase == PointerEvent::Phase::press) {
    pressed_ = under_id;
    interface_.focus(pressed_, false);
    dragged_ = 0;
    const bool on_bar = under_id == 0 && event.at.x > ui.view.width - scroll_bar_width;
    if (on_bar || (event.touch && (!on_surface || role == Role::slider)))
      drag_ = {event.at, on_bar ? ui.frame.height / ui.view.height : -1};
  } else if (event.phase == PointerEvent::Phase::move) {
    if (!drag_) return;
    const float distance = event.at.y - std::exchange(drag_->first, event.at).y;
    dragged_ += std::abs(distance);
    if (!event.touch || !scroll_text_at(event.at, -distance)) scroll_by(distance * drag_->second);
  } else {
    const bool clicked = event.phase == PointerEvent::Phase::release && pressed_ == under_id && dragged_ < slop;
    if (clicked && !takes_text(role) && !on_surface) interface_.activate(pressed_, event.time);
    pressed_ = 0;
    drag_.reset();
  }
}

void SoftControls::wheel(const WheelEvent& event) {
  if (!interface_.wheel(event) && !event.zoom && !scroll_text_at(event.at, event.delta.y)) scroll_by(event.delta.y);
}

bool SoftControls::scroll_text_at(Point at, float distance) {
  const Node* node = interface_.node_at(at);
  if (node == nullptr || node->role != Role::text_area) return false;
  const float height = static_cast<float>(std::ranges::count(node->value, '\n') + 1) * code_line_height;
  const float before = interface_.ui().text_scroll.at(node->id);
  const float after =
      std::clamp(before + distance, 0.0F, std::max(height + 2 * text_area_padding - node->rect.height, 0.0F));
  interface_.scroll_text(node->id, after);
  return after != before;
}

void SoftControls::key(const KeyEvent& event) {
  if (event.key == key_tab) return tab(event.shift);
  if (interface_.key(event)) return;

  const Node* node = focused();
  const Role role = node != nullptr ? node->role : Role::text;
  if (role == Role::field && event.key == key_enter) return void(interface_.activate(node->id, event.time));
  if (takes_text(role)) return;
  if (role == Role::slider && (event.key == key_left || event.key == key_right)) {
    return slide(*node, value_of(*node) + (event.key == key_left ? -node->step : node->step));
  }
  const float page = interface_.ui().view.height * 0.9F;
  switch (event.key) {
    case ' ':
    case key_enter:
      if (is_control(role) && !event.repeat) interface_.activate(node->id, event.time);
      break;
    case key_up: scroll_by(-control_height); break;
    case key_down: scroll_by(control_height); break;
    case key_page_up: scroll_by(-page); break;
    case key_page_down: scroll_by(page); break;
    default: break;
  }
}

void SoftControls::slide(const Node& slider, int value) {
  value = std::clamp(value, slider.least, slider.most);
  if (value != value_of(slider)) interface_.edit(slider.id, std::to_string(value));
}

void SoftControls::tab(bool backwards) {
  const auto& nodes = interface_.frame().nodes;
  const auto count = std::ssize(nodes);
  auto at = std::ranges::find(nodes, interface_.ui().attention.focused, &Node::id) - nodes.begin();
  for (auto tried = count; tried > 0; --tried) {
    at = (at + (backwards ? count - 1 : 1)) % count;
    if (is_control(nodes[at].role) && !nodes[at].disabled) return give_focus(nodes[at], true);
  }
}

void SoftControls::give_focus(const Node& node, bool visible) {
  interface_.focus(node.id, visible);
  if (node.fixed) return;
  constexpr float margin = 2 * space::l;
  const Ui& ui = interface_.ui();
  const float below = node.rect.bottom() + margin + ui.frame.covered_below - (ui.scroll + ui.view.height);
  scroll_by(std::min(std::max(below, 0.0F), node.rect.y - margin - ui.scroll));
}

void SoftControls::follow_frame() {
  const Frame& frame = interface_.frame();
  const Attention& attention = interface_.ui().attention;
  const bool lost = attention.focused != 0 && focused() == nullptr;
  if (const Node* node = frame.find(frame.move_focus_to))
    frame.scroll_to ? interface_.focus(node->id, attention.focus_visible) : give_focus(*node, attention.focus_visible);
  if (lost && frame.move_focus_to == 0) interface_.focus(frame.home_focus, attention.focus_visible);
  scroll_by(0);
}

void SoftControls::scroll_by(float distance) {
  const Ui& ui = interface_.ui();
  interface_.scroll_to(
      std::round(std::clamp(ui.scroll + distance, 0.0F, std::max(ui.frame.height - ui.view.height, 0.0F))));
}

void SoftControls::draw_scroll_bar(Ui& ui) {
  const float shown = ui.view.height / ui.frame.height;
  if (shown >= 1) return;
  const Ui::Fixed fixed(ui);
  const Rect thumb{ui.view.width - scroll_bar_width, ui.scroll * shown, scroll_bar_width, ui.view.height * shown};
  ui.painter().fill(thumb.inset(radius::mark), ui.theme().field_line, radius::mark);
}

}  // namespace uncover::ui
