// What every reader gives.
#pragma once

#include <utility>
#include <vector>

#include "uncover/formats.hpp"

namespace uncover::formats {

using Boards = std::vector<Contents>;

/// One board, which a braced list would copy.
inline Result<Boards> just(Result<Contents> contents) {
  if (!contents) return std::unexpected(contents.error());
  Boards boards;
  boards.push_back(std::move(*contents));
  return boards;
}

/// Refuses several boards, and says how many.
Result<Contents> the_only(Result<Boards> boards);

}  // namespace uncover::formats
