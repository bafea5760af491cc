// Minesweeper X's MBF: width, height, a 16-bit mine count, then x and y of each mine. As bytes, or as hex.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

/// MBF has no signature, so this asks whether the bytes are sound as far as they go.
bool is_mbf(std::string_view bytes);
Result<Boards> read_mbf(std::string_view bytes);
Result<std::string> write_mbf(const Layout& layout, const Extras& extras);

bool is_mbf_hex(std::string_view text);
Result<Boards> read_mbf_hex(std::string_view text);
Result<std::string> write_mbf_hex(const Layout& layout, const Extras& extras);

}  // namespace uncover::formats
