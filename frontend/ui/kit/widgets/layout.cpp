#include "ui/kit/widgets/layout.hpp"

#include <algorithm>

#include "ui/kit/widgets/prose.hpp"

namespace uncover::ui {
namespace {

float card_padding(const Ui& ui) { return ui.compact() ? space::l : space::xl; }

}  // namespace

Column centred_column(const Ui& ui, float top, float most_width) {
  const float width = std::min(ui.view.width - 2 * (ui.compact() ? space::m : space::xl), most_width);
  return {(ui.view.width - width) / 2, top, width};
}

Flow::Flow(Column& column, float least_width, int most_across, float gap)
    : column_(column),
      across_(std::clamp(static_cast<int>((column.width + gap) / (least_width + gap)), 1, most_across)),
      gap_(gap) {}

Rect Flow::next(float height, float gap_below) {
  if (taken_ % across_ == 0) row_ = column_.take(height, gap_below);
  return row_.part(taken_++ % across_, across_, gap_);
}

TwoColumns::TwoColumns(const Ui& ui, Column& whole, std::optional<float> left_width)
    : whole_(whole), left_(whole), right_(whole), side_by_side_(ui.size_class() == SizeClass::wide) {
  left_.width = left_width.value_or((whole.width - space::l) / 2);
  right_.x += left_.width + space::l;
  right_.width -= left_.width + space::l;
}

TwoColumns::~TwoColumns() { whole_.y = std::max({whole_.y, left_.y, right_.y}); }

Card::Card(Ui& ui, Column& column)
    : inside{column.x + card_padding(ui), column.y + card_padding(ui), column.width - 2 * card_padding(ui)},
      ui_(ui),
      column_(column) {}

Card::Card(Ui& ui, Column& column, std::string_view id, const std::string& title, Role role) : Card(ui, column) {
  group_.emplace(ui, role, id, title);
  inside.y -= space::xs;
  heading(ui, inside, title);
}

Card::~Card() {
  // Whatever came last left a gap below itself.
  const Rect rect = column_.take(inside.y - column_.y + card_padding(ui_) - space::s, space::l);
  Painter& painter = ui_.painter();
  painter.use_layer(Painter::Layer::page);
  painter.shadow(rect, ui_.theme().shadow, radius::card);
  painter.use_layer(Painter::Layer::cards);
  painter.fill(rect, ui_.theme().surface, radius::card);
  painter.outline(rect, ui_.theme().line, radius::card);
  painter.use_layer(Painter::Layer::content);
}

}  // namespace uncover::ui
