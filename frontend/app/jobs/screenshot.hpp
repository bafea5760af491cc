// What the analysis board shows of a picture that a position was read from.
#pragma once

#include "uncover/picture.hpp"

namespace uncover::app {

struct Screenshot {
  static constexpr int longest_side = 1024;

  /// Only the grid, so that its cells divide it evenly. It is opaque.
  Pixels cells;
  std::vector<DoubtfulCell> doubtful;
};

}  // namespace uncover::app
