#pragma once

#include "uncover/layout.hpp"

namespace uncover {

/// The Intermediate board of that day, counted from 1970 in UTC. It needs no guess from its start.
Layout daily_layout(int day);

}  // namespace uncover
