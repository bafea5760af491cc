#pragma once

#include "ui/kit/widgets/layout.hpp"

namespace uncover::ui {

/// The skins side by side, each as a corner of a board in the present theme. `choose` gets a SkinKind's number.
void skin_choice(Ui& ui, Column& column, const std::function<void(int)>& choose);

}  // namespace uncover::ui
