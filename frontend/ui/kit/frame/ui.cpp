#include "ui/kit/frame/ui.hpp"

#include <algorithm>

#include "support/random.hpp"

namespace uncover::ui {
namespace {

Rect enclosing(Rect a, Rect b) {
  if (a.width <= 0) return b;
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x, std::max(a.bottom(), b.bottom()) - corner.y};
}

}  // namespace

void Ui::begin_frame(Painter& painter, double now) {
  painter_ = &painter;
  now_ = now;
  std::erase_if(text_scroll, [this](const auto& entry) { return frame.find(entry.first) == nullptr; });
  frame = {};
  groups_.clear();
  fixed_ = false;
  ids_.clear();
  texts_in_group_.clear();
  painter.begin_frame(view.ratio);
  painter.offset = {0, -scroll};
}

void Ui::redraw_in(double milliseconds) {
  frame.redraw_at = std::min(frame.redraw_at.value_or(now_ + milliseconds), now_ + milliseconds);
}

Node& Ui::add(Role role, std::string label, Rect rect) {
  return add_node(role, ++texts_in_group_[groups_.empty() ? 0 : groups_.back()->id], std::move(label), rect);
}

Node& Ui::add_control(Role role, std::string_view id, std::string label, Rect rect) {
  Node& node = add_node(role, crc32(bytes_of(id)), std::move(label), rect);
  if (!wanted_focus_.empty() && id == wanted_focus_) {
    frame.move_focus_to = node.id;
    wanted_focus_.clear();
  }
  return node;
}

Node& Ui::add_node(Role role, std::uint64_t name, std::string label, Rect rect) {
  const NodeId parent = groups_.empty() ? 0 : groups_.back()->id;
  auto id = static_cast<NodeId>(derive_seed(derive_seed(parent, static_cast<std::uint64_t>(role)), name) >> 34);
  while (id == 0 || !ids_.insert(id).second) ++id;
  if (rect.width > 0) {
    for (Node* group : groups_) group->rect = enclosing(group->rect, rect);
  }
  return frame.nodes.emplace_back(id, parent, role, std::move(label), rect, fixed_);
}

Ui::Group::Group(Ui& ui, Role role, std::string_view id, std::string label) : ui_(ui) {
  Node& node = ui.add_node(role, crc32(bytes_of(id)), std::move(label), {});
  ui.groups_.push_back(&node);
}

Ui::Fixed::Fixed(Ui& ui) : ui_(ui), was_fixed_(std::exchange(ui.fixed_, true)) { ui.painter().offset = {}; }

Ui::Fixed::~Fixed() {
  ui_.fixed_ = was_fixed_;
  ui_.painter().offset = {0, was_fixed_ ? 0 : -ui_.scroll};
}

void Ui::draw_focus_ring(const Node& node, float radius) {
  if (focused(node) && attention.focus_visible) painter().outline(node.rect.inset(-3), theme().text, radius + 3, 2);
}

}  // namespace uncover::ui
