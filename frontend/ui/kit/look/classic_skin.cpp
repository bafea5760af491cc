#include "ui/kit/look/classic_skin.hpp"

#include <algorithm>
#include <cmath>

#include "ui/kit/look/metrics.hpp"

namespace uncover::ui {
namespace {

Colour lit(Colour colour, const Theme& theme) { return mix(colour, rgb(0xFFFFFF), theme.dark ? 0.38F : 0.72F); }
Colour shaded(Colour colour) { return mix(colour, rgb(0x000000), 0.45F); }

/// Light from the top left, a line of pixels at a time, which mitres the corners.
void bevel(CellBrush& brush, Rect rect, int width, Colour top_left, Colour bottom_right) {
  for (int line = 0; line < width; ++line, rect = rect.inset(1)) {
    brush.fill({rect.x, rect.bottom() - 1, rect.width, 1}, bottom_right, 0);
    brush.fill({rect.right() - 1, rect.y, 1, rect.height}, bottom_right, 0);
    brush.fill({rect.x, rect.y, rect.width - 1, 1}, top_left, 0);
    brush.fill({rect.x, rect.y, 1, rect.height - 1}, top_left, 0);
  }
}

/// Clockwise from the top, and then the middle one. They fill the middle 12 of the grid's 24 columns.
constexpr std::array<const char*, 7> segment_paths{"M7.3 1.5 L16.7 1.5 L14.3 3.9 L9.7 3.9 Z",
                                                   "M17.5 2.3 L17.5 11.4 L15.1 10.1 L15.1 4.7 Z",
                                                   "M17.5 12.6 L17.5 21.7 L15.1 19.3 L15.1 13.9 Z",
                                                   "M7.3 22.5 L16.7 22.5 L14.3 20.1 L9.7 20.1 Z",
                                                   "M6.5 12.6 L6.5 21.7 L8.9 19.3 L8.9 13.9 Z",
                                                   "M6.5 2.3 L6.5 11.4 L8.9 10.1 L8.9 4.7 Z",
                                                   "M7.6 12 L9.7 10.9 L14.3 10.9 L16.4 12 L14.3 13.1 L9.7 13.1 Z"};

/// What a counter shows for a character: some segments, or a mark between two digits. Anything else takes no room.
struct CounterSign {
  unsigned segments = 0;
  const char* mark = nullptr;

  /// As a share of the height.
  float width() const { return segments != 0 ? 0.58F : mark != nullptr ? 0.22F : 0; }
};

CounterSign counter_sign(char character) {
  constexpr std::array<unsigned, 10> digits{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
  if (character >= '0' && character <= '9') return {digits[character - '0']};
  switch (character) {
    case '-': return {0x40};
    case ':': return {.mark = "M12 8 M12 16"};
    case '.': return {.mark = "M12 21.2"};
    case ',': return {.mark = "M12.4 20.4 L11.6 22.6"};
    default: return {};
  }
}

void draw_counter_sign(Painter& painter, Rect square, CounterSign sign) {
  constexpr Colour light = ClassicSkin::counter_light;
  if (sign.mark != nullptr) painter.shape(square, {sign.mark, 2.6F}, light);
  for (std::size_t index = 0; sign.segments != 0 && index < segment_paths.size(); ++index)
    painter.shape(square, {segment_paths[index], 0.2F, true},
                  (sign.segments >> index & 1) != 0 ? light : light.faded(0.13F));
}

}  // namespace

Colour ClassicSkin::casing() const { return rgb(theme.dark ? 0x45484D : 0xC4C4C4); }

void ClassicSkin::rim(Painter& painter, Rect rect, float width, bool raised) const {
  const float ratio = painter.ratio();
  const auto pixels = [ratio](float from, float to) { return std::round(to * ratio) - std::round(from * ratio); };
  ScreenBrush brush(painter, rect);
  const Colour light = lit(casing(), theme);
  const Colour shade = shaded(casing());
  bevel(brush, {0, 0, pixels(rect.x, rect.right()), pixels(rect.y, rect.bottom())},
        static_cast<int>(std::lround(width * ratio)), raised ? light : shade, raised ? shade : light);
}

void ClassicSkin::draw_cover(CellBrush& brush, const Tile& slab) const {
  brush.fill(slab.rect, theme.cover, 0);
  bevel(brush, slab.rect, std::max(1, static_cast<int>(slab.rect.width / 10)), lit(theme.cover, theme),
        shaded(theme.cover));
}

void ClassicSkin::draw_flag(CellBrush& brush, Rect slab) const {
  static constexpr Shape stand{"M15.5 5 L15.5 18 M10 18.6 L18 18.6", 1.8F};
  static constexpr const char* cloth = "M15.2 4.8 L5 9.6 L15.2 14.4 Z";
  // Red on grey differs in hue alone, so the cloth has an outline.
  brush.shape(slab, stand, theme.pole);
  brush.shape(slab, {cloth, 1.8F, true}, theme.pole);
  brush.shape(slab, {cloth, 0.5F, true}, theme.flag);
}

float ClassicSkin::frame_width() const { return space::s; }

void ClassicSkin::frame(Painter& painter, Rect cells, float /*cell_size*/) const {
  painter.fill(cells.inset(-frame_width()), casing());
  rim(painter, cells.inset(-frame_width()), 2, /*raised=*/true);
  rim(painter, cells.inset(-2), 2, /*raised=*/false);
}

void ClassicSkin::readout(Painter& painter, Rect rect, const Shape& icon, std::string_view text) const {
  painter.fill(rect, counter_glass);
  rim(painter, rect, 2, /*raised=*/false);
  Rect inside = rect.inset(space::s);
  // A bare count has three places, as a counter would.
  std::string shown(text);
  if (shown.size() < 3) shown.insert(shown.starts_with('-') ? 1 : 0, 3 - shown.size(), '0');
  float widths = 0;
  for (const char character : shown) widths += counter_sign(character).width();
  const float height = std::floor(std::min(inside.height, inside.width / std::max(widths, 1.0F)));
  if (widths * height + icon_size + space::xs <= inside.width)
    painter.shape(Rect(inside).cut_left(icon_size), icon, counter_light);
  inside = inside.cut_right(widths * height);
  for (const char character : shown) {
    const CounterSign sign = counter_sign(character);
    draw_counter_sign(painter, inside.cut_left(sign.width() * height).centred(height, height), sign);
  }
}

void ClassicSkin::face(Painter& painter, Rect square, Mood mood, bool pressed) const {
  static constexpr const char* head = "O12 12 10.5";
  static constexpr Shape eyes{"M8.5 9.5 M15.5 9.5", 2.6F};
  // The eyes and the mouth of each mood.
  static constexpr std::array<std::array<Shape, 2>, 4> features{{
      {eyes, {"M7.3 14.3 Q12 19.6 16.7 14.3", 1.4F}},
      {eyes, {"O12 15.8 2.2", 1.4F}},
      {{{"M5.4 8.4 L11 8.4 Q11 12.2 8.2 12.2 Q5.4 12.2 5.4 8.4 Z M13 8.4 L18.6 8.4 Q18.6 12.2 15.8 12.2 Q13 12.2 13 "
         "8.4 Z M2.6 9.4 L5.4 8.4 L18.6 8.4 L21.4 9.4",
         1, true},
        {"M8 15.4 Q12.6 19.4 16.6 14.6", 1.4F}}},
      {{{"M7 8 L10 11 M10 8 L7 11 M14 8 L17 11 M17 8 L14 11", 1.3F}, {"M8 17.2 Q12 12.8 16 17.2", 1.4F}}},
  }};
  painter.fill(square, casing());
  painter.outline(square, shaded(casing()), 0);
  rim(painter, square.inset(1), pressed ? 1 : 3, !pressed);
  const Rect place = square.inset(square.width / 6).moved(pressed ? Point{1, 1} : Point{});
  painter.shape(place, {head, 0, true}, mark_colour::attention);
  painter.shape(place, {head, 1.2F}, mark_colour::dark_ink);
  for (const Shape& feature : features[static_cast<std::size_t>(mood)])
    painter.shape(place, feature, mark_colour::dark_ink);
}

}  // namespace uncover::ui
