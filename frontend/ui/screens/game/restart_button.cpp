#include "ui/screens/game/restart_button.hpp"

namespace uncover::ui {

Mood mood_of(const app::Runner& runner) {
  if (runner.over()) return runner.game()->status() == Status::won ? Mood::won : Mood::lost;
  return runner.input.pressed().empty() ? Mood::calm : Mood::tense;
}

void restart_button(Ui& ui, Rect rect, const Button& restart, const app::Runner& runner) {
  if (!ui.skin().has_face()) return void(button(ui, rect, restart));
  Node& node = ui.add_control(Role::button, restart.id, restart.label, rect.centred(control_height, control_height));
  node.on_activate = restart.handler;
  ui.skin().face(ui.painter(), node.rect, mood_of(runner), ui.pressed(node));
  draw_ground(ui, node, {}, 0);
}

}  // namespace uncover::ui
