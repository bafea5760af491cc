// What the solver finds, as JSON.
#pragma once

#include "answers/caller.hpp"
#include "uncover/guesses.hpp"

namespace uncover::answers {

/// `timing` adds `solve_us`. The error for an impossible position names the numbers to look at.
Result<WithWarnings<std::string>> analysis_json(const Position& position, AnalysisOptions options, Effort effort,
                                                bool timing = false);
Result<std::string> hint_json(const Position& position, AnalysisOptions options);
/// `index` counts through the series of that seed.
Result<std::string> puzzle_json(Pattern pattern, std::uint64_t seed, std::int64_t index);
std::string autoplay_json(std::int64_t games, std::int64_t wins);

}  // namespace uncover::answers
