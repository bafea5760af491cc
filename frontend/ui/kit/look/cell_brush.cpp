#include "ui/kit/look/cell_brush.hpp"

namespace uncover::ui {

void ImageBrush::fill(Rect rect, Colour colour, float radius) {
  image_.paint(rounded_rectangle(static_cast<int>(rect.width), static_cast<int>(rect.height), radius),
               static_cast<int>(rect.x), static_cast<int>(rect.y), colour);
}

void ImageBrush::shape(Rect square, const Shape& shape, Colour colour) {
  image_.paint(rasterise(shape, static_cast<int>(square.width)), static_cast<int>(square.x), static_cast<int>(square.y),
               colour);
}

void ImageBrush::digit(Rect square, char digit, float size, Colour colour) {
  const Mask mask = painter_.glyph(digit, static_cast<int>(size));
  const int side = static_cast<int>(square.width);
  image_.paint(mask, static_cast<int>(square.x) + (side - mask.width) / 2,
               static_cast<int>(square.y) + (side - mask.height + 1) / 2, colour);
}

Rect ScreenBrush::on_screen(Rect rect) const {
  const float pixel = 1 / painter_.ratio();
  return {square_.x + rect.x * pixel, square_.y + rect.y * pixel, rect.width * pixel, rect.height * pixel};
}

void ScreenBrush::fill(Rect rect, Colour colour, float radius) {
  painter_.fill(on_screen(rect), colour, radius / painter_.ratio());
}

void ScreenBrush::shape(Rect square, const Shape& shape, Colour colour) {
  painter_.shape(on_screen(square), shape, colour);
}

void ScreenBrush::digit(Rect square, char digit, float size, Colour colour) {
  painter_.text(on_screen(square), {&digit, 1}, {size / painter_.ratio(), true}, colour, Align::centre);
}

}  // namespace uncover::ui
