#pragma once

#include "ui/page/screen.hpp"

namespace uncover::ui {

/// Today's board, the streak, the time until the next board, and the way to the calendar.
void daily_card(Ui& ui, app::Services services, Column& column);

/// Two of its parts, which the calendar has too. The countdown asks for a frame each minute.
void todays_board(Ui& ui, app::Services services, Column& column);
std::string daily_countdown(Ui& ui, app::Host& host);

}  // namespace uncover::ui
