#include "ui/cards/card_tables.hpp"

namespace uncover::ui {

void bet_row(Ui& ui, Column& column, const std::vector<scratch::Amount>& bets, int chosen,
             std::function<void(int)> choose) {
  Choice row{"bet", tr("Bet"), {}, chosen, std::move(choose)};
  for (const scratch::Amount& bet : bets) row.options.push_back(app::amount_text(bet));
  if (choice_width(ui, row) > column.width * 1.3F) {
    Buttons each;
    for (int index = 0; index < std::ssize(bets); ++index) {
      each.push_back({.id = "bet" + std::to_string(index),
                      .label = row.options[index],
                      .handler = std::bind_front(row.choose, index),
                      .pressed = index == chosen});
    }
    return button_rows(ui, column, each);
  }
  Rect line = column.take(control_height, space::s);
  const float width = ui.painter().text_width(row.label, font::strong);
  if (width + space::m + choice_width(ui, row) <= line.width)
    ui.painter().text(line.cut_left(width, space::m), row.label, font::strong, ui.theme().text);
  choice(ui, line, row);
}

std::function<bool(const KeyEvent&)> cursor_keys(Cell& cursor, Size size, std::function<void(Cell)> act) {
  return [&cursor, size, act = std::move(act)](const KeyEvent& event) {
    const bool acts = event.key == ' ' || event.key == key_enter;
    if (acts) act(cursor);
    const Cell next{cursor.row + (event.key == key_down) - (event.key == key_up),
                    cursor.column + (event.key == key_right) - (event.key == key_left)};
    const bool moves = next != cursor;
    if (size.contains(next)) cursor = next;
    return acts || moves;
  };
}

void note_the_rest(Ui& ui, Column& column, std::size_t all, std::size_t shown) {
  if (all > shown)
    note(ui, column, tr_n("And {count} more.", "And {count} more.", static_cast<std::int64_t>(all - shown)));
}

}  // namespace uncover::ui
