// The layout of a screen that a board fills: a bar above it, and tools or a message below. On a phone held sideways,
// these stand beside the board, and so does a message in a window that has room there.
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
  /// A line that shows where there is no panel: under the board if there is room, else in place of the subtitle.
  std::string tip;
  /// A line for a control of the screen's own. Such a screen must always have a panel.
  bool has_strip = false;
  /// Room for counters: a column beside the board, or on a phone held upright one line above it.
  bool has_counters = false;
};

/// A board of middling density whose cells suit a finger, and fill a stage in this window.
BoardSpec screen_filling_board(const Ui& ui);

/// The title, then the subtitle, the tip or word of storage trouble, and the mark that says whether all is saved.
void draw_title_line(Ui& ui, const app::Store& store, Rect line, const StagePlan& plan);

class Stage {
 public:
  /// Draws the header and the title.
  Stage(Ui& ui, app::Services services, app::Camera& camera, StagePlan plan);

  /// `bar` is one line of controls, and `second_bar` another where the first is too short for them all.
  Rect bar, second_bar, board, strip, counters;
  /// Where the tools go, in lines.
  Column tools;

  bool sideways() const;
  /// Takes its place off the bar.
  void draw_home_link();
  /// Or the tip. Call last, so that it comes after the board in reading order.
  void draw_panel();

 private:
  void place_board(Rect area);
  void lay_out_upright(Rect area);
  void lay_out_sideways(Rect area);
  void place_panel(Rect room, bool at_bottom);
  void draw_title(Rect line);
  void draw_tip();

  Ui& ui_;
  app::Services services_;
  app::Camera& camera_;
  StagePlan plan_;
  std::optional<Ui::Group> main_;
  Rect panel_;
  /// Empty if there is no room for it.
  Rect tip_;
};

}  // namespace uncover::ui
