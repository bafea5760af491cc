// The parts of the scratch screens.
#pragma once

#include "app/scratch/scratch_visit.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

/// A picture for the names that have one, else the name itself.
void draw_symbol(Ui& ui, Rect rect, const scratch::Symbol& symbol);

/// The ticket under its foil, or a blank one before any is bought. `cursor` is where the keyboard acts.
void scratch_ticket(Ui& ui, Graphics& graphics, Column& column, app::ScratchVisit& visit, Cell& cursor);

void odds_card(Ui& ui, Column& column, app::CardOdds& odds);
void pay_table_card(Ui& ui, Column& column, const scratch::PayTable& table, scratch::MissRule miss);
/// Says how many of a list are not shown, if any.
void note_the_rest(Ui& ui, Column& column, std::size_t all, std::size_t shown);

}  // namespace uncover::ui
