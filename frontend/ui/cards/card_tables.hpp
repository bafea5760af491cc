// A card's odds and prizes.
#pragma once

#include "app/cards/cards.hpp"
#include "ui/cards/artwork.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

/// The return that can be relied on most.
double return_of(const scratch::Odds& odds);
void odds_card(Ui& ui, Column& column, app::CardOdds& odds);
void pay_table_card(Ui& ui, Column& column, const scratch::PayTable& table, scratch::MissRule miss,
                    const app::CardLook& look);
/// Says how many of a list are not shown, if any.
void note_the_rest(Ui& ui, Column& column, std::size_t all, std::size_t shown);

}  // namespace uncover::ui
