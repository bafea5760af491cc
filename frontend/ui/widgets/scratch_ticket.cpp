#include <algorithm>
#include <cmath>

#include "support/random.hpp"
#include "ui/widgets/scratch_widgets.hpp"

namespace uncover::ui {
namespace {

using app::Foil;

constexpr Colour winning = rgb(0xF29D00);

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

void draw_foil(Ui& ui, const Cells& cells, const Foil& foil) {
  Graphics& graphics = *ui.graphics;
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

void connect(Ui& ui, Node& node, const Cells& cells, Cell& cursor) {
  app::ScratchGame& game = ui.app.scratch;
  node.on_cell = [&game](Cell cell) { game.reveal(cell); };
  node.on_key = [&game, &cursor, size = cells.size](const app::KeyEvent& event) {
    const bool reveals = event.key == ' ' || event.key == app::key_enter;
    if (reveals) game.reveal(cursor);
    const Cell next{cursor.row + (event.key == app::key_down) - (event.key == app::key_up),
                    cursor.column + (event.key == app::key_right) - (event.key == app::key_left)};
    const bool moves = next != cursor;
    if (size.contains(next)) cursor = next;
    return reveals || moves;
  };
  // With no foil left, a finger on the card scrolls the page.
  if (!game.scratching()) return;
  node.on_pointer = [&ui, &game, cells, id = node.id](const app::PointerEvent& event) {
    if (ui.attention.pressed != id) return game.lift();
    if (event.phase == app::PointerEvent::Phase::press) game.lift();
    game.rub((event.at + Point{0, ui.scroll} - cells.area.origin()) * (1 / cells.side()));
  };
}

}  // namespace

void scratch_ticket(Ui& ui, Column& column, Cell& cursor) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const app::ScratchGame& game = ui.app.scratch;
  const std::optional<app::PlayedCard>& played = game.played();
  const Size size = played ? played->table.size : game.table() ? game.table()->size : Size{3, 3};
  // Leaves room for the bet, the button and the result in the same view.
  const float room = std::min(column.width, std::clamp(ui.view.height - (ui.narrow() ? 380 : 470), 240.0F, 400.0F));
  const Rect place = column.take(room, 12);
  const float side = (room - 20) / static_cast<float>(std::max(size.width, size.height));
  const Cells cells{place.centred(side * static_cast<float>(size.width), side * static_cast<float>(size.height)), size};
  painter.fill(cells.area.inset(-10), theme.accent, 16);
  painter.fill(cells.area.inset(-3), theme.sunken, 9);
  if (!size.contains(cursor)) cursor = {};

  for (int index = 0; index < size.cells(); ++index)
    painter.fill(cells.tile(size.cell(index)), theme.surface, side * 0.12F);
  if (!played) {
    ui.add(Role::image, "A blank card. Buy one to scratch it.", cells.area);
    for (int index = 0; index < size.cells(); ++index)
      painter.text(cells.tile(size.cell(index)), "?", {std::round(side * 0.4F), true}, theme.field_line, Align::centre);
    return;
  }

  Node& node = ui.add(Role::grid, "Scratch card", cells.area);
  node.cells = {size, {{}, size}, false, {}, side, cursor};
  connect(ui, node, cells, cursor);
  if (!game.scratching()) draw_wins(ui, cells, played->evaluation);
  for (int index = 0; index < size.cells(); ++index) {
    const Cell cell = size.cell(index);
    const scratch::Symbol& symbol = played->table.symbols[played->card.symbols[index]];
    draw_symbol(ui, cells.square(cell).inset(side * 0.17F), symbol);
    const bool won = !game.scratching() && is_winning(played->evaluation, cell);
    node.cells->labels.push_back(game.foil().is_revealed(cell) ? symbol.name + (won ? ", winning" : "") : "covered");
  }
  if (game.scratching()) draw_foil(ui, cells, game.foil());
  if (ui.focused(node) && ui.attention.focus_visible)
    painter.outline(cells.square(cursor), theme.text, side * 0.12F, 3);
}

}  // namespace uncover::ui
