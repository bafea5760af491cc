// Which part of a board is in view, and how large. Cells are always a whole number of device pixels, so they are sharp.
#pragma once

#include <cstdint>
#include <optional>

#include "base/geometry.hpp"

namespace uncover::app {

/// The board as it is drawn: square blocks of `pixels` device pixels. Far out, a block stands for `cells`² cells.
struct Scale {
  int pixels = 1;
  int cells = 1;

  friend bool operator==(const Scale&, const Scale&) = default;
};

/// In cells from the board's top left corner, however the board is turned. It may be off the board.
struct BoardPlace {
  double across = 0;
  double down = 0;
};

class Camera {
 public:
  /// In logical pixels. Nobody needs to zoom in on cells of this size.
  static constexpr float large_cell = 24;

  /// Starts over on a board, with all of it in view if its cells are then large enough to play, else around `focus`.
  /// A board of the same size keeps the zoom that the player chose.
  void show(Size board, Cell focus);
  /// The same, but with all of it in view however small.
  void show_whole(Size board);
  /// Call before each frame. `ratio` is device pixels to a logical pixel.
  void set_view(Rect view, float ratio, bool may_turn);

  /// In logical pixels. Only zooming in gives larger cells.
  void set_largest_fitted(float cell_size) { largest_fitted_ = cell_size; }
  float largest_fitted() const { return largest_fitted_; }
  /// Lets the board be panned this far from the view's top right corner, out from under what covers that.
  void set_corner_room(float room) { corner_room_ = room; }

  /// The same for a message over the view's top or bottom edge. The board stays where it is until the player pans it.
  void set_covered(float top, float bottom);
  /// A cell that is being explained. A new one is brought into view, if it is not there.
  void set_subject(std::optional<Cell> cell);

  void pan(Point by);
  void zoom(double factor, Point anchor);
  void fit();
  void centre_on(Cell cell);
  /// Pans no more than it must.
  void bring_into_view(Cell cell);

  Size board() const { return board_; }
  Rect view() const { return view_; }
  /// A wide board in a tall view is drawn with its rows as columns.
  bool turned() const { return turned_; }
  /// From a board's cell to its place on the screen, and back.
  Cell as_shown(Cell cell) const { return turned_ ? Cell{cell.column, cell.row} : cell; }
  Size shown_size() const { return turned_ ? Size{board_.height, board_.width} : board_; }

  Scale scale() const;
  /// In logical pixels.
  float cell_size() const { return static_cast<float>(pixels_a_cell()) / ratio_; }
  /// Whether a cell is large enough to aim at.
  bool playable() const;
  bool overflows() const;
  bool can_pan() const { return overflows() || covered_top_ + covered_bottom_ > 0; }
  bool fitted() const { return framing_ != Framing::free && !overflows(); }
  /// Where the board's top left corner is, in device pixels from the window's.
  std::int64_t left() const;
  std::int64_t top() const;

  BoardPlace place_at(Point point) const;
  Point point_at(BoardPlace place) const;
  std::optional<Cell> cell_at(Point point) const;
  Rect cell_rect(Cell cell) const;
  /// The part of the view that the board covers.
  Rect board_rect() const;
  CellRange visible() const;

 private:
  enum class Framing : std::uint8_t { playable, whole, free };

  double pixels_a_cell() const;
  double fitting_zoom() const;
  void settle();

  Size board_{1, 1};
  Rect view_{0, 0, 1, 1};
  float ratio_ = 1;
  float largest_fitted_ = 56;
  float corner_room_ = 0;
  float covered_top_ = 0;
  float covered_bottom_ = 0;
  bool pulled_from_under_ = false;
  bool turned_ = false;
  std::optional<Cell> subject_;
  Framing framing_ = Framing::whole;
  /// Device pixels a cell, before rounding.
  double zoom_ = 1;
  /// The point at the middle of the view, in shown cells.
  double centre_x_ = 0;
  double centre_y_ = 0;
};

}  // namespace uncover::app
