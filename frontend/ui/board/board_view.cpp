#include "ui/board/board_view.hpp"

#include <algorithm>

#include "app/text/words.hpp"
#include "ui/board/overview.hpp"

namespace uncover::ui {
namespace {

using app::BoardSurface;
using app::Camera;

CellRange cells_to_mirror(const BoardSurface& surface) {
  constexpr int most_cells = 512;
  constexpr int side = 15;
  const CellRange visible = surface.camera.visible();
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
  const CellRange range = cells_to_mirror(surface);
  GridCells cells{camera.board(),     range,
                  camera.turned(),    camera.cell_rect(range.first).origin() - camera.view().origin(),
                  camera.cell_size(), surface.input.cursor()};
  std::map<Face, std::string> names;
  range.for_each([&](Cell cell) {
    std::string& name = names[surface.face(cell)];
    if (name.empty()) name = app::face_text(surface.face(cell));
    const auto chance = odds != nullptr ? chance_of_mine(surface, *odds, cell) : std::nullopt;
    cells.labels.push_back(listed({name, cell == surface.marked_start() ? tr("start here") : "",
                                   chance ? tr("{chance} mine", {{"chance", app::percent_text(*chance)}}) : ""}));
  });
  return cells;
}

void draw_input(Ui& ui, const BoardSurface& surface, const Node& node) {
  const Camera& camera = surface.camera;
  if (const auto start = surface.marked_start()) badge_cell(ui, camera, *start, Tone::good, icon::target);
  const auto hovered = surface.input.hovered();
  if (hovered && surface.takes_moves() && camera.playable() && surface.face(*hovered) == Face::covered)
    fill_cell(ui, camera, *hovered, mark_colour::light_ink.faded(0.22F));
  for (const Cell cell : surface.input.pressed())
    ui.skin().pressed_cell(ui.painter(), camera.cell_rect(cell), camera.scale().pixels);
  if (!ui.focused(node) || !(surface.input.cursor_in_use() || ui.attention.focus_visible)) return;

  const Rect cursor = camera.cell_rect(surface.input.cursor());
  const float side = std::max(cursor.width, space::m);
  const float round = tile_of(ui, camera, surface.input.cursor()).radius;
  ui.painter().outline(cursor.centred(side, side).inset(-2), ui.theme().text, round + 3, 3);
  ui.painter().outline(cursor.centred(side, side).inset(1), ui.theme().surface, round, 1);
}

void connect(Node& node, BoardSurface& surface, bool fills_screen) {
  app::BoardInput& input = surface.input;
  // A board that is only looked at, and all in view, lets a finger scroll the page.
  if (surface.takes_moves() || surface.camera.overflows() || !surface.camera.playable() || fills_screen)
    node.on_pointer = [&input](const PointerEvent& event) { input.pointer(event); };
  node.on_wheel = [&input](const WheelEvent& event) { return input.wheel(event); };
  node.on_key = [&input](const KeyEvent& event) { return input.key(event); };
  node.on_cell = [&input](Cell cell, double time) { input.tap(cell, time); };
}

}  // namespace

void aim_camera(Ui& ui, Camera& camera, Rect rect, bool fills_screen) {
  camera.set_view(rect.inset(ui.skin().frame_width()).moved(ui.painter().offset), ui.view.ratio,
                  fills_screen && turns_boards(ui));
}

NodeId board_view(Ui& ui, Graphics& graphics, Rect rect, BoardSurface& surface, const BoardOptions& options) {
  const float frame_width = ui.skin().frame_width();
  const Rect inner = rect.inset(frame_width);
  Camera& camera = surface.camera;
  aim_camera(ui, camera, rect, options.fills_screen);
  const Analysis* odds = options.coach != nullptr && options.coach->odds() ? &*options.coach->odds() : options.odds;
  Node& node = options.picture ? ui.add(Role::image, options.label, inner)
                               : ui.add_control(Role::grid, "board", options.label, inner);
  if (!options.picture) {
    node.cells = describe_cells(surface, odds);
    connect(node, surface, options.fills_screen);
    if (options.adapt) options.adapt(node);
  }

  const Ui::Fixed window_coordinates(ui);
  Painter& painter = ui.painter();
  ui.skin().frame(painter, camera.board_rect(), camera.cell_size());
  BoardTiles& tiles = options.tiles != nullptr ? *options.tiles : graphics.board;
  const std::vector<Cell> uncovered = tiles.draw(painter, ui.skin(), surface, camera);
  if (options.picture) return node.id;

  painter.push_clip(camera.view().inset(camera.overflows() ? 0 : -frame_width));
  if (odds != nullptr) mark_odds(ui, surface, *odds);
  draw_trail(ui, camera, options.trail);
  if (options.marks) options.marks(uncovered);
  if (options.coach != nullptr) mark_hint(ui, surface, *options.coach);
  draw_input(ui, surface, node);
  painter.pop_clip();
  draw_overview(ui, graphics.overview, surface, options.trail);
  return node.id;
}

std::string how_to(const Ui& ui, Action action, const app::InputOptions& input) {
  // By Device, and then by Action.
  constexpr std::array<std::array<const char*, 3>, 3> tips{{
      {tr_later("Click any cell to open it."), tr_later("Right-click a mine to flag it."),
       tr_later("Number all flagged? Click it to open the rest.")},
      {tr_later("Tap any cell to open it."), tr_later("Press and hold a mine to flag it."),
       tr_later("Number all flagged? Tap it to open the rest.")},
      {tr_later("Arrows move, and Space opens a cell."), tr_later("Press F on a mine to flag it."),
       tr_later("Number all flagged? Space opens the rest.")},
  }};
  const Device device = ui.attention.device.value_or(ui.compact() ? Device::touch : Device::mouse);
  if (device == Device::mouse && action == Action::chord && !input.left_click_chords)
    return tr("Number all flagged? Both buttons open the rest.");
  return tr(tips[std::to_underlying(device)][std::to_underlying(action)]);
}

Choice mode_choice(const app::InputOptions& input, std::function<void(bool)> set) {
  return {"mode",
          tr("A tap or click"),
          {tr_in("verb", "Dig"), tr_in("verb", "Flag")},
          input.flag_mode ? 1 : 0,
          [set = std::move(set)](int chosen) { set(chosen == 1); }};
}

Buttons zoom_buttons(Camera& camera) {
  constexpr double step = 1.6;
  return {icon_button(
              "zoom-out", tr("Zoom out"), [&camera] { camera.zoom(1 / step, camera.view().centre()); }, icon::minus),
          icon_button(
              "fit", tr("Show the whole board"), [&camera] { camera.fit(); }, icon::fit),
          icon_button("zoom-in", tr("Zoom in"), [&camera] { camera.zoom(step, camera.view().centre()); }, icon::plus)};
}

}  // namespace uncover::ui
