// Minesweeper boards: their size, their mines, and how to generate them.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "uncover/result.hpp"

namespace uncover {

inline constexpr int max_cells = 100'000'000;

/// A place on a board, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

struct Size {
  int width = 0;
  int height = 0;

  /// Meaningful for a size that `check` accepts.
  constexpr int cells() const { return width * height; }
  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < height && cell.column >= 0 && cell.column < width;
  }
  /// The cell's place in row-major order.
  constexpr int index(Cell cell) const { return cell.row * width + cell.column; }
  constexpr Cell cell(int index) const { return {index / width, index % width}; }
  constexpr Cell middle() const { return {height / 2, width / 2}; }

  /// Calls `visit(Cell)` for the up to eight cells around `centre`, in row-major order.
  template <typename Visit>
  constexpr void for_each_neighbour(Cell centre, Visit visit) const {
    for (int row = centre.row - 1; row <= centre.row + 1; ++row) {
      for (int column = centre.column - 1; column <= centre.column + 1; ++column) {
        const Cell neighbour{row, column};
        if (neighbour != centre && contains(neighbour)) visit(neighbour);
      }
    }
  }

  friend bool operator==(const Size&, const Size&) = default;
};

/// What to generate.
struct BoardSpec {
  Size size;
  int mines = 0;

  friend bool operator==(const BoardSpec&, const BoardSpec&) = default;
};

inline constexpr BoardSpec beginner{{9, 9}, 10};
inline constexpr BoardSpec intermediate{{16, 16}, 40};
inline constexpr BoardSpec expert{{30, 16}, 99};

/// Accepts 1×1 up to `max_cells` cells.
Result<void> check(Size size);
/// Accepts any mine count from none to every cell.
Result<void> check(BoardSpec spec);
/// Accepts a cell on the board.
Result<void> check(Size size, Cell cell);

/// What the generator keeps free of mines.
enum class FirstClick : std::uint8_t {
  safe,     ///< The start cell.
  opening,  ///< Its neighbours too, if the mines still fit.
};

/// One cell of a layout, in one byte.
class Square {
 public:
  Square() = default;
  constexpr Square(bool mine, int neighbours) : bits_(static_cast<std::uint8_t>((mine ? mine_bit : 0) | neighbours)) {}

  constexpr bool is_mine() const { return (bits_ & mine_bit) != 0; }
  /// How many of the eight cells around this one are mines.
  constexpr int neighbours() const { return bits_ & (mine_bit - 1); }
  /// Safe, with no mine around it.
  constexpr bool is_zero() const { return bits_ == 0; }

  friend bool operator==(const Square&, const Square&) = default;

 private:
  static constexpr int mine_bit = 16;
  std::uint8_t bits_ = 0;
};

/// A grid of mines and numbers, and perhaps a start cell, which is always safe.
class Layout {
 public:
  /// Refuses a mine that is off the board or listed twice.
  static Result<Layout> from_mines(Size size, std::span<const Cell> mines, std::optional<Cell> start = {});
  /// Reads what `bitmap` returns.
  static Result<Layout> from_bitmap(Size size, std::span<const std::uint8_t> bitmap, std::optional<Cell> start = {});

  Size size() const { return size_; }
  int mines() const { return mines_; }
  BoardSpec spec() const { return {size_, mines_}; }
  std::optional<Cell> start() const { return start_; }

  /// `cell` must be on the board.
  Square operator[](Cell cell) const { return squares_[static_cast<std::size_t>(size_.index(cell))]; }
  /// Every cell in row-major order.
  std::span<const Square> squares() const { return squares_; }
  /// One bit a cell in row-major order, lowest bit first, set for a mine.
  std::vector<std::uint8_t> bitmap() const;

  /// The start cell; without one, the zero nearest the middle, else the nearest safe cell. Empty if all are mines.
  std::optional<Cell> start_or_default() const;

  friend bool operator==(const Layout&, const Layout&) = default;

 private:
  friend class LayoutBuilder;
  Layout() = default;

  Size size_;
  int mines_ = 0;
  std::optional<Cell> start_;
  std::vector<Square> squares_;
};

/// Places the mines uniformly, in time linear in the cells. The result has no start if every cell is a mine.
Result<Layout> generate(BoardSpec spec, Cell start, FirstClick first_click, std::uint64_t seed);

struct Measures {
  int bbbv = 0;      ///< 3BV: the openings, plus the safe numbers that touch no zero.
  int openings = 0;  ///< Groups of zeros that touch at a side or a corner.
};

Measures measure(const Layout& layout);

}  // namespace uncover
