#pragma once

#include "app/game/game_visit.hpp"
#include "ui/board/panel.hpp"

namespace uncover::ui {

/// For a game that is over.
Panel result_panel(const Ui& ui, app::GameVisit& visit);

}  // namespace uncover::ui
