#include "ui/ui.hpp"

#include <algorithm>
#include <limits>

#include "support/random.hpp"

namespace uncover::ui {
namespace {

Rect enclosing(Rect a, Rect b) {
  if (a.width <= 0) return b;
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x, std::max(a.bottom(), b.bottom()) - corner.y};
}

}  // namespace

void Ui::begin_frame() {
  const int choice = app.settings.get(app::setting::theme);
  theme_ = &theme_for(choice == 0 ? view.dark : choice == 2,
                      view.high_contrast || app.settings.on(app::setting::high_contrast));
  motion_ = !view.reduced_motion && !app.settings.on(app::setting::reduced_motion);
  now_ = app.host.uptime();
  wake_at_ = std::numeric_limits<double>::infinity();
  wake_.stop();
  frame = {};
  ids_.clear();
  unnamed_.clear();
  painter().begin_frame(view.ratio);
  painter().offset = {0, -scroll};
}

void Ui::redraw_in(double milliseconds) {
  if (milliseconds <= 0) return app.host.redraw();
  if (now_ + milliseconds >= wake_at_) return;
  wake_at_ = now_ + milliseconds;
  wake_.start(milliseconds, [this] { app.host.redraw(); });
}

Node& Ui::add(Role role, std::string label, Rect rect, std::string_view key) {
  const NodeId parent = groups_.empty() ? 0 : groups_.back()->id;
  const bool readable = role >= Role::title && !is_control(role);
  if (key.empty() && !readable) key = label;
  // Text is told apart by its place, so that when it changes the mirror updates one element.
  const std::uint64_t name = key.empty() && readable ? ++unnamed_[parent] : crc32(bytes_of(key));
  auto id = static_cast<NodeId>(derive_seed(derive_seed(parent, static_cast<std::uint64_t>(role)), name) >> 34);
  while (id == 0 || !ids_.insert(id).second) ++id;

  if (is_control(role) && !wanted_focus_.empty() && key == wanted_focus_) {
    frame.move_focus_to = id;
    wanted_focus_.clear();
  }
  if (rect.width > 0) {
    for (Node* group : groups_) group->rect = enclosing(group->rect, rect);
  }
  return frame.nodes.emplace_back(id, parent, role, std::move(label), rect, fixed_);
}

Ui::Group::Group(Ui& ui, Role role, std::string label, std::string_view key) : ui_(ui) {
  Node& node = ui.add(role, std::move(label), {}, key);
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
