// JSMinesweeper's `.mine`: a line WxHxM, then the rows of a position.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_mine(std::string_view text);
Result<Boards> read_mine(std::string_view text);
Result<std::string> write_mine(const Layout& layout, const Extras& extras);

bool is_mine_header(std::string_view line);

}  // namespace uncover::formats
