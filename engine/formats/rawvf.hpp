// RAWVF: a replay as text, with a header, the board, and a line for each mouse event.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::formats {

bool is_rawvf(std::string_view text);
Result<Contents> read_rawvf(std::string_view text);
Result<std::string> write_rawvf(const Layout& layout, std::span<const Event> log);

}  // namespace uncover::formats
