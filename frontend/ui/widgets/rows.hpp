// Rows that lead to a board or a game.
#pragma once

#include "ui/widgets/widgets.hpp"

namespace uncover::ui {

struct Row {
  app::Route route;
  Shape icon;
  Tone tone = Tone::accent;
  std::string title;
  std::string subtitle;
  /// At the right of the title and the subtitle.
  std::string title_aside;
  std::string subtitle_aside;
};

inline constexpr float row_height = 60;

void link_row(Ui& ui, Rect rect, const Row& row, Colour ground = {});
/// A list of boards, in two columns where there is room.
void board_rows(Ui& ui, Column& column, const std::string& label, const std::vector<records::Id>& boards);
/// Previous and Next, if there is more than one page. Pages count from 0.
void pager(Ui& ui, Column& column, int page, int pages, const std::function<void(int)>& go);

}  // namespace uncover::ui
