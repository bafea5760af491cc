// JSMinesweeper's address of a position: ?analysis=…
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_analysis_url(std::string_view word);
Result<Boards> read_analysis_url(std::string_view word);

}  // namespace uncover::formats
