// The report's pictures, as SVG. None holds a name from the config.
#pragma once

#include "uncover/scratch_design.hpp"

namespace uncover::scratch {

std::string area_picture(Size size, const Area& area);
/// How often prizes of each size come, and what part of the pay they are.
std::string prize_chart(const Odds& odds, const Amount& bet);
std::string outlook_chart(const Outlook& outlook);

}  // namespace uncover::scratch
