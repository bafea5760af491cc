// JSMinesweeper's `.mine`: a line WxHxM, then the rows of a position.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::formats {

bool is_mine_header(std::string_view line);
Result<Contents> read_mine(std::string_view text);
std::string write_mine(const Layout& layout);

}  // namespace uncover::formats
