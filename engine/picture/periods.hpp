// Where in a picture edges repeat at the same distance both ways, as those of a board do.
#pragma once

#include "picture/edges.hpp"

namespace uncover::vision {

struct Repetition {
  /// Its columns, then its rows.
  std::array<Span, 2> window;
  /// To the nearest pixel or so.
  float period = 0;
  float clarity = 0;
};

/// The clearest first.
std::vector<Repetition> find_repetitions(const std::array<Edges, 2>& edges);

}  // namespace uncover::vision
