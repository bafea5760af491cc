// A walk through every screen and its main states, for the tests that must hold on all of them.
#pragma once

#include "frontend/headless.hpp"

namespace uncover::testing {

inline constexpr ui::Viewport phone{360, 640, 2};

/// Calls `look` with a name at each stop. `page` must be new, on an empty disk.
void tour(Headless& page, const std::function<void(const std::string&)>& look);

/// Opens the analysis board as a screenshot would, with a slip in one of two doubtful cells.
void show_doubtful_screenshot(Headless& page);

}  // namespace uncover::testing
