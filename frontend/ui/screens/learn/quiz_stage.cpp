#include "ui/screens/learn/quiz_stage.hpp"

#include <algorithm>

#include "ui/board/board_view.hpp"

namespace uncover::ui {
namespace {

void mark_correction(Ui& ui, const app::Quiz& quiz) {
  const auto& [move, vetting] = *quiz.correction();
  for (const Cell mine : vetting.mines) {
    if (quiz.face(mine) == Face::covered) badge_cell(ui, quiz.camera, mine, Tone::warn, icon::mine);
  }
  const bool flagged = move.action == Action::flag;
  if (!vetting.mines.empty())
    badge_cell(ui, quiz.camera, move.cell, flagged ? Tone::good : Tone::bad, flagged ? icon::tick : icon::mine);
  ring_cell(ui, quiz.camera, move.cell, ui.theme().text);
}

void draw_mines_left(Ui& ui, Rect rect, const Position& position) {
  const auto left = position.spec.mines - std::ranges::count(position.faces, Face::flag);
  ui.add(Role::text, tr("Mines left: {count}", {{"count", left}}), rect);
  ui.skin().readout(ui.painter(), rect, icon::mine, count_text(left));
}

}  // namespace

Panel correction_panel(app::Quiz& quiz, std::string text) {
  return {Tone::warn,
          quiz.correction()->title(),
          std::move(text),
          {},
          {{"try-again", tr("Try again"), [&quiz] { quiz.dismiss_correction(); }, icon::undo, Emphasis::primary}}};
}

void quiz_stage(Ui& ui, Graphics& graphics, app::Services services, app::Quiz& quiz, const QuizPlan& plan) {
  constexpr float readout_width = 2 * control_height;
  Stage stage(ui, services, quiz.camera,
              {.title = plan.title, .subtitle = plan.subtitle, .panel = plan.panel, .has_strip = true});
  Button back = plan.back;
  back.icon_only = true;
  button(ui, stage.bar.cut_left(control_height, space::s), back);
  draw_mines_left(ui, stage.bar.cut_left(readout_width, space::s), quiz.position());
  const Buttons tools = fitted_to(ui, plan.tools, stage.bar.width);
  if (!tools.empty()) button_line(ui, stage.bar.cut_right(std::min(buttons_width(ui, tools), stage.bar.width)), tools);

  const auto marks = [&](const std::vector<Cell>& /*uncovered*/) {
    quiz.correction() ? mark_correction(ui, quiz) : plan.marks();
  };
  ui.frame.home_focus = board_view(ui, graphics, stage.board, quiz, {.fills_screen = true, .marks = marks});

  app::InputOptions& input = quiz.input.options;
  const Choice mode = mode_choice(input, [&input](bool flags) { input.flag_mode = flags; });
  Rect strip = stage.strip.cut_bottom(control_height);
  if (!quiz.camera.fitted() || quiz.camera.cell_size() < app::Camera::large_cell) {
    button(ui, strip.cut_right(control_height, space::s), zoom_buttons(quiz.camera)[quiz.camera.fitted() ? 2 : 1]);
  }
  choice(ui, strip.centred(std::min(strip.width, 2 * choice_width(ui, mode)), control_height), mode);
  stage.draw_panel();
  ui.frame.on_key = [&quiz, &input, hint = plan.hint](const KeyEvent& event) {
    if (event.repeat) return false;
    if (event.key == 'h') hint();
    if (event.key == 'm') input.flag_mode = !input.flag_mode;
    if (event.key == key_escape) quiz.dismiss_correction();
    return event.key == 'h' || event.key == 'm' || event.key == key_escape;
  };
}

}  // namespace uncover::ui
