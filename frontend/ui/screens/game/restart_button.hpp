#pragma once

#include "app/board/runner.hpp"
#include "ui/kit/widgets/buttons.hpp"

namespace uncover::ui {

Mood mood_of(const app::Runner& runner);
/// Draws `restart` as any other button, or as the face that watches the game if the skin has one.
void restart_button(Ui& ui, Rect rect, const Button& restart, const app::Runner& runner);

}  // namespace uncover::ui
