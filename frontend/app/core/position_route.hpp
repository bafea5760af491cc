#pragma once

#include "app/core/route.hpp"
#include "formats/position_link.hpp"

namespace uncover::app {

/// Opens a position on the analysis board. What only a lost game shows counts as covered, or as a flag.
inline Route route_of(const Position& position) { return {Page::analysis, formats::position_code(position)}; }

}  // namespace uncover::app
