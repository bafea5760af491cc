#include "ui/screens/game/tips.hpp"

#include "ui/board/board_view.hpp"

namespace uncover::ui {

std::string tip_for(const Ui& ui, const app::GameVisit& visit) {
  const std::optional<Action> lesson = visit.tutor.lesson();
  const app::InputOptions& input = visit.runner.input.options;
  // In Flag mode the lines would be wrong, and whoever found that switch does not need them.
  if (!lesson || !visit.runner.takes_moves() || input.flag_mode) return {};
  return how_to(ui, *lesson, input);
}

}  // namespace uncover::ui
