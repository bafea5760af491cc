// A position as rows of characters, with nothing to say what they stand for. The rules of the game decide that.
#pragma once

#include "formats/boards.hpp"
#include "uncover/positions.hpp"

namespace uncover::formats {

/// What `read` gave for these bytes, with the readings that they have as a bare grid. Where neither reads, the error is
/// that of the one which the text looks more like.
struct BoardOrGrid {
  std::optional<Contents> contents;
  std::vector<Reading> readings;
};

/// Unless a position is `expected`, a text that could be a layout with a slip in it is taken for one only if it fits.
Result<BoardOrGrid> read_board_or_grid(std::string_view bytes, bool expected, std::optional<int> mines = {});

}  // namespace uncover::formats
