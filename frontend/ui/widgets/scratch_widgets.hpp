// The parts of the scratch screens.
#pragma once

#include "ui/widgets/widgets.hpp"

namespace uncover::ui {

/// A picture for the names that have one, else the name itself.
void draw_symbol(Ui& ui, Rect rect, const scratch::Symbol& symbol);

/// The ticket under its foil, or a blank one before any is bought. `cursor` is where the keyboard acts.
void scratch_ticket(Ui& ui, Column& column, Cell& cursor);

void odds_card(Ui& ui, Column& column, app::CardOdds& odds);
void pay_table_card(Ui& ui, Column& column, const scratch::PayTable& table, scratch::MissRule miss);

}  // namespace uncover::ui
