#include "mines/mouse_rules.hpp"

#include <utility>

namespace uncover {

std::optional<Move> MouseRules::press(Button button, Pointed at) {
  down(button) = at.cell.has_value();
  if (button == Button::left) left_spent_ = false;
  if (button != Button::right || !at.cell || left_ || middle_) return std::nullopt;
  idle_right_ = at.open_number ? at.cell : std::nullopt;
  if (idle_right_) return std::nullopt;
  return Move{Action::flag, *at.cell};
}

std::optional<Move> MouseRules::release(Button button, Pointed at) {
  if (!down(button)) return std::nullopt;
  const auto action = on_release(button, at);
  down(button) = false;
  left_spent_ = left_;
  const std::optional<Cell> wasted_on = std::exchange(idle_right_, std::nullopt);
  if (wasted_on && button == Button::right && !action) return Move{Action::flag, *wasted_on};
  if (!action || !at.cell) return std::nullopt;
  return Move{*action, *at.cell};
}

std::optional<Action> MouseRules::on_release(Button button, Pointed at) const {
  if (button == Button::middle || (left_ && right_)) return Action::chord;
  if (button == Button::right || left_spent_ || middle_) return std::nullopt;
  return at.open_number && left_click_chords_ ? Action::chord : Action::reveal;
}

Pressed MouseRules::pressed(Pointed at) const {
  if (!at.cell || (!left_ && !middle_)) return Pressed::nothing;
  const auto action = on_release(middle_ ? Button::middle : Button::left, at);
  if (!action) return Pressed::nothing;
  return action == Action::chord ? Pressed::block : Pressed::cell;
}

}  // namespace uncover
