#pragma once

#include "app/game/game_visit.hpp"
#include "ui/kit/frame/ui.hpp"

namespace uncover::ui {

/// As many as fit: one under another, or side by side if `rect` is one line.
void draw_counters(Ui& ui, Rect rect, const app::GameVisit& visit);

}  // namespace uncover::ui
