// What the game adds to a move: its sound, and the help that the player has asked for in the settings.
#pragma once

#include "app/board/runner.hpp"
#include "app/core/cues.hpp"

namespace uncover::app {

/// For a move that has just been played. Nothing if it was wasted.
std::optional<Cue> cue_for(const Game& game, Move move, int opened);

/// Whether the cell is a number that has all its flags, and no other neighbour to open.
bool is_done(const Game& game, Cell cell);

/// The unflagged mines that one number proves by itself, around a move that has opened so many cells.
/// A flag counts as any covered cell does, so a wrong one misleads nothing.
std::vector<Cell> obvious_mines(const Game& game, Cell moved, int opened);

}  // namespace uncover::app
