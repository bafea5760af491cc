// The look of a board: its cells, its frame and the read-outs beside it. Nothing else knows how these are drawn.
#pragma once

#include "ui/kit/look/theme.hpp"
#include "ui/kit/paint/painter.hpp"
#include "uncover/game.hpp"

namespace uncover::ui {

/// The part of a cell's square that looks like the cell, and that a mark paints over.
struct Tile {
  Rect rect;
  float radius = 0;
};

class Skin {
 public:
  explicit Skin(const Theme& colours) : theme(colours) {}
  virtual ~Skin() = default;

  /// A cell of `side` device pixels, with its share of the gaps.
  virtual Image cell(Painter& painter, Face face, int side) const = 0;
  /// For a cell too small for any detail.
  virtual Colour far_colour(Face face) const = 0;
  /// `square` is `pixels` device pixels wide.
  virtual Tile tile(Rect square, int pixels) const = 0;
  virtual void pressed_cell(Painter& painter, Rect square, int pixels) const = 0;
  /// A cell that is drawn by itself, as in an emblem.
  virtual void loose_cell(Painter& painter, Rect square, Face face) const = 0;

  virtual float frame_width() const = 0;
  /// Behind and around the cells.
  virtual void frame(Painter& painter, Rect cells, float cell_size) const = 0;
  /// The mines left, or the clock.
  virtual void readout(Painter& painter, Rect rect, const Shape& icon, std::string_view text) const = 0;

  const Theme& theme;
};

/// Each lasts as long as the program, so its address tells it from any other.
const Skin& skin_for(bool dark, bool high_contrast);

}  // namespace uncover::ui
