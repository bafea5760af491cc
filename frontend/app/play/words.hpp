// How boards, cells and times are put to the player, who counts rows and columns from 1.
#pragma once

#include <string>

#include "records/payloads.hpp"
#include "uncover/solver.hpp"

namespace uncover::app {

/// "30×16 · 99 mines".
std::string spec_text(BoardSpec spec);
/// "Expert", or "Custom".
std::string_view level_name(BoardSpec spec);
std::string_view mode_name(records::Mode mode);
/// "row 3, column 4".
std::string cell_text(Cell cell);
std::string_view face_text(Face face);
/// "1:07" while it runs.
std::string clock_text(std::int64_t time_ms);
/// "7.250 s" or "1:07.250".
std::string duration_text(std::int64_t time_ms);
/// A whole percentage, which is "0%" or "100%" only for a certainty.
std::string percent_text(double probability);
std::string grade_text(Grade grade);
std::string_view verdict_name(Verdict verdict);
/// The review's text, for where the verdict's name stands above it.
std::string verdict_reason(const Review& review);
std::string_view mark_name(Mark mark);
/// The step's sentence, true of the board as it is shown: on a turned one, "the left 1" is the upper.
std::string step_text(const Step& step, bool turned);
/// Time, 3BV, 3BV/s, clicks and efficiency.
std::string figures_text(const records::GameSummary& summary);

}  // namespace uncover::app
