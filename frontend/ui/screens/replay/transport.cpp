// The buttons and the keys that run a replay.
#include <array>

#include "app/replay/replay_words.hpp"
#include "ui/screens/replay/viewer_parts.hpp"

namespace uncover::ui {
namespace {

using app::Projector;

std::string speed_text(int speed) {
  constexpr std::array<const char*, Projector::fastest - Projector::slowest + 1> names{"¼×", "½×", "1×",
                                                                                       "2×", "4×", "8×"};
  return names[speed - Projector::slowest];
}

std::string spoken_speed(int speed) {
  return tr("{name}: {value}", {{"name", tr("Speed")}, {"value", speed_text(speed)}});
}

void change_speed(app::ReviewVisit& visit, int by) {
  visit.projector.set_speed(visit.projector.speed() + by);
  visit.services.notices.announce(spoken_speed(visit.projector.speed()));
}

}  // namespace

void draw_transport(Ui& ui, Rect line, app::ReviewVisit& visit) {
  const bool by_click = visit.lens() == app::Lens::zini;
  const bool playing = visit.projector.playing();
  const int speed = visit.projector.speed();
  const auto next_place = [&] { return line.cut_left(control_height, space::xs); };
  Rect speeds = line.cut_right(3 * control_height - space::s, space::xs);

  button(ui, next_place(),
         icon_button(
             "previous", by_click ? tr("Previous click") : tr("Previous move"), [&visit] { visit.step(-1); },
             icon::back, !visit.can_step(-1)));
  Button play = icon_button(
      "play", playing ? tr("Pause") : tr_in("replay", "Play"), [&visit] { visit.toggle_playing(); },
      playing ? icon::pause : icon::play);
  play.emphasis = Emphasis::primary;
  button(
      ui,
      line.cut_left(std::clamp(line.width - control_height - space::s, control_height, 2 * control_height), space::xs),
      play);
  button(ui, next_place(),
         icon_button(
             "next", by_click ? tr("Next click") : tr("Next move"), [&visit] { visit.step(1); }, icon::forward,
             !visit.can_step(1)));

  const std::string clock = app::moment_text(visit.projector.time_ms()) + " / " +
                            app::moment_text(static_cast<double>(visit.playback().duration_ms()));
  // The counters say the same, so this is only for the eye, where there is room.
  if (line.width >= measure::aside / 2)
    ui.painter().fitted_text(line.inset(space::s, 0), clock, font::body, ui.theme().muted);

  const Rect faster = speeds.cut_right(control_height);
  button(ui, speeds.cut_left(control_height),
         icon_button(
             "slower", tr("Slower"), [&visit] { change_speed(visit, -1); }, icon::minus, speed == Projector::slowest));
  ui.add(Role::text, spoken_speed(speed), speeds);
  ui.painter().text(speeds, speed_text(speed), font::strong, ui.theme().text, Align::centre);
  button(ui, faster,
         icon_button(
             "faster", tr("Faster"), [&visit] { change_speed(visit, 1); }, icon::plus, speed == Projector::fastest));
}

bool viewer_key(const Ui& ui, app::ReviewVisit& visit, const KeyEvent& event) {
  // Space and the arrows belong to a control that the keyboard is on.
  const Node* focused = ui.attention.focus_visible ? ui.frame.find(ui.attention.focused) : nullptr;
  if (focused != nullptr &&
      (event.key == ' ' ? focused->on_activate != nullptr : event.key >= key_left && focused->role == Role::radio))
    return false;
  const double jump_ms = event.shift ? 100 : 1000;
  const auto step = [&](int by) { event.shift ? visit.step_click(by) : visit.step(by); };
  switch (event.key) {
    case ' ':
    case 'p':
      if (!event.repeat) visit.toggle_playing();
      break;
    case key_left: step(-1); break;
    case key_right: step(1); break;
    // Some keyboards need Shift for these.
    case ',': visit.step(-1); break;
    case '.': visit.step(1); break;
    case key_home: visit.go_to(0); break;
    case key_end: visit.go_to(static_cast<int>(visit.study()->moves.size())); break;
    case 'j': visit.seek(visit.projector.time_ms() - jump_ms); break;
    case 'l': visit.seek(visit.projector.time_ms() + jump_ms); break;
    case 's': change_speed(visit, -1); break;
    case 'f': change_speed(visit, 1); break;
    case 'n': visit.step_find(event.shift ? -1 : 1); break;
    case 'h': visit.step_proof(event.shift ? -1 : 1); break;
    case 'o': visit.toggle_odds(); break;
    case 'a': visit.analyse(); break;
    case '1':
    case '2':
    case '3':
    case '4': visit.choose(static_cast<app::Lens>(event.key - '1')); break;
    default: return false;
  }
  return true;
}

}  // namespace uncover::ui
