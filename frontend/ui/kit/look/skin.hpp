// The look of a board: its cells, its frame and the read-outs beside it. Nothing else knows how these are drawn.
#pragma once

#include "ui/kit/look/cell_brush.hpp"
#include "ui/kit/look/theme.hpp"
#include "uncover/game.hpp"

namespace uncover::ui {

/// The part of a cell's square that looks like the cell, and that a mark paints over.
struct Tile {
  Rect rect;
  float radius = 0;
};

/// How a game stands, for a skin that has a face to show it.
enum class Mood : std::uint8_t { calm, tense, won, lost };

class Skin {
 public:
  explicit Skin(const Theme& colours) : theme(colours) {}
  virtual ~Skin() = default;

  /// A cell of `side` device pixels, with its share of the gaps.
  Image cell(Painter& painter, Face face, int side) const;
  /// The same cell drawn by itself, as in an emblem or an animation. Nothing fills its gaps.
  void loose_cell(Painter& painter, Rect square, Face face) const;
  /// A flag without the cell under it.
  void loose_flag(Painter& painter, Rect square) const;
  /// For a cell too small for any detail.
  Colour far_colour(Face face) const;
  /// `square` is `pixels` device pixels wide.
  Tile tile(Rect square, int pixels) const;
  void pressed_cell(Painter& painter, Rect square, int pixels) const;

  virtual float frame_width() const;
  /// Behind and around the cells.
  virtual void frame(Painter& painter, Rect cells, float cell_size) const;
  /// The mines left, or the clock.
  virtual void readout(Painter& painter, Rect rect, const Shape& icon, std::string_view text) const;
  /// Whether the Restart button is a `face`.
  virtual bool has_face() const { return false; }
  virtual void face(Painter& /*painter*/, Rect /*square*/, Mood /*mood*/, bool /*pressed*/) const {}

  const Theme& theme;

 protected:
  /// As shares of a cell's side. A gap is at least a pixel.
  struct Cut {
    float gap = 0;
    float radius = 0;
  };
  virtual Cut cut() const = 0;
  /// `slab` is the cell less its gaps, in the brush's pixels.
  virtual void draw_cover(CellBrush& brush, const Tile& slab) const = 0;
  virtual void draw_flag(CellBrush& brush, Rect slab) const;
  virtual void draw_mine(CellBrush& brush, Rect slab, Colour ink, Colour ground) const;

 private:
  Tile slab_in(int side) const;
  void draw_cell(CellBrush& brush, Face face, int side, float ratio) const;
};

/// Each lasts as long as the program, so its address tells it from any other.
const Skin& skin_for(SkinKind kind, bool dark, bool high_contrast);

}  // namespace uncover::ui
