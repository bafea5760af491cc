#include "ui/kit/widgets/rows.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/kit/widgets/prose.hpp"

namespace uncover::ui {

void link_row(Ui& ui, Column& column, const Row& row) {
  constexpr float badge_size = 2 * icon_size;
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const float button_room = row.button ? control_height : 0;
  const float width = column.width - button_room;
  const bool one_line = !row.subtitle_aside.empty();
  // On a phone the words of a full row need the badge's room.
  const float indent = one_line && ui.compact() ? 0 : badge_size + space::m;
  const float words_height =
      font::strong.line_height() +
      (one_line ? font::small.line_height() : paragraph_height(ui, row.subtitle, font::small, width - indent));

  Rect rect = column.take(std::max(words_height, badge_size) + 2 * space::s, space::xs).inset(-space::s, 0);
  const Rect end = rect.cut_right(button_room).centred(control_height, control_height);
  const std::string spoken = listed({row.title, row.subtitle, row.title_aside, row.subtitle_aside});
  draw_ground(ui, link_node(ui, rect, row.address, spoken, row.address), row.ground, radius::box);
  if (row.button) button(ui, end, *row.button);
  if (indent > 0) {
    const Rect badge = rect.inset(space::s).cut_left(badge_size).centred(badge_size, badge_size);
    painter.fill(badge, row.ground.alpha > 0 ? theme.surface : wash_of(theme, row.tone), radius::control);
    painter.shape(badge.inset(space::s), row.icon, ink_of(theme, row.tone));
  }

  Column words{rect.x + space::s + indent, rect.centre().y - words_height / 2, width - indent};
  const auto line = [&](const std::string& text, Font font, Colour colour, const std::string& aside) {
    Rect place = words.line(font);
    // Where both do not fit, the aside gives a little.
    const float wanted = std::min(painter.text_width(aside, font::small), place.width * 0.6F);
    const float spare = place.width - painter.text_width(text, font) - space::s;
    const float aside_width =
        std::clamp(spare, std::min(painter.text_width(aside, font::small) * 0.85F, wanted), wanted);
    if (!aside.empty()) painter.fitted_text(place.cut_right(aside_width, space::s), aside, font::small, theme.muted);
    name_text(ui, place, text, font, colour);
  };
  line(row.title, font::strong, theme.text, row.title_aside);
  one_line ? line(row.subtitle, font::small, theme.muted, row.subtitle_aside)
           : wrapped_text(ui, words, row.subtitle, font::small, theme.muted);
}

Paging::Paging(std::size_t items, int page_size, int wanted)
    : pages(std::max((static_cast<int>(items) + page_size - 1) / page_size, 1)),
      page(std::min(wanted, pages - 1)),
      first(page * page_size),
      count(std::min(page_size, static_cast<int>(items) - first)) {}

void pager(Ui& ui, Column& column, int page, int pages, const std::function<void(int)>& go) {
  if (pages <= 1) return;
  const std::string place = tr("Page {page} of {pages}", {{"page", page + 1}, {"pages", pages}});
  const float place_width = ui.painter().text_width(place, font::body) + 2 * space::xl;
  const Buttons buttons = fitted_to(ui,
                                    {{.id = "previous",
                                      .label = tr("Previous"),
                                      .handler = [=] { go(page - 1); },
                                      .icon = icon::back,
                                      .disabled = page == 0},
                                     {.id = "next",
                                      .label = tr_in("page of a list", "Next"),
                                      .handler = [=] { go(page + 1); },
                                      .icon = icon::forward,
                                      .disabled = page + 1 == pages}},
                                    column.width - place_width);
  Rect line = column.take(control_height, space::s)
                  .centred(std::min(column.width, buttons_width(ui, buttons) + place_width), control_height);
  const Rect next = line.cut_right(button_width(ui, buttons[1]));
  button(ui, line.cut_left(button_width(ui, buttons[0])), buttons[0]);
  label(ui, line, place, font::body, ui.theme().muted, Align::centre);
  button(ui, next, buttons[1]);
}

}  // namespace uncover::ui
