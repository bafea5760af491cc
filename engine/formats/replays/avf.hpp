// AVF: the replays of Minesweeper Arbiter.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_avf(std::string_view bytes);
Result<Boards> read_avf(std::string_view bytes);

}  // namespace uncover::formats
