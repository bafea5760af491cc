// The parts of Help that show boards.
#pragma once

#include "ui/kit/widgets/layout.hpp"

namespace uncover::ui {

void rules_in_pictures(Ui& ui, Column& column);
/// Every mark that a hint, the odds or a review draws, each drawn as they draw it.
void legend_of_marks(Ui& ui, Column& column);

}  // namespace uncover::ui
