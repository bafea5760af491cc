// The platform's editor lies over the text and scrolls it: in the page always, on the desktop while it has the focus.
// It tells `Ui::text_scroll`, which the line numbers follow.
#include <algorithm>
#include <cmath>

#include "ui/kit/widgets/inputs.hpp"

namespace uncover::ui {

void text_area(Ui& ui, Column& column, const Field& field) {
  // More than this is out of sight, and would be measured in every frame.
  constexpr std::size_t most_bytes = 300;
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const Rect box = column.take(static_cast<float>(field.lines) * code_line_height + 2 * text_area_padding);
  const std::string last_number =
      std::to_string(std::max<std::ptrdiff_t>(std::ranges::count(field.value, '\n') + 1, 10));
  Rect editor = box;
  const Rect gutter = editor.cut_left(static_cast<float>(last_number.size()) * space::s + space::l);
  Node& node = field_node(ui, editor, field);
  float& scroll = ui.text_scroll[node.id];
  if (field.caret) {
    ui.frame.move_focus_to = node.id;
    ui.frame.caret = field.caret;
    scroll = static_cast<float>(std::max(field.caret->row - field.lines / 3, 0)) * code_line_height;
  }

  painter.fill(box, theme.sunken, radius::control);
  painter.fill(editor, theme.surface, radius::control);
  painter.fill(Rect(editor).cut_left(radius::control), theme.surface);
  painter.push_clip(box.inset(2));
  std::string_view rest = field.value;
  for (int line = 0; static_cast<float>(line) * code_line_height < scroll + box.height; ++line) {
    const std::size_t end = rest.find('\n');
    const float top = box.y + text_area_padding + static_cast<float>(line) * code_line_height - scroll;
    if (top + code_line_height > box.y) {
      const Rect number{gutter.x, top, gutter.width, code_line_height};
      const bool marked = std::ranges::find(field.marked_lines, line) != field.marked_lines.end();
      if (marked) painter.fill(number, theme.bad);
      painter.text(number.inset(space::xs, 0), std::to_string(line + 1), font::small,
                   marked ? theme.surface : theme.muted, Align::right);
      const std::string_view shown = ui.focused(node) ? "" : rest.substr(0, std::min(end, most_bytes));
      painter.text({editor.x + field_padding, top, painter.text_width(shown, font::code), code_line_height}, shown,
                   font::code, theme.text);
    }
    if (end == std::string_view::npos) break;
    rest.remove_prefix(end + 1);
  }
  painter.pop_clip();
  draw_field_outline(ui, box, node);
}

}  // namespace uncover::ui
