// What hints, odds and reviews draw on a board's cells.
#pragma once

#include "app/board/board_surface.hpp"
#include "app/board/coach.hpp"
#include "ui/kit/frame/ui.hpp"

namespace uncover::ui {

Tile tile_of(const Ui& ui, const app::Camera& camera, Cell cell);
void fill_cell(Ui& ui, const app::Camera& camera, Cell cell, Colour colour);
void ring_cell(Ui& ui, const app::Camera& camera, Cell cell, Colour colour);
/// Paints a cell over with a shape on a colour, so that its meaning does not rest on the colour.
void badge_cell(Ui& ui, const app::Camera& camera, Cell cell, Tone tone, const Shape& shape);
void ring_numbers(Ui& ui, const app::Camera& camera, const std::vector<Cell>& numbers);
void mark_risk(Ui& ui, const app::Camera& camera, Cell cell, double chance);
/// The cell that a reviewed move opens or flags.
void mark_move(Ui& ui, const app::Camera& camera, Cell cell, Action action);
void mark_wrong_flag(Ui& ui, const app::Camera& camera, Cell cell);
void mark_proof(Ui& ui, const app::BoardSurface& surface, const app::ProofWalk& proof);
/// On a lost board: what could have been known, or guessed more safely.
void mark_reason(Ui& ui, const app::BoardSurface& surface, const ReviewedMove& losing_move);
void mark_safer_guess(Ui& ui, const app::Camera& camera, const ReviewedMove& move);
void mark_hint(Ui& ui, const app::BoardSurface& surface, const app::Coach& coach);

/// Empty where the odds are not known, and for an open cell.
std::optional<double> chance_of_mine(const app::BoardSurface& surface, const Analysis& odds, Cell cell);
/// The chance of the cells that `mark_odds` leaves alone, if there are any.
std::string odds_elsewhere(const app::BoardSurface& surface, const app::Coach& coach);
std::string odds_elsewhere(const app::BoardSurface& surface, const Analysis& odds);
void mark_odds(Ui& ui, const app::BoardSurface& surface, const Analysis& odds);

}  // namespace uncover::ui
