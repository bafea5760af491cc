// The layout of a screen that a board fills: a bar above it, and tools or a message below. It never scrolls.
// On a phone held sideways, these stand beside the board.
#pragma once

#include "ui/widgets/page.hpp"

namespace uncover::ui {

/// A message with its buttons.
struct Panel {
  Tone tone = Tone::neutral;
  std::string title;
  std::string text;
  std::string small_print;
  std::vector<Action> actions;
  std::optional<double> progress;
};

struct StagePlan {
  std::string title;
  std::string subtitle;
  Size board;
  /// Takes the place of the tools.
  std::optional<Panel> panel;
  /// Space beside the panel, for a screen's own control.
  float strip_height = 0;
  /// Kept for the panel, so that the board stays still as messages come and go. Unless it is given, a phone keeps none.
  std::optional<float> reserved_height;
};

class Stage {
 public:
  /// Draws the header and the title.
  Stage(Ui& ui, StagePlan plan);

  /// `bar` is one line of controls, and `second_bar` another where the first is too short for them all.
  Rect bar, second_bar, board, strip;
  /// Where the tools go, in lines.
  Column tools;

  /// Call last, so that it comes after the board in reading order.
  void draw_panel();
  /// One line if they fit, centred.
  void draw_tools(const std::vector<Action>& actions);

 private:
  void lay_out_upright(Rect area);
  void lay_out_sideways(Rect area);
  void draw_title(Rect line);

  Ui& ui_;
  StagePlan plan_;
  std::optional<Ui::Group> main_;
  Rect panel_;
};

/// The panel for a hint that is showing or on its way.
std::optional<Panel> hint_panel(app::Coach& coach, const app::Camera& camera);
/// The Hint button. It gives way to that panel, so it hands the keyboard on to it.
Action hint_action(Ui& ui, const app::Coach& coach, Handler ask);

}  // namespace uncover::ui
