#pragma once

#include "app/game/game_visit.hpp"
#include "ui/kit/frame/ui.hpp"

namespace uncover::ui {

/// How to make the move that a newcomer has yet to make, with the device in hand. Empty if there is none.
std::string tip_for(const Ui& ui, const app::GameVisit& visit);

}  // namespace uncover::ui
