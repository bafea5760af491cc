// The screenshot that a position was read from, and the cells that it leaves in doubt.
#include <algorithm>
#include <cstring>
#include <ranges>

#include "app/text/words.hpp"
#include "ui/screens/analysis/analysis_parts.hpp"

namespace uncover::ui {
namespace {

Rect square_in(Rect picture, Size size, Cell cell) {
  const float width = picture.width / static_cast<float>(size.width);
  const float height = picture.height / static_cast<float>(size.height);
  return {picture.x + width * static_cast<float>(cell.column), picture.y + height * static_cast<float>(cell.row), width,
          height};
}

void draw_one_cell(Ui& ui, const Texture& texture, Size size, Cell cell, Rect square) {
  ui.painter().push_clip(square);
  ui.painter().picture(
      texture, {1, 1},
      {square.x - square.width * static_cast<float>(cell.column),
       square.y - square.height * static_cast<float>(cell.row), square.width * static_cast<float>(size.width),
       square.height * static_cast<float>(size.height)});
  ui.painter().pop_clip();
}

void doubt_line(Ui& ui, const Texture& texture, Column& column, app::AnalysisVisit& visit, DoubtfulCell doubt) {
  const std::string place = app::cell_text(doubt.cell);
  const Size size = visit.position().spec.size;
  const Ui::Group group(ui, Role::item, std::to_string(size.index(doubt.cell)));
  Rect line = column.take(control_height, space::s);
  draw_one_cell(ui, texture, size, doubt.cell, line.cut_left(control_height, space::m));
  Rect keys = line.cut_right(2 * control_height + space::xs, space::s);
  label(ui, line, place, font::compact, ui.theme().text);
  for (const Face face : {visit.face(doubt.cell), doubt.other}) {
    const bool is_read = face == visit.face(doubt.cell);
    const std::string name = tr(is_read ? tr_later("Keep {cell}: {face}") : tr_later("Change {cell}: {face}"),
                                {{"cell", place}, {"face", app::face_text(face)}});
    Node& node =
        ui.add_control(Role::button, is_read ? "keep" : "change", name, keys.cut_left(control_height, space::xs));
    node.on_activate = [&visit, cell = doubt.cell, face] { visit.settle(cell, face); };
    draw_face_key(ui, node, face, is_read);
  }
}

}  // namespace

void upload_screenshot(Ui& ui, Graphics& graphics, const Pixels& pixels) {
  Image image(pixels.width, pixels.height);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels.rgba.data(), pixels.rgba.size());
  graphics.screenshot = ui.painter().display().create_texture(image.width, image.height, /*smooth=*/true);
  graphics.screenshot->update(image);
}

void mark_doubt(Ui& ui, Rect square) {
  ui.painter().outline(square.inset(-3), mark_colour::dark_ink, radius::mark + 2, 4);
  ui.painter().outline(square.inset(-2), mark_colour::attention, radius::mark + 1, 2);
}

void screenshot_view(Ui& ui, const Texture& texture, Rect room, const app::AnalysisVisit& visit) {
  const Size size = visit.position().spec.size;
  const float cell = std::min({room.width / static_cast<float>(size.width),
                               room.height / static_cast<float>(size.height), visit.camera.largest_fitted()});
  const Rect rect = room.centred(cell * static_cast<float>(size.width), cell * static_cast<float>(size.height));
  ui.add(Role::image, tr("The screenshot"), rect);
  ui.painter().picture(texture, {1, 1}, rect);
  for (const DoubtfulCell& doubt : visit.screenshot()->doubtful) mark_doubt(ui, square_in(rect, size, doubt.cell));
  ui.painter().outline(square_in(rect, size, visit.input.cursor()).inset(-1), mark_colour::dark_ink, radius::mark, 2);
}

void screenshot_card(Ui& ui, const Texture& texture, Column& column, app::AnalysisVisit& visit) {
  constexpr int most_listed = 5;
  const std::vector<DoubtfulCell>& doubtful = visit.screenshot()->doubtful;
  const Button close{"close-screenshot", tr("Hide the screenshot"), [&visit] { visit.close_screenshot(); },
                     icon::close};
  if (doubtful.empty()) {
    button_rows(ui, column, {close});
    column.y += space::xs;
    return;
  }
  Card card(ui, column, "doubts", tr_n("{count} cell is in doubt", "{count} cells are in doubt", std::ssize(doubtful)));
  small_print(ui, card.inside, tr("Press what the screenshot shows."));
  card.inside.y += space::xs;
  {
    const Ui::Group list(ui, Role::list, "cells", tr("Cells in doubt"));
    for (const DoubtfulCell& doubt : doubtful | std::views::take(most_listed))
      doubt_line(ui, texture, card.inside, visit, doubt);
  }
  button_rows(ui, card.inside, {close});
}

}  // namespace uncover::ui
