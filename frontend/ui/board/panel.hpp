// A message with its buttons, for a Stage.
#pragma once

#include "app/board/camera.hpp"
#include "app/board/coach.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

struct Panel {
  Tone tone = Tone::neutral;
  std::string title;
  std::string text;
  std::string small_print;
  Buttons buttons;
  std::optional<double> progress;
  /// One large value beside the title, and a line of small ones under the text.
  std::string headline;
  std::vector<Entry> figures;
};

float panel_height(Ui& ui, const Panel& panel, float width);
void draw_panel(Ui& ui, const Panel& panel, Rect rect);

/// The panel for a hint or an answer that is showing or on its way. It offers `ask` where there is room.
std::optional<Panel> hint_panel(app::Coach& coach, const app::Camera& camera, std::optional<Button> ask = {});
/// Names the pattern, and leads to its lesson.
Button lesson_button(Pattern pattern);
/// Leads to the puzzle of a needless guess in that game.
Button practise_button(records::Id game, const ReviewedMove& move);
/// Hint and Odds. The first gives way to that panel, so it hands the keyboard on to it.
Buttons coach_buttons(Ui& ui, const app::Coach& coach, Handler ask_hint, Handler toggle_odds);

}  // namespace uncover::ui
