// 3BV: the fewest left clicks that clear a board.
#include <deque>

#include "uncover/game.hpp"

namespace uncover {
namespace {

/// Marks the opening that holds `seed`, with its rim, and returns whether all of its zeros are open.
template <typename IsOpen>
bool mark_opening(const Layout& layout, Cell seed, std::vector<bool>& marked, IsOpen is_open) {
  const Size size = layout.size();
  bool all_open = true;
  marked[size.index(seed)] = true;
  for (std::deque<Cell> zeros{seed}; !zeros.empty(); zeros.pop_front()) {
    all_open = all_open && is_open(zeros.front());
    size.for_each_neighbour(zeros.front(), [&](Cell cell) {
      if (marked[size.index(cell)]) return;
      marked[size.index(cell)] = true;
      if (layout[cell].is_zero()) zeros.push_back(cell);
    });
  }
  return all_open;
}

template <typename IsOpen>
Measures measure_open_part(const Layout& layout, IsOpen is_open) {
  const Size size = layout.size();
  const std::span<const Square> squares = layout.squares();
  std::vector<bool> marked(squares.size());
  Measures measures;
  for (int index = 0; index < size.cells(); ++index) {
    if (squares[index].is_zero() && !marked[index] && mark_opening(layout, size.cell(index), marked, is_open)) {
      ++measures.openings;
    }
  }
  measures.bbbv = measures.openings;
  for (int index = 0; index < size.cells(); ++index) {
    if (!marked[index] && !squares[index].is_mine() && is_open(size.cell(index))) ++measures.bbbv;
  }
  return measures;
}

}  // namespace

Measures measure(const Layout& layout) {
  return measure_open_part(layout, [](Cell) { return true; });
}

int Game::solved_bbbv() const {
  if (!layout_) return 0;
  return measure_open_part(*layout_, [this](Cell cell) { return cover(cell) == Cover::open; }).bbbv;
}

}  // namespace uncover
