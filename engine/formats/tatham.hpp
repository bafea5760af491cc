// The game ID of Simon Tatham's Mines: WxH[options]:[x,y,][m|u]HEX.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_tatham(std::string_view word);
Result<Boards> read_tatham(std::string_view word);
Result<std::string> write_tatham(const Layout& layout, const Extras& extras);

}  // namespace uncover::formats
