// MVF: the replays of Minesweeper Clone.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_mvf(std::string_view bytes);
Result<Boards> read_mvf(std::string_view bytes);

}  // namespace uncover::formats
