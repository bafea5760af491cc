#pragma once

#include "ui/page/screen.hpp"

namespace uncover::ui {

/// Null for a visit that has nothing to show.
std::unique_ptr<Screen> open_screen(Ui& ui, app::Visit& visit);

}  // namespace uncover::ui
