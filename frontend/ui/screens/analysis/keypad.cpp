#include <algorithm>

#include "app/text/words.hpp"
#include "ui/screens/analysis/analysis_parts.hpp"

namespace uncover::ui {
namespace {

constexpr Shape redo_icon{"M15.5 5 L20 9.5 L15.5 14 M20 9.5 L9.5 9.5 A9.5 14.5 5 270 90 L14 19.5"};

void face_key(Ui& ui, Rect rect, app::AnalysisVisit& visit, Face face) {
  const std::string name = face == Face::covered ? tr("Covered")
                           : face == Face::flag  ? tr("Flag")
                                                 : std::to_string(number_of(face));
  Node& node = ui.add_control(visit.brush() ? Role::toggle : Role::button,
                              "face-" + std::to_string(std::to_underlying(face)), name, rect);
  node.checked = visit.brush() == face;
  node.on_activate = [&visit, face] { visit.press_keypad(face); };
  draw_face_key(ui, node, face, node.checked);
}

}  // namespace

void draw_face_key(Ui& ui, const Node& node, Face face, bool chosen) {
  const Theme& theme = ui.theme();
  draw_ground(ui, node, chosen ? theme.accent : theme.surface, radius::control);
  if (!chosen) ui.painter().outline(node.rect, mix(theme.line, theme.field_line, 0.3F), radius::control);
  const float side = control_height - space::m;
  sample_cell(ui, node.rect.centred(side, side), face);
}

void sample_cell(Ui& ui, Rect square, Face face) {
  ui.painter().fill(square, ui.theme().board, radius::mark);
  ui.skin().loose_cell(ui.painter(), square, face);
  if (face == Face::zero) ui.painter().text(square, "0", {square.height / 2, true}, ui.theme().muted, Align::centre);
}

void keypad(Ui& ui, Column& column, app::AnalysisVisit& visit) {
  constexpr int keys = 14;
  const Ui::Group group(ui, Role::region, "keypad", tr("Keypad"));
  const bool one_line = column.width >= keys * (control_height + space::xs);
  Flow flow(column, control_height - space::xs, one_line ? keys : keys / 2, space::xs);
  const auto next = [&] { return flow.next(control_height, space::xs); };
  for (int number = 0; number <= number_of(Face::eight); ++number) face_key(ui, next(), visit, number_face(number));
  face_key(ui, next(), visit, Face::flag);
  face_key(ui, next(), visit, Face::covered);
  Button paint = icon_button("paint", tr("Paint"), [&visit] { visit.toggle_brush(); }, icon::pencil);
  paint.pressed = visit.brush().has_value();
  button(ui, next(), paint);
  button(ui, next(),
         icon_button("undo", tr("Undo"), [&visit] { visit.undo(); }, icon::undo, !visit.editor().can_undo()));
  button(ui, next(),
         icon_button("redo", tr("Redo"), [&visit] { visit.redo(); }, redo_icon, !visit.editor().can_redo()));
  column.y += space::s;
}

}  // namespace uncover::ui
