// Minesweeper X's MBF: width, height, a 16-bit mine count, then x and y of each mine. As bytes, or as hex.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::formats {

Result<Contents> read_mbf(std::string_view bytes);
Result<std::string> write_mbf(const Layout& layout);

bool is_mbf_hex(std::string_view text);
Result<Contents> read_mbf_hex(std::string_view text);
Result<std::string> write_mbf_hex(const Layout& layout);

}  // namespace uncover::formats
