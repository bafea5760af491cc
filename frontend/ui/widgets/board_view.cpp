#include "ui/widgets/board_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/play/words.hpp"
#include "ui/widgets/overview.hpp"

namespace uncover::ui {
namespace {

using app::BoardSurface;
using app::Camera;

constexpr float frame_width = 4;

template <typename Visit>
void for_each_cell(app::CellRange range, Visit visit) {
  for (int row = 0; row < range.size.height; ++row) {
    for (int column = 0; column < range.size.width; ++column)
      visit(Cell{range.first.row + row, range.first.column + column});
  }
}

/// Empty where the odds are not known.
std::optional<double> chance_of_mine(const Analysis& odds, Size size, Cell cell) {
  if (odds.exact) return odds.probabilities[size.index(cell)];
  if (std::ranges::binary_search(odds.safe, cell)) return 0;
  return std::ranges::binary_search(odds.mines, cell) ? std::optional(1.0) : std::nullopt;
}

app::CellRange cells_to_mirror(const BoardSurface& surface) {
  constexpr int most_cells = 512;
  constexpr int side = 15;
  const app::CellRange visible = surface.camera.visible();
  if (visible.size.cells() <= most_cells) return visible;
  const Size size{std::min(visible.size.width, side), std::min(visible.size.height, side)};
  const Cell cursor = surface.input.cursor();
  const auto near = [](int centre, int length, int first, int available) {
    return std::clamp(centre - length / 2, first, first + available - length);
  };
  return {{near(cursor.row, size.height, visible.first.row, visible.size.height),
           near(cursor.column, size.width, visible.first.column, visible.size.width)},
          size};
}

GridCells describe_cells(const BoardSurface& surface, const Analysis* odds) {
  const Camera& camera = surface.camera;
  const app::CellRange range = cells_to_mirror(surface);
  GridCells cells{camera.board(),     range,
                  camera.turned(),    camera.cell_rect(range.first).origin() - camera.view().origin(),
                  camera.cell_size(), surface.input.cursor()};
  for_each_cell(range, [&](Cell cell) {
    const Face face = surface.face(cell);
    std::string& label = cells.labels.emplace_back(app::face_text(face));
    if (cell == surface.marked_start()) label += ", start here";
    const auto chance =
        odds != nullptr && !is_number(face) ? chance_of_mine(*odds, camera.board(), cell) : std::nullopt;
    if (chance) label += fmt::format(", {} mine", app::percent_text(*chance));
  });
  return cells;
}

void draw_odds(Ui& ui, const BoardSurface& surface, const Analysis& odds) {
  const Camera& camera = surface.camera;
  if (!camera.playable()) return;
  const float side = camera.cell_size();
  // Fixed colours, dark enough for white figures in every theme.
  constexpr Colour safe = rgb(0x0B8049);
  constexpr Colour unlikely = rgb(0x4450C8);
  constexpr Colour likely = rgb(0x96357F);
  constexpr Colour certain = rgb(0xC42433);
  for_each_cell(camera.visible(), [&](Cell cell) {
    const Face face = surface.face(cell);
    const auto chance = is_number(face) ? std::nullopt : chance_of_mine(odds, camera.board(), cell);
    if (!chance || (face == Face::flag && *chance == 1)) return;
    const Rect tile = tile_rect(camera, cell);
    const Colour ground = *chance == 0   ? safe
                          : *chance == 1 ? certain
                                         : mix(unlikely, likely, std::min(1.0F, static_cast<float>(*chance) * 1.6F));
    // The cells that touch no number all have one chance, and stay plain so that the others stand out.
    bool plain = face == Face::covered && *chance > 0 && *chance < 1;
    camera.board().for_each_neighbour(cell, [&](Cell other) { plain = plain && !is_number(surface.face(other)); });
    if (!plain) ui.painter().fill(tile, ground, side < 20 ? 0 : tile_radius(camera));
    if (face == Face::flag) ui.painter().outline(tile, ui.theme().flag, tile_radius(camera), 2);
    // Three digits do not fit, and colour alone would not tell safe from a mine.
    if (side < 34 && (*chance == 0 || *chance == 1)) {
      return ui.painter().shape(tile.inset(tile.width * 0.1F), *chance == 0 ? icon::tick : icon::mine, rgb(0xFFFFFF));
    }
    if (side < 12) return;
    std::string text = app::percent_text(*chance);
    if (side < 34) text.pop_back();
    const float size = side < 34 ? side * (text.size() > 2 ? 0.42F : side < 22 ? 0.62F : 0.52F) : side * 0.29F;
    ui.painter().text(tile.inset(-4, 0), text, {size, !plain}, plain ? ui.theme().pole : rgb(0xFFFFFF), Align::centre);
  });
}

void draw_input(Ui& ui, const BoardSurface& surface, const Node& node) {
  const Camera& camera = surface.camera;
  const Theme& theme = ui.theme();
  if (const auto start = surface.marked_start()) badge_cell(ui, camera, *start, Tone::good, icon::target);
  const auto hovered = surface.input.hovered();
  if (hovered && surface.takes_moves() && camera.playable() && surface.face(*hovered) == Face::covered) {
    ui.painter().fill(tile_rect(camera, *hovered), rgb(0xFFFFFF).faded(0.22F), tile_radius(camera));
  }
  for (const Cell cell : surface.input.pressed()) {
    ui.painter().fill(camera.cell_rect(cell), theme.board);
    ui.painter().fill(tile_rect(camera, cell), mix(theme.open, theme.cover, 0.3F), tile_radius(camera));
  }
  if (ui.focused(node) && (surface.input.cursor_in_use() || ui.attention.focus_visible)) {
    const Rect cursor = camera.cell_rect(surface.input.cursor());
    const Rect ring = cursor.centred(std::max(cursor.width, 10.0F), std::max(cursor.width, 10.0F));
    ui.painter().outline(ring.inset(-2), theme.text, tile_radius(camera) + 3, 3);
    ui.painter().outline(ring.inset(1), theme.surface, tile_radius(camera), 1);
  }
}

void connect(Ui& ui, Node& node, BoardSurface& surface, bool fills_screen) {
  app::BoardInput& input = surface.input;
  // A board that is only looked at, and all in view, lets a finger scroll the page.
  if (surface.takes_moves() || surface.camera.overflows() || !surface.camera.playable() || fills_screen) {
    node.on_pointer = [&input](const app::PointerEvent& event) { input.pointer(event); };
  }
  node.on_wheel = [&input](const app::WheelEvent& event) { return input.wheel(event); };
  node.on_key = [&input](const app::KeyEvent& event) { return input.key(event); };
  node.on_cell = [&ui, &input](Cell cell) { input.tap(cell, ui.app.host.uptime()); };
}

}  // namespace

NodeId board_view(Ui& ui, Rect rect, BoardSurface& surface, const BoardOptions& options) {
  const Rect inner = rect.inset(frame_width);
  Camera& camera = surface.camera;
  if (options.fills_screen)
    camera.set_largest_fitted(static_cast<float>(ui.app.settings.get(app::setting::largest_cell)));
  camera.set_view(inner.moved(ui.painter().offset), ui.view.ratio,
                  options.fills_screen && ui.narrow() && ui.view.height > ui.view.width);
  camera.set_close_up(options.subject);
  Node& node = ui.add(options.picture ? Role::image : Role::grid, options.label, inner);
  if (!options.picture) {
    node.cells = describe_cells(surface, options.odds);
    connect(ui, node, surface, options.fills_screen);
  }

  const Ui::Fixed window_coordinates(ui);
  Painter& painter = ui.painter();
  painter.fill(camera.board_rect().inset(-frame_width), ui.theme().board,
               std::min(tile_radius(camera) + frame_width, 10.0F));
  const std::vector<Cell> uncovered = ui.graphics->board.draw(painter, ui.theme(), surface, camera);
  if (options.picture) return node.id;

  painter.push_clip(camera.view().inset(camera.overflows() ? 0 : -frame_width));
  if (options.odds != nullptr) draw_odds(ui, surface, *options.odds);
  draw_trail(ui, camera, options.trail);
  if (options.marks) options.marks(uncovered);
  draw_input(ui, surface, node);
  painter.pop_clip();
  draw_overview(ui, surface, options.trail);
  return node.id;
}

std::vector<Action> zoom_actions(Camera& camera) {
  constexpr double step = 1.6;
  return {
      {.label = "Zoom out",
       .handler = [&camera] { camera.zoom(1 / step, camera.view().centre()); },
       .icon = icon::minus,
       .icon_only = true},
      {.label = "Show the whole board", .handler = [&camera] { camera.fit(); }, .icon = icon::fit, .icon_only = true},
      {.label = "Zoom in",
       .handler = [&camera] { camera.zoom(step, camera.view().centre()); },
       .icon = icon::plus,
       .icon_only = true},
  };
}

}  // namespace uncover::ui
