#pragma once

#include "ui/ui.hpp"

namespace uncover::ui {

std::unique_ptr<Screen> home_screen(Ui& ui);
std::unique_ptr<Screen> boards_screen(Ui& ui);
std::unique_ptr<Screen> board_screen(Ui& ui);
std::unique_ptr<Screen> game_screen(Ui& ui);
std::unique_ptr<Screen> review_screen(Ui& ui);
std::unique_ptr<Screen> position_screen(Ui& ui);
std::unique_ptr<Screen> statistics_screen(Ui& ui);
std::unique_ptr<Screen> settings_screen(Ui& ui);
std::unique_ptr<Screen> help_screen(Ui& ui);
std::unique_ptr<Screen> scratch_screen(Ui& ui);
std::unique_ptr<Screen> card_editor_screen(Ui& ui);
std::unique_ptr<Screen> unknown_screen(Ui& ui);

}  // namespace uncover::ui
