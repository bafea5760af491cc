// What can be measured of one cell, before anything is known of the look that it is drawn in.
#pragma once

#include "picture/colour.hpp"
#include "picture/edges.hpp"
#include "picture/glyphs.hpp"

namespace uncover::vision {

/// Less relief than this is noise.
inline constexpr float least_bevel = 16;

struct Traits {
  Rgb ground;
  /// How much lighter its top and left rims are than the other two.
  float relief = 0;
  /// How far its middle is from being of one colour.
  float busyness = 0;
  /// The mean of its middle, less the ground. Blur spreads ink, but leaves this pointing the same way.
  Rgb ink;
  /// All 0 if the middle is plain.
  Likeness likeness;
};

Traits traits_of(const Pixels& picture, Span columns, Span rows);

}  // namespace uncover::vision
