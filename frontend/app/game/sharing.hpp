// A result for a friend: a few lines that give nothing of the board away, and a link to the same mines.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

/// The streak that this game, stored under `id`, has just made longer. Else zero.
int streak_made_by(Services services, const records::GameData& game, Id id);

/// For a game that is over. Call it from the click's handler: a browser shares and copies in no later turn.
void share_result(Services services, const records::GameData& game, Id id, const Layout& mines);

/// Where a shared result or replay leads, if that is what was pasted.
std::optional<Route> route_in_shared_result(std::string_view text);

}  // namespace uncover::app
