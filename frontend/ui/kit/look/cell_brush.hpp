// A skin draws a cell once, with a brush. One brush fills the sprites of a board, the other draws on the screen.
#pragma once

#include "ui/kit/paint/painter.hpp"

namespace uncover::ui {

/// Measures are whole device pixels from the cell's corner.
class CellBrush {
 public:
  virtual ~CellBrush() = default;
  virtual void fill(Rect rect, Colour colour, float radius) = 0;
  virtual void shape(Rect square, const Shape& shape, Colour colour) = 0;
  /// `size` pixels to the em.
  virtual void digit(Rect square, char digit, float size, Colour colour) = 0;
};

class ImageBrush final : public CellBrush {
 public:
  ImageBrush(Painter& painter, Image& image) : painter_(painter), image_(image) {}

  void fill(Rect rect, Colour colour, float radius) override;
  void shape(Rect square, const Shape& shape, Colour colour) override;
  void digit(Rect square, char digit, float size, Colour colour) override;

 private:
  Painter& painter_;
  Image& image_;
};

class ScreenBrush final : public CellBrush {
 public:
  /// `square` is the cell, in logical pixels.
  ScreenBrush(Painter& painter, Rect square) : painter_(painter), square_(square) {}

  int side() const { return static_cast<int>(std::lround(square_.width * painter_.ratio())); }

  void fill(Rect rect, Colour colour, float radius) override;
  void shape(Rect square, const Shape& shape, Colour colour) override;
  void digit(Rect square, char digit, float size, Colour colour) override;

 private:
  Rect on_screen(Rect rect) const;

  Painter& painter_;
  Rect square_;
};

}  // namespace uncover::ui
