// The layout of a screen that a board fills: a bar above it, and tools or a message below. On a phone held sideways,
// these stand beside the board.
//
// The board's place depends on the window alone, so it never moves under the pointer. A message that is taller than
// the room below the board lies over it instead, at the end that is away from the cell that it is about.
#pragma once

#include "ui/board/panel.hpp"
#include "ui/page/page.hpp"

namespace uncover::ui {

struct StagePlan {
  std::string title;
  std::string subtitle;
  /// Takes the place of the tools.
  std::optional<Panel> panel;
  /// The cell that the panel is about, which must be in view.
  std::optional<Cell> subject;
  /// A line for a control of the screen's own. Such a screen must always have a panel.
  bool has_strip = false;
};

class Stage {
 public:
  /// Draws the header and the title.
  Stage(Ui& ui, app::Services services, app::Camera& camera, StagePlan plan);

  /// `bar` is one line of controls, and `second_bar` another where the first is too short for them all.
  Rect bar, second_bar, board, strip;
  /// Where the tools go, in lines.
  Column tools;

  bool sideways() const {
    return class_of_height(ui_.view.height) == SizeClass::compact && ui_.view.width > ui_.view.height;
  }
  /// Takes its place off the bar.
  void draw_home_link();
  /// Call last, so that it comes after the board in reading order.
  void draw_panel();

 private:
  void place_board(Rect area);
  void lay_out_upright(Rect area);
  void lay_out_sideways(Rect area);
  void draw_title(Rect line);

  Ui& ui_;
  app::Services services_;
  app::Camera& camera_;
  StagePlan plan_;
  std::optional<Ui::Group> main_;
  Rect panel_;
};

}  // namespace uncover::ui
