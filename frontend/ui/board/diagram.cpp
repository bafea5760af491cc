#include "ui/board/diagram.hpp"

namespace uncover::ui {

void draw_diagram(Ui& ui, Rect area, const DiagramRows& rows, const std::function<void(const app::Camera&)>& marks) {
  const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  app::Camera camera;
  camera.show_whole(size);
  camera.set_view(area.moved(ui.painter().offset), ui.view.ratio, /*may_turn=*/false);
  const Ui::Fixed window_coordinates(ui);
  CellRange{{}, size}.for_each([&](Cell cell) {
    const char letter = rows[cell.row][cell.column];
    ui.skin().loose_cell(ui.painter(), camera.cell_rect(cell),
                         letter >= '0' && letter <= '8' ? number_face(letter - '0')
                         : letter == 'F'                ? Face::flag
                         : letter == '*'                ? Face::exploded
                                                        : Face::covered);
  });
  if (marks) marks(camera);
}

}  // namespace uncover::ui
