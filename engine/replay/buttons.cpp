#include "replay/buttons.hpp"

#include <utility>

namespace uncover::replay {

std::optional<Action> Buttons::take(Input input, Place place) {
  switch (input) {
    case Input::left_press:
    case Input::shift_press:
      left_ = true;
      left_spent_ = false;
      shifted_ = input == Input::shift_press;
      return std::nullopt;
    case Input::left_release: return release_left(place);
    case Input::right_press:
      right_ = true;
      if (left_) return std::nullopt;
      right_pending_ = !place.covered;
      return place.covered ? std::optional(Action::flag) : std::nullopt;
    case Input::right_release: return release_right();
    case Input::middle_press: middle_ = true; return std::nullopt;
    case Input::middle_release: middle_ = false; return Action::chord;
    default: return std::nullopt;
  }
}

std::optional<Action> Buttons::release_left(Place place) {
  if (!std::exchange(left_, false)) return std::nullopt;
  if (right_) {
    right_pending_ = false;
    return Action::chord;
  }
  if (left_spent_) return std::nullopt;
  return shifted_ || place.chords_on_left ? Action::chord : Action::reveal;
}

std::optional<Action> Buttons::release_right() {
  if (!std::exchange(right_, false)) return std::nullopt;
  const bool pending = std::exchange(right_pending_, false);
  if (left_) {
    left_spent_ = true;
    return Action::chord;
  }
  return pending ? std::optional(Action::flag) : std::nullopt;
}

Pressed Buttons::pressed(Place place) const {
  const auto action = middle_ ? Action::chord : Buttons(*this).release_left(place);
  if (!action) return Pressed::nothing;
  return action == Action::chord ? Pressed::block : Pressed::cell;
}

}  // namespace uncover::replay
