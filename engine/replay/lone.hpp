#pragma once

#include "uncover/layout.hpp"

namespace uncover::replay {

/// A safe number that touches no zero, and so takes a click of its own.
inline bool is_lone(const Layout& layout, Cell cell) {
  bool lone = !layout[cell].is_mine() && !layout[cell].is_zero();
  if (lone) layout.size().for_each_neighbour(cell, [&](Cell other) { lone = lone && !layout[other].is_zero(); });
  return lone;
}

}  // namespace uncover::replay
