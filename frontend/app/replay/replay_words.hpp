// How the clicks and the pauses of a replay are put to the player.
#pragma once

#include "base/text.hpp"
#include "uncover/replay.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

/// "12.340 s", and no less than zero.
std::string moment_text(double time_ms);
/// "A chord at row 3, column 4."
std::string click_text(const replay::Click& click);
/// A few words, and a sentence or two. Both are empty for a click that was not wasted.
std::string waste_name(replay::Waste waste);
std::string waste_text(replay::Waste waste);
std::string pause_text(std::int64_t length_ms);
/// What the hint says that there was to see in a pause.
std::string sight_text(const Hint& hint);

}  // namespace uncover::app
