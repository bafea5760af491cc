// The address of the analysis board: #/analyze/WxHxM-CELLS. It links without the other formats.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

/// What follows "#/analyze/".
std::string position_code(const Position& position);
/// Refuses a position that is too large for the solver.
Result<Position> position_from_code(std::string_view code);

bool is_position_link(std::string_view word);
Result<Boards> read_position_link(std::string_view word);

}  // namespace uncover::formats
