// A plain grid: * for a mine, and the number otherwise.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::formats {

/// One board, or several with blank lines between them.
Result<std::vector<Contents>> read_text_grids(std::string_view text);
std::string write_text_grid(const Layout& layout);

}  // namespace uncover::formats
