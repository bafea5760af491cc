#pragma once

#include <cstdint>
#include <vector>

#include "uncover/layout.hpp"

namespace uncover {

/// The mines of `generate` as Layout::bitmap gives them, at an eighth of the memory. The arguments must be valid.
std::vector<std::uint8_t> place_mines(BoardSpec spec, Cell start, FirstClick first_click, std::uint64_t seed);

}  // namespace uncover
