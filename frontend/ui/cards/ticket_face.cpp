#include "ui/cards/ticket_face.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "support/random.hpp"

namespace uncover::ui {
namespace {

using app::Foil;

// As shares of a cell.
constexpr float tile_margin = 0.035F;
constexpr float tile_radius = 0.14F;
// As shares of an upright ticket's width.
constexpr float title_share = 0.17F;
constexpr float plaque_share = 0.095F;
constexpr float cells_share = 0.76F;

constexpr float footer_height = 18;

float around_cells(float width) { return width * (title_share + plaque_share) + footer_height + 3 * space::s; }

/// The foil of one cell: brushed metal with a raised rim and a stamped star.
Image foil_tile(int side, Colour metal) {
  const auto length = static_cast<float>(side);
  const int margin = static_cast<int>(length * tile_margin * 0.7F);
  const int inner = side - 2 * margin;
  const int relief = std::max(1, side / 64);
  Image tile(side, side);
  for (int index = 0; Colour& pixel : tile.pixels) {
    const auto grain = static_cast<float>(uncover::mix(static_cast<std::uint64_t>(index++ / side)) % 8);
    pixel = mix(metal, print::black, grain / 130);
  }
  const auto emboss = [&](const Mask& mask) {
    const int corner = (side - mask.width) / 2;
    tile.paint(mask, corner + relief, corner + relief, print::black.faded(0.25F));
    tile.paint(mask, corner, corner, mix(metal, print::white, 0.5F));
  };
  emboss(rasterise(print::sparkle, side * 5 / 11));
  emboss(rounded_rectangle(inner * 6 / 7, inner * 6 / 7, length * tile_radius * 0.6F, static_cast<float>(relief)));
  const Mask outline = rounded_rectangle(inner, inner, length * tile_radius);
  for (int index = 0; Colour& pixel : tile.pixels) {
    const Cell within{index / side - margin, index % side - margin};
    pixel.alpha = Size{inner, inner}.contains(within) ? outline.coverage[within.row * inner + within.column] : 0;
    ++index;
  }
  return tile;
}

/// The whole foil before any is rubbed off, with bands of light across it.
Image whole_foil(Size card, int side, Colour metal) {
  const Image tile = foil_tile(side, metal);
  Image image(Foil::spots_across, Foil::spots_across);
  for (int y = 0; y < card.height * side; ++y) {
    for (int x = 0; x < card.width * side; ++x) {
      const Colour plain = tile.pixels[y % side * side + x % side];
      const float light = static_cast<float>(std::abs((x + y + 40) % 300 - 150)) / 150;
      image.pixels[y * image.width + x] = mix(plain, {255, 255, 255, plain.alpha}, light * light * 0.55F);
    }
  }
  return image;
}

}  // namespace

TicketFace::TicketFace(Ui& ui, Rect rect, Size size, const app::CardLook& look)
    : whole(rect), size(size), ui_(ui), look_(look), palette_(palette_of(look)) {
  Rect room = rect.inset(space::s);
  footer = room.cut_bottom(footer_height).moved({0, space::xs});
  if (rect.width > rect.height * 1.3F && size.width < 2 * size.height) {
    room = room.inset(space::s, space::xs);
    Rect beside = room.cut_left(std::max(room.width - room.height - space::m, room.width * 0.36F), space::m);
    plaque = beside.cut_bottom(beside.height * 0.26F, space::s);
    title = beside.inset(0, beside.height * 0.18F);
  } else {
    title = room.cut_top(rect.width * title_share, space::xs).inset(rect.width * 0.13F, 0);
    plaque = room.cut_bottom(rect.width * plaque_share, space::s)
                 .centred(rect.width * cells_share, rect.width * plaque_share);
    room = room.centred(rect.width * cells_share, room.height);
  }
  const float side =
      std::min(room.width / static_cast<float>(size.width), room.height / static_cast<float>(size.height));
  cells = room.centred(side * static_cast<float>(size.width), side * static_cast<float>(size.height));
  plaque = plaque.centred(std::min(plaque.width, std::max(cells.width + space::s, rect.width * 0.6F)), plaque.height);
}

float TicketFace::height_for(float width, Size size) {
  const float tall = std::clamp(static_cast<float>(size.height) / static_cast<float>(size.width), 0.5F, 1.3F);
  return around_cells(width) + space::xs + width * cells_share * tall;
}

Rect TicketFace::square(Cell cell) const {
  return {cells.x + side() * static_cast<float>(cell.column), cells.y + side() * static_cast<float>(cell.row), side(),
          side()};
}

Rect TicketFace::tile(Cell cell) const { return square(cell).inset(side() * tile_margin); }

void TicketFace::draw_blank(const std::string& name, const std::string& small_print) const {
  Painter& painter = ui_.painter();
  draw_paper(ui_, whole, look_);
  title_lettering(painter, title, name, std::min(whole.width, whole.height * 1.3F) * 0.095F, palette_);
  const float round = side() * tile_radius + space::xs;
  painter.fill(cells.inset(-space::xs), mix(palette_.paper, print::black, 0.62F).faded(0.88F), round);
  CellRange{{}, size}.for_each([&](Cell cell) { painter.fill(tile(cell), print::tile, side() * tile_radius); });

  // A tab that rises from the frame.
  constexpr Font tiny{11, true};
  const float width = std::min(painter.text_width(small_print, tiny) + 2 * space::m, footer.width - 2 * space::s);
  const Rect tab = footer.centred(width, footer.height);
  if (small_print.empty()) return;
  painter.fill({tab.x, tab.y + 2, tab.width, tab.height + 2}, palette_.trim, 2 * radius::mark);
  lettering(painter, tab.inset(space::xs, 0).moved({0, 2}), small_print, tiny, ink_on(palette_.trim));
}

void TicketFace::draw_wins(const scratch::Evaluation& evaluation) const {
  Painter& painter = ui_.painter();
  for (const scratch::Win& win : evaluation.wins) {
    for (const Cell cell : win.cells) {
      painter.fill(tile(cell), mix(print::tile, print::gold, 0.35F), side() * tile_radius);
      painter.outline(tile(cell), mark_colour::ring, side() * tile_radius, std::max(1.0F, side() / 22));
    }
  }
  for (const scratch::Win& win : evaluation.wins) {
    for (const scratch::AppliedRule& rule : win.rules) {
      for (const scratch::Area& area : rule.areas) {
        std::vector<Point> points(area.size());
        std::ranges::transform(area, points.begin(), [&](Cell cell) { return square(cell).centre(); });
        painter.polyline(points, mark_colour::ring.faded(0.65F), std::max(2.0F, side() / 11));
      }
    }
  }
}

void TicketFace::draw_symbols(const app::PlayedCard& played, bool with_wins) const {
  if (with_wins) draw_wins(played.evaluation);
  for (int index = 0; index < size.cells(); ++index) {
    draw_symbol(ui_, square(size.cell(index)).inset(side() * 0.17F), played.table.symbols[played.card.symbols[index]],
                look_, theme_for(/*dark=*/false, ui_.view.high_contrast));
  }
}

void TicketFace::draw_foil(Graphics& graphics, const Foil& foil) const {
  const int width = size.width * foil.side();
  const int height = size.height * foil.side();
  if (!graphics.foil)
    graphics.foil = ui_.painter().display().create_texture(Foil::spots_across, Foil::spots_across, /*smooth=*/true);
  const std::uint64_t kind = derive_seed(std::bit_cast<std::uint32_t>(palette_.foil), size.width * 64 + size.height);
  const bool new_kind = std::exchange(graphics.whole_foil_kind, kind) != kind;
  if (new_kind) graphics.whole_foil = whole_foil(size, foil.side(), palette_.foil);
  if (std::exchange(graphics.foil_revision, foil.revision()) != foil.revision() || new_kind) {
    Image image = graphics.whole_foil;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        // Counting the neighbours softens the edge of a stroke.
        const int here = (foil.has_spot(x, y) ? 1 : 0) + (foil.has_spot(std::max(x - 1, 0), y) ? 1 : 0) +
                         (foil.has_spot(x, std::max(y - 1, 0)) ? 1 : 0);
        std::uint8_t& alpha = image.pixels[y * image.width + x].alpha;
        alpha = static_cast<std::uint8_t>(alpha * here / 3);
      }
    }
    graphics.foil->update(image);
  }
  ui_.painter().picture(*graphics.foil,
                        Point{static_cast<float>(width), static_cast<float>(height)} * (1.0F / Foil::spots_across),
                        cells);
}

void TicketFace::draw_plaque(const std::string& text, app::Luck luck) const {
  if (text.empty()) return;
  Painter& painter = ui_.painter();
  const bool won = luck >= app::Luck::win;
  const Colour ground = won ? print::gold : mix(palette_.paper, print::black, 0.72F);
  const Rect rect = won ? plaque.inset(-2) : plaque;
  const float round = std::min(rect.height / 2, radius::card);
  if (won) painter.shadow(rect, print::gold, round);
  painter.fill(rect, ground, round);
  painter.outline(rect, won ? print::white : palette_.trim, round, won ? 2 : 1);
  Rect words = rect.inset(space::s, 2);
  if (luck >= app::Luck::big_win && rect.width > 4 * rect.height) {
    painter.shape(words.cut_left(icon_size), print::sparkle, print::white);
    painter.shape(words.cut_right(icon_size), print::sparkle, print::white);
  }
  lettering(painter, words, text, {std::min(rect.height * (won ? 0.6F : 0.5F), won ? 22.0F : 17.0F), true},
            ink_on(ground));
}

}  // namespace uncover::ui
