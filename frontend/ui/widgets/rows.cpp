#include "ui/widgets/rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/play/words.hpp"
#include "support/text.hpp"
#include "ui/widgets/page.hpp"

namespace uncover::ui {

void link_row(Ui& ui, Rect rect, const Row& row, Colour ground) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  std::string spoken = row.title;
  for (const std::string& part : {row.subtitle, row.title_aside, row.subtitle_aside})
    spoken += part.empty() ? "" : ", " + part;
  draw_tile(ui, link_node(ui, rect, spoken, row.route, row.route.fragment()), ground, 12);

  Rect inside = rect.centred(rect.width - 20, 40);
  if (inside.width > 330 || row.subtitle_aside.empty()) {
    const Rect badge = inside.cut_left(40, 12);
    painter.fill(badge, ground.alpha > 0 ? theme.surface : wash_of(theme, row.tone), 10);
    painter.shape(badge.inset(9), row.icon, ink_of(theme, row.tone));
  }
  const auto line = [&](Rect place, const std::string& text, Font font, Colour colour, const std::string& aside) {
    const float aside_width = std::min(painter.text_width(aside, font::small), place.width * 0.6F);
    if (!aside.empty()) painter.text(place.cut_right(aside_width, 10), aside, font::small, theme.muted);
    painter.text(place, text, font, colour);
  };
  line(inside.cut_top(21), row.title, font::strong, theme.text, row.title_aside);
  line(inside, row.subtitle, font::small, theme.muted, row.subtitle_aside);
}

void board_rows(Ui& ui, Column& column, const std::string& label, const std::vector<records::Id>& boards) {
  const Ui::Group list(ui, Role::list, label);
  const int across = column.width >= 900 ? 2 : 1;
  Rect line;
  for (int index = 0; const records::Id id : boards) {
    const records::Board& board = *ui.app.library().board(id);
    if (index % across == 0) line = column.take(row_height).inset(-10, 0);
    const Ui::Group item(ui, Role::item, {}, records::to_hex(id));
    link_row(ui, line.part(index++ % across, across, 24),
             {app::Route::to(app::Page::board, id), board.mines_shown ? icon::eye : icon::boards, Tone::accent,
              board.name, board.email.empty() ? "Imported" : board.email, app::spec_text(board.layout.spec),
              local_time(ui, board.created)});
  }
  column.y += 8;
}

void pager(Ui& ui, Column& column, int page, int pages, const std::function<void(int)>& go) {
  if (pages <= 1) return;
  Rect line = column.take(control_height, 8).centred(std::min(column.width, 420.0F), control_height);
  const bool tight = line.width < 400;
  const float width = tight ? control_height : 124;
  const Rect next = line.cut_right(width);
  button(ui, line.cut_left(width),
         {.label = "Previous",
          .handler = [=] { go(page - 1); },
          .icon = icon::back,
          .icon_only = tight,
          .disabled = page == 0});
  label(ui, line, fmt::format("Page {} of {}", with_commas(page + 1), with_commas(pages)), font::body, ui.theme().muted,
        Align::centre);
  button(ui, next,
         {.label = "Next",
          .handler = [=] { go(page + 1); },
          .icon = icon::forward,
          .icon_only = tight,
          .disabled = page + 1 == pages});
}

}  // namespace uncover::ui
