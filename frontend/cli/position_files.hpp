// Positions from files, in any form.
#pragma once

#include "command.hpp"
#include "uncover/game.hpp"

namespace uncover::cli {

/// Warns of whatever it had to assume. `mines` is the total for a file that states none.
Result<Position> read_position_file(const std::string& path, std::optional<int> mines, Console& console);

/// A digit, `H` or `F`.
char sign_of(Face face);

}  // namespace uncover::cli
