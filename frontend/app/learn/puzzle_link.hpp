// A puzzle as the payload of a link. Links are kept for good: docs/learning.md gives the bytes.
#pragma once

#include "uncover/teaching.hpp"

namespace uncover::app {

Result<std::string> write_puzzle_link(const Puzzle& puzzle);
/// The answer is not in the link, so this runs the solver.
Result<Puzzle> read_puzzle_link(std::string_view payload);

}  // namespace uncover::app
