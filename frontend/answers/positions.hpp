// Positions from files, in any form.
#pragma once

#include "answers/caller.hpp"
#include "uncover/game.hpp"

namespace uncover::answers {

/// Far more than the largest position that the solver takes, and than a screenshot of any display.
inline constexpr std::size_t most_position_bytes = std::size_t{64} * 1024 * 1024;

/// Warns of whatever it had to assume. `mines` is the total for a file that states none.
Result<WithWarnings<Position>> read_any_position(std::string_view bytes, std::optional<int> mines, Spelling spelling);

}  // namespace uncover::answers
