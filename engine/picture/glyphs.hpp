// How much a patch of ink looks like each digit, whatever its size, place and typeface.
#pragma once

#include <array>

namespace uncover::vision {

/// Every cell is resampled to this many points a side.
inline constexpr int patch_side = 24;

template <typename Point>
using Patch = std::array<std::array<Point, patch_side>, patch_side>;

/// From -1 to 1, where 1 is the same shape.
struct Likeness {
  /// Of the digits from 1 to 8.
  std::array<float, 8> digits{};
  float mine = 0;
};

Likeness likeness_of(const Patch<float>& ink);

}  // namespace uncover::vision
