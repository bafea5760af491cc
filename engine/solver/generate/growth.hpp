// Boards too crowded to repair are grown outwards from the start. An open number's undecided neighbours become all safe
// or all mines at once, so that number alone proves them, whatever is decided later.
#pragma once

#include <optional>

#include "support/random.hpp"
#include "uncover/layout.hpp"

namespace uncover::solver {

/// About `mine_share` of the cells that the growth passes become mines, and so do all that it never reaches. Empty if
/// mines wall it in too soon. The last few safe cells may be only some of a number's neighbours, and so need a guess.
std::optional<Layout> grow(BoardSpec spec, Cell start, double mine_share, Random& random);

}  // namespace uncover::solver
