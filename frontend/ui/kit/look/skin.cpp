#include "ui/kit/look/skin.hpp"

#include <algorithm>
#include <cmath>

#include "ui/kit/look/metrics.hpp"
#include "ui/kit/paint/icons.hpp"

namespace uncover::ui {

Tile Skin::slab_in(int side) const {
  const auto length = static_cast<float>(side);
  const float gap = std::max(1.0F, std::round(cut().gap * length));
  const float corner = std::floor(gap / 2);
  return {{corner, corner, length - gap, length - gap}, length * cut().radius};
}

void Skin::draw_flag(CellBrush& brush, Rect slab) const {
  brush.shape(slab, icon::flag_pole, theme.pole);
  brush.shape(slab, icon::flag_cloth, theme.flag);
}

void Skin::draw_mine(CellBrush& brush, Rect slab, Colour ink, Colour ground) const {
  brush.shape(slab, icon::mine, ink);
  brush.shape(slab, icon::mine_glint, ground);
}

void Skin::draw_cell(CellBrush& brush, Face face, int side, float ratio) const {
  const Tile slab = slab_in(side);
  if (face == Face::covered || face == Face::flag) {
    draw_cover(brush, slab);
    if (face == Face::flag) draw_flag(brush, slab.rect);
    return;
  }
  const Colour ground = face == Face::exploded ? theme.blast : face == Face::wrong_flag ? theme.bad_soft : theme.open;
  brush.fill(slab.rect, ground, slab.radius);
  if (face == Face::wrong_flag) {
    const Colour faint = theme.muted.faded(0.7F);
    brush.shape(slab.rect, icon::flag_pole, faint);
    brush.shape(slab.rect, icon::flag_cloth, faint);
    brush.shape(slab.rect, icon::cross, theme.bad);
  } else if (!is_number(face)) {
    draw_mine(brush, slab.rect, face == Face::exploded ? mark_colour::light_ink : theme.mine, ground);
  } else if (face != Face::zero) {
    // A small cell gives more of itself to the digit.
    const auto length = static_cast<float>(side);
    brush.digit(slab.rect, static_cast<char>('0' + number_of(face)), length * (length < 24 * ratio ? 0.72F : 0.6F),
                theme.numbers[number_of(face) - 1]);
  }
}

Image Skin::cell(Painter& painter, Face face, int side) const {
  Image image(side, side, theme.board);
  ImageBrush brush(painter, image);
  draw_cell(brush, face, side, painter.ratio());
  return image;
}

void Skin::loose_cell(Painter& painter, Rect square, Face face) const {
  ScreenBrush brush(painter, square);
  draw_cell(brush, face, brush.side(), painter.ratio());
}

void Skin::loose_flag(Painter& painter, Rect square) const {
  ScreenBrush brush(painter, square);
  draw_flag(brush, slab_in(brush.side()).rect);
}

Colour Skin::far_colour(Face face) const {
  switch (face) {
    case Face::zero: return theme.open;
    case Face::covered: return theme.cover;
    case Face::flag: return theme.flag;
    case Face::mine: return theme.mine;
    case Face::exploded:
    case Face::wrong_flag: return theme.blast;
    default: return mix(theme.open, theme.numbers[number_of(face) - 1], 0.35F);
  }
}

Tile Skin::tile(Rect square, int pixels) const {
  const float pixel = square.width / static_cast<float>(pixels);
  const Rect slab = slab_in(pixels).rect;
  const float side = square.width - (static_cast<float>(pixels) - slab.width) * pixel;
  return {{square.x + slab.x * pixel, square.y + slab.y * pixel, side, side}, square.width * cut().radius};
}

void Skin::pressed_cell(Painter& painter, Rect square, int pixels) const {
  const auto [rect, radius] = tile(square, pixels);
  painter.fill(square, theme.board);
  painter.fill(rect, mix(theme.open, theme.cover, 0.3F), radius);
}

float Skin::frame_width() const { return space::xs; }

void Skin::frame(Painter& painter, Rect cells, float cell_size) const {
  painter.fill(cells.inset(-frame_width()), theme.board,
               std::min(cell_size * cut().radius + frame_width(), radius::control));
}

void Skin::readout(Painter& painter, Rect rect, const Shape& icon, std::string_view text) const {
  painter.fill(rect, theme.surface, radius::control);
  painter.outline(rect, theme.line, radius::control);
  const bool roomy = rect.width >= 2.5F * rect.height;
  Rect inside = rect.inset(roomy ? space::m : space::s, 0);
  const Font font = roomy ? Font{21, true} : font::subheading;
  if (painter.text_width(text, font) + icon_size <= inside.width)
    painter.shape(inside.cut_left(icon_size), icon, theme.muted);
  painter.fitted_text(inside, text, font, theme.text, Align::right);
}

}  // namespace uncover::ui
