// RMV: the replays of Viennasweeper, versions 1 and 2.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_rmv(std::string_view bytes);
Result<Boards> read_rmv(std::string_view bytes);

}  // namespace uncover::formats
