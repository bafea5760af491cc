// RAWVF: a replay as text, with a header, the board, and a line for each mouse event.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

bool is_rawvf(std::string_view text);
Result<Boards> read_rawvf(std::string_view text);
Result<std::string> write_rawvf(const Layout& layout, const Extras& extras);

}  // namespace uncover::formats
