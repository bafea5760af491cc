// Cuts the rows of a bare grid into cells. A space may part two cells, pad a line, or be a cell itself.
#pragma once

#include "formats/bare_rows.hpp"

namespace uncover::formats {

struct SignGrid {
  Size size;
  /// In row-major order.
  std::u32string signs;
};

struct SignGrids {
  /// Each way to cut the rows, the likeliest first.
  std::vector<SignGrid> ways;
  /// Why there is no way that does without blank cells, if there is none.
  std::optional<Error> fault;
};

SignGrids cut_into_cells(const BareRows& found);

}  // namespace uncover::formats
