#include "ui/screens/game/tips.hpp"

namespace uncover::ui {

std::string tip_for(const Ui& ui, const app::GameVisit& visit) {
  const std::optional<Action> lesson = visit.tutor.lesson();
  const app::InputOptions& input = visit.runner.input.options;
  // In Flag mode the lines would be wrong, and whoever found that switch does not need them.
  if (!lesson || !visit.runner.takes_moves() || input.flag_mode) return {};
  // By Device, and then by Action.
  constexpr std::array<std::array<const char*, 3>, 3> tips{{
      {tr_later("Click any cell to open it."), tr_later("Right-click a mine to flag it."),
       tr_later("Number all flagged? Click it to open the rest.")},
      {tr_later("Tap any cell to open it."), tr_later("Press and hold a mine to flag it."),
       tr_later("Number all flagged? Tap it to open the rest.")},
      {tr_later("Arrows move, and Space opens a cell."), tr_later("Press F on a mine to flag it."),
       tr_later("Number all flagged? Space opens the rest.")},
  }};
  const Device device = ui.attention.device.value_or(ui.compact() ? Device::touch : Device::mouse);
  if (device == Device::mouse && lesson == Action::chord && !input.left_click_chords)
    return tr("Number all flagged? Both buttons open the rest.");
  return tr(tips[std::to_underlying(device)][std::to_underlying(*lesson)]);
}

}  // namespace uncover::ui
