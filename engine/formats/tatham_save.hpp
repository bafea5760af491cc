// A game that Simon Tatham's Mines saved: lines of KEY:length:value, with the mines and then the moves.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_tatham_save(std::string_view text);
Result<Boards> read_tatham_save(std::string_view text);

}  // namespace uncover::formats
