// A game that was played, as JSON. `game` has a recording.
#pragma once

#include "uncover/formats.hpp"

namespace uncover::answers {

/// Its credits, its measures and its verdict.
std::string replay_json(const formats::Contents& game, const Progress& progress = {});
/// Each move, judged.
Result<std::string> review_json(const formats::Contents& game);

}  // namespace uncover::answers
