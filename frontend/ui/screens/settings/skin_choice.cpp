#include "ui/screens/settings/skin_choice.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "ui/kit/widgets/buttons.hpp"

namespace uncover::ui {
namespace {

constexpr int sample_side = 3;

void draw_sample(Painter& painter, const Skin& skin, Rect cells) {
  constexpr std::array faces{Face::zero,    number_face(1), Face::covered, number_face(1), number_face(2),
                             Face::covered, Face::flag,     Face::covered, Face::covered};
  const float side = cells.width / sample_side;
  skin.frame(painter, cells, side);
  painter.fill(cells, skin.theme.board);
  for (int index = 0; const Face face : faces) {
    const Cell cell = Size{sample_side, sample_side}.cell(index++);
    skin.loose_cell(painter, {cells.x + side * cell.column, cells.y + side * cell.row, side, side}, face);
  }
}

}  // namespace

void skin_choice(Ui& ui, Column& column, const std::function<void(int)>& choose) {
  constexpr float largest_cell = 32;
  const std::array names{tr_in("skin", "Rounded"), tr_in("skin", "Classic"), tr_in("skin", "Ceramic")};
  const int count = static_cast<int>(names.size());
  const float room = column.part(0, count, space::s).width - 2 * space::l;
  const float sample = sample_side * std::min(std::floor(room / sample_side), largest_cell);
  const Rect row = column.take(sample + 2 * space::l + font::label.line_height() + space::s, space::m);

  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const Ui::Group group(ui, Role::radio_group, "skin", tr("Skin"));
  for (int index = 0; index < count; ++index) {
    const auto kind = static_cast<SkinKind>(index);
    Rect rect = row.part(index, count, space::s);
    Node& node = ui.add_control(Role::radio, std::to_string(index), names[index], rect);
    node.checked = kind == ui.view.skin;
    node.on_activate = [choose, index] { choose(index); };
    draw_ground(ui, node, node.checked ? theme.accent_soft : Colour{}, radius::box);
    painter.outline(rect, node.checked ? theme.accent_text : theme.line, radius::box, node.checked ? 3 : 1);
    draw_sample(painter, skin_for(kind, ui.view.dark, ui.view.high_contrast),
                rect.cut_top(sample + 2 * space::l).centred(sample, sample));
    painter.fitted_text(rect.cut_top(font::label.line_height()).inset(space::xs, 0), names[index], font::label,
                        node.checked ? theme.accent_text : theme.text, Align::centre);
  }
}

}  // namespace uncover::ui
