// How the analysis board puts the solver's answers, and how a text was read.
#pragma once

#include "app/jobs/analysis_requests.hpp"
#include "uncover/positions.hpp"

namespace uncover::app {

/// "3 cells are safe".
std::string survey_title(const Survey& survey);
std::string survey_text(const Survey& survey);
/// Both, for those who cannot see the marks. `next` is the cell to open.
std::string spoken_survey(const Survey& survey, std::optional<Cell> next);
/// What a number would lead to.
std::string reveal_text(const Reveal& reveal);
/// Empty if no sign was in doubt.
std::string signs_text(const formats::Reading& reading);

}  // namespace uncover::app
