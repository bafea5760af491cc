// Grids of square cells in a picture, whatever is in the cells.
#pragma once

#include "picture/edges.hpp"

namespace uncover::vision {

/// The columns or the rows of a grid.
struct Ruler {
  float start = 0;
  float period = 0;
  int cells = 0;

  float line(int index) const { return start + period * static_cast<float>(index); }
  Span cell(int index) const { return {line(index), line(index + 1)}; }
  Span span() const { return {start, line(cells)}; }
};

struct Lattice {
  static constexpr int fewest_cells = 4;

  /// Its columns, then its rows.
  std::array<Ruler, 2> rulers;
  /// It goes on into cells of which only a part shows.
  bool cut_off = false;

  Size size() const { return {rulers[0].cells, rulers[1].cells}; }
};

/// The one with the most cells first.
std::vector<Lattice> find_lattices(const Pixels& picture);

}  // namespace uncover::vision
