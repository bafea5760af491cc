#include <algorithm>
#include <cmath>

#include "support/random.hpp"
#include "ui/screens/scratch/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

using app::Foil;

constexpr Colour winning = mark_colour::ring;
/// The ticket leaves room for the bet, the button and the result in the same view, within these.
constexpr float least_side = 240;
constexpr float most_side = 400;

/// Where the cells of a ticket lie.
struct Cells {
  Rect area;
  Size size;

  float side() const { return area.width / static_cast<float>(size.width); }
  Rect square(Cell cell) const {
    return {area.x + side() * static_cast<float>(cell.column), area.y + side() * static_cast<float>(cell.row), side(),
            side()};
  }
  Rect tile(Cell cell) const { return square(cell).inset(side() * 0.03F); }
};

/// Brushed silver with a seam between the cells.
Colour foil_colour(int x, int y, int side) {
  const int band = std::abs((x + y) % 220 - 110);
  const int grain =
      static_cast<int>(uncover::mix(static_cast<std::uint64_t>(y) * 64 + static_cast<std::uint64_t>(x / 6)) % 7);
  const bool seam = x % side == 0 || y % side == 0 || x % side == side - 1 || y % side == side - 1;
  const int across = std::abs(2 * (x % side) - side) + std::abs(2 * (y % side) - side);
  const bool diamond = across < side / 4;
  const auto level = static_cast<std::uint8_t>(166 + band / 3 + grain - (seam ? 26 : 0) + (diamond ? 22 : 0));
  return {level, static_cast<std::uint8_t>(level + 4), static_cast<std::uint8_t>(level + 18), 255};
}

void draw_foil(Ui& ui, Graphics& graphics, const Cells& cells, const Foil& foil) {
  const int width = cells.size.width * foil.side();
  const int height = cells.size.height * foil.side();
  if (!graphics.foil)
    graphics.foil = ui.painter().display().create_texture(Foil::spots_across, Foil::spots_across, /*smooth=*/true);
  if (std::exchange(graphics.foil_revision, foil.revision()) != foil.revision()) {
    Image image(Foil::spots_across, Foil::spots_across);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        Colour& pixel = image.pixels[y * image.width + x];
        pixel = foil_colour(x, y, foil.side());
        // Counting the neighbours softens the edge of a stroke.
        const int here = (foil.has_spot(x, y) ? 1 : 0) + (foil.has_spot(std::max(x - 1, 0), y) ? 1 : 0) +
                         (foil.has_spot(x, std::max(y - 1, 0)) ? 1 : 0);
        pixel.alpha = static_cast<std::uint8_t>(here * 85);
      }
    }
    graphics.foil->update(image);
  }
  ui.painter().picture(*graphics.foil,
                       Point{static_cast<float>(width), static_cast<float>(height)} * (1.0F / Foil::spots_across),
                       cells.area);
}

void draw_wins(Ui& ui, const Cells& cells, const scratch::Evaluation& evaluation) {
  const float radius = cells.side() * 0.12F;
  for (const scratch::Win& win : evaluation.wins) {
    for (const Cell cell : win.cells) {
      ui.painter().fill(cells.tile(cell), ui.theme().warn_soft, radius);
      ui.painter().outline(cells.tile(cell), winning, radius, std::max(1.0F, cells.side() / 28));
    }
  }
  for (const scratch::Win& win : evaluation.wins) {
    for (const scratch::AppliedRule& rule : win.rules) {
      for (const scratch::Area& area : rule.areas) {
        std::vector<Point> points(area.size());
        std::ranges::transform(area, points.begin(), [&](Cell cell) { return cells.square(cell).centre(); });
        ui.painter().polyline(points, winning.faded(0.65F), std::max(2.0F, cells.side() / 11));
      }
    }
  }
}

bool is_winning(const scratch::Evaluation& evaluation, Cell cell) {
  return std::ranges::any_of(evaluation.wins,
                             [&](const scratch::Win& win) { return std::ranges::binary_search(win.cells, cell); });
}

void connect(Ui& ui, Node& node, app::ScratchVisit& visit, const Cells& cells, Cell& cursor) {
  node.on_cell = [&visit](Cell cell, double /*time*/) { visit.reveal(cell); };
  node.on_key = [&visit, &cursor, size = cells.size](const KeyEvent& event) {
    const bool reveals = event.key == ' ' || event.key == key_enter;
    if (reveals) visit.reveal(cursor);
    const Cell next{cursor.row + (event.key == key_down) - (event.key == key_up),
                    cursor.column + (event.key == key_right) - (event.key == key_left)};
    const bool moves = next != cursor;
    if (size.contains(next)) cursor = next;
    return reveals || moves;
  };
  // With no foil left, a finger on the card scrolls the page.
  if (!visit.scratching()) return;
  node.on_pointer = [&ui, &visit, cells, id = node.id](const PointerEvent& event) {
    const bool held = event.touch || ui.attention.drag.node == id;
    const int finger = event.touch ? event.finger : -1;
    if (held && event.phase != PointerEvent::Phase::cancel)
      visit.rub((event.at + Point{0, ui.scroll} - cells.area.origin()) * (1 / cells.side()), finger);
    if (event.phase == PointerEvent::Phase::release || event.phase == PointerEvent::Phase::cancel) visit.lift(finger);
  };
}

}  // namespace

void scratch_ticket(Ui& ui, Graphics& graphics, Column& column, app::ScratchVisit& visit, Cell& cursor) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const std::optional<app::PlayedCard>& played = visit.played();
  const Size size = visit.table() != nullptr ? visit.table()->size : Size{3, 3};
  const float room = std::min(column.width, std::clamp(ui.view.height * 0.41F, least_side, most_side));
  const Rect place = column.take(room, space::m);
  const float side = (room - 2 * radius::control) / static_cast<float>(std::max(size.width, size.height));
  const Cells cells{place.centred(side * static_cast<float>(size.width), side * static_cast<float>(size.height)), size};
  painter.fill(cells.area.inset(-radius::control), theme.accent, radius::card);
  painter.fill(cells.area.inset(-radius::mark), theme.sunken, radius::control);
  if (!size.contains(cursor)) cursor = {};

  for (int index = 0; index < size.cells(); ++index)
    painter.fill(cells.tile(size.cell(index)), theme.surface, side * 0.12F);
  if (!played) {
    ui.add(Role::image, tr("A blank card. Buy one to scratch it."), cells.area);
    for (int index = 0; index < size.cells(); ++index)
      painter.text(cells.tile(size.cell(index)), "?", {std::round(side * 0.4F), true}, theme.field_line, Align::centre);
    return;
  }

  Node& node = ui.add_control(Role::grid, "ticket", tr("Scratch card"), cells.area);
  node.cells = {size, {{}, size}, false, {}, side, cursor};
  connect(ui, node, visit, cells, cursor);
  if (!visit.scratching()) draw_wins(ui, cells, played->evaluation);
  for (int index = 0; index < size.cells(); ++index) {
    const Cell cell = size.cell(index);
    const scratch::Symbol& symbol = played->table.symbols[played->card.symbols[index]];
    draw_symbol(ui, cells.square(cell).inset(side * 0.17F), symbol);
    const bool won = !visit.scratching() && is_winning(played->evaluation, cell);
    node.cells->labels.push_back(visit.foil().is_revealed(cell) ? listed({symbol.name, won ? tr("winning") : ""})
                                                                : tr("covered"));
  }
  if (visit.scratching()) draw_foil(ui, graphics, cells, visit.foil());
  if (ui.focused(node) && ui.attention.focus_visible)
    painter.outline(cells.square(cursor), theme.text, side * 0.12F, 3);
}

}  // namespace uncover::ui
