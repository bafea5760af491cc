#pragma once

#include "app/home/home_visit.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

/// The card that generates a named board.
void new_board_form(Ui& ui, Graphics& graphics, Column& column, app::HomeVisit& visit);
/// Width, height and mines for a game that is not kept as a board.
void custom_game_form(Ui& ui, Column& column, app::HomeVisit& visit);

}  // namespace uncover::ui
