// What takes the space.
#pragma once

#include "records/library.hpp"

namespace uncover::records {

/// In bytes, as stored. The platform adds a little of its own.
struct Usage {
  std::int64_t moves = 0;    ///< Games' mines, moves and pointers.
  std::int64_t results = 0;  ///< What stays of old games when their moves are dropped.
  std::int64_t boards = 0;
  std::int64_t scratch = 0;  ///< Cards and tickets.
  std::int64_t bin = 0;
  std::int64_t other = 0;
  std::int64_t replays = 0;  ///< From files.

  std::int64_t total() const { return moves + results + boards + scratch + bin + other + replays; }
};

/// A large file counts once: with a board that needs it, else with a game, else with the bin.
Usage usage_of(const Library& library);

}  // namespace uncover::records
