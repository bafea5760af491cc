// Finding one's way on a board that is larger than the view.
#pragma once

#include "ui/page/screen.hpp"

namespace uncover::ui {

/// Marks where moves were made, if `camera` is so far out that the cells they opened may not show.
void draw_trail(Ui& ui, const app::Camera& camera, std::span<const Event> log);
/// The map in the corner of the view, if the board needs one. It draws in window coordinates.
void draw_overview(Ui& ui, BoardTiles& tiles, app::BoardSurface& surface, std::span<const Event> log);

}  // namespace uncover::ui
