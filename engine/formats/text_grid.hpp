// A plain grid: * for a mine, and the number otherwise.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_text_grid(std::string_view text);
Result<Boards> read_text_grids(std::string_view text);
Result<std::string> write_text_grid(const Layout& layout, const Extras& extras);

/// A grid of nothing but 0 and 1, whose ones cannot be numbers and so are mines.
bool is_zero_one(std::string_view text);
Result<Boards> read_zero_one(std::string_view text);

/// Whether any line is a grid's row with a mine in it.
bool has_row_with_mine(std::string_view text);

}  // namespace uncover::formats
