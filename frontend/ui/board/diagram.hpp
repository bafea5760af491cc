// Small boards that are only pictures, drawn cell by cell in the player's skin.
#pragma once

#include "app/board/camera.hpp"
#include "ui/kit/frame/ui.hpp"

namespace uncover::ui {

/// A digit is an open cell, F a flag, * a mine that went off, and anything else is covered.
using DiagramRows = std::vector<std::string_view>;

/// As large as fits at the middle of `area`. `marks` draws on top, with what board_marks.hpp has.
void draw_diagram(Ui& ui, Rect area, const DiagramRows& rows,
                  const std::function<void(const app::Camera&)>& marks = {});

}  // namespace uncover::ui
