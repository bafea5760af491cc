// The address that JSMinesweeper and the ZiNi calculators use: ?b=SIZE&m=MINES.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::formats {

/// `word`, if it is an address with a b= in it.
std::optional<std::string_view> find_bm_url(std::string_view word);
Result<Contents> read_bm_url(std::string_view address);
std::string write_bm_url(const Layout& layout);

}  // namespace uncover::formats
