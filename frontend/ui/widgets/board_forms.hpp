#pragma once

#include "ui/widgets/widgets.hpp"

namespace uncover::ui {

/// The card that generates a named board.
void new_board_form(Ui& ui, Column& column);
/// Width, height and mines for a game that is not kept as a board.
void custom_game_form(Ui& ui, Column& column);

}  // namespace uncover::ui
