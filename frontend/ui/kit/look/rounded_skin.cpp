// Rounded tiles, of which the covered ones are raised by a lip.
#include <algorithm>
#include <cmath>

#include "ui/kit/look/metrics.hpp"
#include "ui/kit/look/skin.hpp"
#include "ui/kit/paint/icons.hpp"

namespace uncover::ui {
namespace {

// As shares of a cell's side.
constexpr float gap_share = 0.07F;
constexpr float radius_share = 0.15F;
constexpr float lip_share = 1.0F / 14;

int gap_in(int side) { return std::max(1, static_cast<int>(std::lround(gap_share * static_cast<float>(side)))); }

class RoundedSkin final : public Skin {
 public:
  using Skin::Skin;

  Image cell(Painter& painter, Face face, int side) const override {
    Image image(side, side, theme.board);
    const auto length = static_cast<float>(side);
    const int corner = gap_in(side) / 2;
    const int inner = side - gap_in(side);
    const auto slab = [&](int height, Colour colour) {
      image.paint(rounded_rectangle(inner, height, length * radius_share), corner, corner, colour);
    };
    const auto draw = [&](const Shape& shape, Colour colour) {
      image.paint(rasterise(shape, inner), corner, corner, colour);
    };

    const bool raised = face == Face::covered || face == Face::flag;
    const Colour ground = face == Face::exploded ? theme.blast : face == Face::wrong_flag ? theme.bad_soft : theme.open;
    slab(inner, raised ? theme.cover_lip : ground);
    if (raised) slab(inner - std::max(1, static_cast<int>(length * lip_share)), theme.cover);

    if (face == Face::flag || face == Face::wrong_flag) {
      const Colour faint = theme.muted.faded(0.7F);
      draw(icon::flag_pole, raised ? theme.pole : faint);
      draw(icon::flag_cloth, raised ? theme.flag : faint);
      if (!raised) draw(icon::cross, theme.bad);
    } else if (face == Face::mine || face == Face::exploded) {
      draw(icon::mine, face == Face::exploded ? mark_colour::light_ink : theme.mine);
      draw(icon::mine_glint, ground);
    } else if (is_number(face) && face != Face::zero) {
      // A small cell gives more of itself to the digit.
      const float share = length < 24 * painter.ratio() ? 0.72F : 0.6F;
      const Mask digit = painter.glyph(static_cast<char>('0' + number_of(face)), static_cast<int>(length * share));
      image.paint(digit, corner + (inner - digit.width) / 2, corner + (inner - digit.height + 1) / 2,
                  theme.numbers[number_of(face) - 1]);
    }
    return image;
  }

  Colour far_colour(Face face) const override {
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

  Tile tile(Rect square, int pixels) const override {
    // The same whole pixels as `cell` paints.
    const float pixel = square.width / static_cast<float>(pixels);
    const int corner = gap_in(pixels) / 2;
    const float side = square.width - static_cast<float>(gap_in(pixels)) * pixel;
    const float inset = static_cast<float>(corner) * pixel;
    return {{square.x + inset, square.y + inset, side, side}, square.width * radius_share};
  }

  void pressed_cell(Painter& painter, Rect square, int pixels) const override {
    const auto [rect, radius] = tile(square, pixels);
    painter.fill(square, theme.board);
    painter.fill(rect, mix(theme.open, theme.cover, 0.3F), radius);
  }

  void loose_cell(Painter& painter, Rect square, Face face) const override {
    const Rect rect = square.inset(0.75F);
    painter.fill(rect, is_number(face) ? theme.surface : theme.cover, square.width * radius_share);
    if (face == Face::flag) {
      painter.shape(rect, icon::flag_pole, theme.pole);
      painter.shape(rect, icon::flag_cloth, theme.flag);
    } else if (is_number(face) && face != Face::zero) {
      painter.text(rect, std::to_string(number_of(face)), {square.width * 0.62F, true},
                   theme.numbers[number_of(face) - 1], Align::centre);
    }
  }

  float frame_width() const override { return space::xs; }

  void frame(Painter& painter, Rect cells, float cell_size) const override {
    painter.fill(cells.inset(-frame_width()), theme.board,
                 std::min(cell_size * radius_share + frame_width(), radius::control));
  }

  void readout(Painter& painter, Rect rect, const Shape& shape, std::string_view text) const override {
    painter.fill(rect, theme.surface, radius::control);
    painter.outline(rect, theme.line, radius::control);
    const bool roomy = rect.width >= 2.5F * rect.height;
    Rect inside = rect.inset(roomy ? space::m : space::s, 0);
    const Font font = roomy ? Font{21, true} : font::subheading;
    if (painter.text_width(text, font) + icon_size <= inside.width)
      painter.shape(inside.cut_left(icon_size), shape, theme.muted);
    painter.fitted_text(inside, text, font, theme.text, Align::right);
  }
};

}  // namespace

const Skin& skin_for(bool dark, bool high_contrast) {
  static const std::array skins{RoundedSkin(theme_for(false, false)), RoundedSkin(theme_for(true, false)),
                                RoundedSkin(theme_for(false, true)), RoundedSkin(theme_for(true, true))};
  return skins[(high_contrast ? 2 : 0) + (dark ? 1 : 0)];
}

}  // namespace uncover::ui
