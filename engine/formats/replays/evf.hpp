// EVF: the replays of Metasweeper, versions 0 to 4. EVFS is a run of them.
#pragma once

#include "formats/boards.hpp"

namespace uncover::formats {

namespace evf {

inline constexpr int newest_version = 4;
inline constexpr int least_cell_size = 5;

// Bits of the summary.
inline constexpr int won = 0x80;
inline constexpr int fair = 0x20;
inline constexpr int no_flags = 0x10;
inline constexpr int converted = 0x08;

/// In version 4, the code of a gap that is too long for an event's own byte of milliseconds.
inline constexpr int gap = 255;

}  // namespace evf

bool is_evf(std::string_view bytes);
Result<Boards> read_evf(std::string_view bytes);
/// Writes version 4.
Result<std::string> write_evf(const Layout& layout, const Extras& extras);

bool is_evfs(std::string_view bytes);
Result<Boards> read_evfs(std::string_view bytes);

}  // namespace uncover::formats
