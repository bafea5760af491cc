// The address that JSMinesweeper and the ZiNi calculators use: ?b=SIZE&m=MINES.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_bm_url(std::string_view word);
Result<Boards> read_bm_url(std::string_view word);
Result<std::string> write_bm_url(const Layout& layout, const Extras& extras);

}  // namespace uncover::formats
