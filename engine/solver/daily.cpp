// Two players may have different releases on one day, so this shares nothing with the generators, which may improve.
// It asks the solver only whether a board needs a guess, and that is a fact about the board.
#include "solver/daily.hpp"

#include <cstdlib>

#include "support/random.hpp"
#include "uncover/solver.hpp"

namespace uncover {

Layout daily_layout(int day) {
  constexpr std::uint64_t seed = 0xDA11;
  constexpr Size size = intermediate.size;
  constexpr Cell start = size.middle();
  std::vector<Cell> cells;
  for (int index = 0; index < size.cells(); ++index) {
    const Cell cell = size.cell(index);
    if (std::abs(cell.row - start.row) > 1 || std::abs(cell.column - start.column) > 1) cells.push_back(cell);
  }
  // More than half of all draws need no guess.
  for (Random random(derive_seed(seed, static_cast<std::uint64_t>(day)));;) {
    for (std::size_t mine = 0; mine < intermediate.mines; ++mine) {
      std::swap(cells[mine], cells[mine + random.below(static_cast<std::uint32_t>(cells.size() - mine))]);
    }
    Layout layout = *Layout::from_mines(size, std::span(cells).first(intermediate.mines), start);
    if (grade(layout)->fairness == Fairness::no_guess) return layout;
  }
}

}  // namespace uncover
