#include <fmt/format.h>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "uncover/game.hpp"

namespace uncover {

Result<void> check(Size size) {
  if (size.width < 1) return fail(fmt::format("Width must be at least 1, not {}.", size.width));
  if (size.height < 1) return fail(fmt::format("Height must be at least 1, not {}.", size.height));
  const std::int64_t cells = std::int64_t{size.width} * size.height;
  if (cells > max_cells) {
    return fail(ErrorCode::too_many_cells, {size.width, size.height});
  }
  return {};
}

Result<void> check(BoardSpec spec) {
  if (auto checked = check(spec.size); !checked) return checked;
  if (spec.mines < 0 || spec.mines > spec.size.cells()) {
    return fail(fmt::format("Mines must be from 0 to {} on a {}×{} board, not {}.", with_commas(spec.size.cells()),
                            spec.size.width, spec.size.height, spec.mines));
  }
  return {};
}

Result<void> check(Size size, Cell cell) {
  if (size.contains(cell)) return {};
  return fail(fmt::format("Row {}, column {} is off the board: rows go from 0 to {} and columns from 0 to {}.",
                          cell.row, cell.column, size.height - 1, size.width - 1));
}

Result<void> check_playable(BoardSpec spec) {
  const Size size = spec.size;
  if (size.width < 2 || size.height < 2) {
    return fail(ErrorCode::too_small_to_play, {size.width, size.height});
  }
  if (auto checked = check(size); !checked) return checked;
  if (spec.mines < 0 || spec.mines >= size.cells()) {
    return fail(ErrorCode::no_safe_cell, {size.width, size.height, spec.mines});
  }
  return {};
}

}  // namespace uncover
