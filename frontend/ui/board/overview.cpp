#include "ui/board/overview.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace uncover::ui {
namespace {

using app::Camera;

constexpr float margin = space::m;
constexpr float dot = 5;
constexpr float largest_map = 168;
/// Around what is marked on the map, which may be light or dark there.
constexpr Colour edge = mark_colour::dark_ink;

/// The latest move under each dot's worth of the picture, latest first.
std::vector<Cell> trail_of(const Camera& camera, std::span<const Event> log) {
  // So that a frame costs no more as a game grows long.
  constexpr std::size_t most_events = 1000;
  if (camera.scale().cells == 1) return {};
  const int cells_a_dot = static_cast<int>(dot / camera.cell_size()) + 1;
  std::set<Cell> dots;
  std::vector<Cell> trail;
  for (const Event& event : log.last(std::min(log.size(), most_events)) | std::views::reverse) {
    const Cell under{event.cell.row / cells_a_dot, event.cell.column / cells_a_dot};
    if (is_move(event.action) && dots.insert(under).second) trail.push_back(event.cell);
  }
  return trail;
}

/// A point of the map stands for many cells, so one near a mark means the move there.
std::optional<Cell> cell_meant(const Camera& map, const std::vector<Cell>& trail, Point at) {
  constexpr float reach = space::s;
  const auto distance = [&](Cell cell) { return (map.cell_rect(cell).centre() - at).length(); };
  const auto nearest = std::ranges::min_element(trail, {}, distance);
  if (nearest != trail.end() && distance(*nearest) <= reach) return *nearest;
  const Rect drawn = map.board_rect();
  return map.cell_at(
      {std::clamp(at.x, drawn.x, drawn.right() - 0.01F), std::clamp(at.y, drawn.y, drawn.bottom() - 0.01F)});
}

bool needs_overview(const Camera& camera) {
  // A board of the standard sizes is never far out of view, and the map would only hide its cells.
  return camera.overflows() && camera.board().cells() > 2 * expert.size.cells() &&
         camera.visible().size.cells() < camera.board().cells() * 0.6;
}

}  // namespace

void draw_trail(Ui& ui, const Camera& camera, std::span<const Event> log) {
  for (const Cell cell : trail_of(camera, log)) {
    const Rect mark = camera.cell_rect(cell).centred(dot, dot);
    ui.painter().fill(mark.inset(-1), edge, dot / 2 + 1);
    ui.painter().fill(mark, ui.theme().flag, dot / 2);
  }
}

void draw_overview(Ui& ui, BoardTiles& tiles, app::BoardSurface& surface, std::span<const Event> log) {
  Camera& camera = surface.camera;
  if (!needs_overview(camera)) return camera.set_corner_room(0);
  const Rect view = camera.view();
  const float side = std::min({view.width / 4, view.height / 3, largest_map});
  camera.set_corner_room(std::max(side, control_height) + 2 * margin);
  Camera map;
  map.show_whole(camera.board());
  map.set_view({view.right() - side - margin, view.y + margin, side, side}, ui.view.ratio, camera.turned());
  const Rect drawn = map.board_rect();
  const Rect rect = drawn.centred(std::max(drawn.width, control_height), std::max(drawn.height, control_height));
  const bool hides_cursor = rect.inset(-margin).contains(camera.cell_rect(surface.input.cursor()).centre());
  if (hides_cursor && surface.input.cursor_in_use()) return;

  Painter& painter = ui.painter();
  painter.fill(rect.inset(-space::xs), ui.theme().surface, 6);
  painter.outline(rect.inset(-space::xs), ui.theme().field_line, 6);
  tiles.draw(painter, ui.skin(), surface, map);
  draw_trail(ui, map, log);
  const CellRange seen = camera.visible();
  const Point from = map.cell_rect(seen.first).origin();
  const Point to = map.cell_rect({seen.first.row + seen.size.height, seen.first.column + seen.size.width}).origin();
  const Rect window{from.x, from.y, to.x - from.x, to.y - from.y};
  const Rect frame = window.centred(std::max(window.width, space::m), std::max(window.height, space::m));
  painter.outline(frame.inset(-1), edge, 3, 4);
  painter.outline(frame, ui.theme().flag, 2, 2);

  ui.add(Role::image, tr("Overview map"), rect).on_pointer = [&ui, &camera, map,
                                                              trail = trail_of(map, log)](const PointerEvent& event) {
    const bool held = ui.attention.drag.node != 0 && ui.attention.drag.node == ui.attention.hovered;
    const auto cell = cell_meant(map, trail, event.at);
    if (!held || !cell || event.phase == PointerEvent::Phase::cancel) return;
    camera.centre_on(*cell);
    ui.redraw();
  };
}

}  // namespace uncover::ui
