#include <algorithm>

#include "support/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace uncover::ui {
namespace {

/// Phones zoom in on a field whose text is any smaller.
constexpr Font field_font{16};

void draw_field_text(Ui& ui, Rect box, const Field& field) {
  Painter& painter = ui.painter();
  std::string_view text = field.value.empty() ? field.placeholder : field.value;
  const Colour ink = field.value.empty() ? ui.theme().muted : ui.theme().text;
  if (field.lines == 1) return painter.text(box.inset(field_padding, 0), text.substr(0, 1000), field_font, ink);

  Column lines{box.x + field_padding, box.y + 10, box.width - 2 * field_padding};
  for (int line = 0; line < field.lines && !text.empty(); ++line) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    painter.text(lines.take(field_font.line_height()), text.substr(0, std::min<std::size_t>(end, 300)), field_font,
                 ink);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

void draw_field(Ui& ui, Column& column, const Field& field) {
  const Theme& theme = ui.theme();
  ui.painter().text(column.take(20, 4), field.caption.empty() ? field.label : field.caption, font::label, theme.text);
  const float height =
      field.lines == 1 ? control_height : static_cast<float>(field.lines) * field_font.line_height() + 20;
  const Rect box = column.take(height);
  Node& node = ui.add(field.lines == 1 ? Role::field : Role::text_area, field.label, box);
  node.value = field.value;
  node.description = field.error;
  node.kind = field.kind;
  node.placeholder = field.placeholder;
  node.on_edit = field.on_edit;
  node.on_activate = field.on_submit;

  const bool editing = ui.focused(node);
  ui.painter().fill(box, theme.surface, control_radius);
  ui.painter().outline(box,
                       !field.error.empty() ? theme.bad
                       : editing            ? theme.accent_text
                                            : theme.field_line,
                       control_radius, editing || !field.error.empty() ? 2 : 1);
  // The platform's own editor shows the text that is being edited.
  if (!editing) draw_field_text(ui, box, field);
}

}  // namespace

Field bound_field(std::string label, std::string& value, Handler edited, std::string error) {
  const auto edit = [&value, edited = std::move(edited)](const std::string& text) {
    value = text;
    edited();
  };
  return {.label = std::move(label), .value = value, .on_edit = edit, .error = std::move(error)};
}

void fields(Ui& ui, Column& column, const std::vector<Field>& row) {
  const Column top = column;
  for (int index = 0; const Field& field : row) {
    Column own = top.part(index++, static_cast<int>(row.size()), 10);
    draw_field(ui, own, field);
    column.y = own.y + 4;
  }
  for (const Field& field : row) paragraph(ui, column, field.error, font::small, ui.theme().bad, Role::alert);
  column.y += 10;
}

void on_off(Ui& ui, Column& column, const std::string& label, const std::string& detail, bool on,
            std::function<void(bool)> set) {
  constexpr float track_width = 46;
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  Column words{column.x, column.y, column.width - track_width - 16};
  const float height = font::strong.line_height() + paragraph_height(ui, detail, font::small, words.width);
  const Rect rect = column.take(std::max(height + 8, control_height), 8);
  Node& node = ui.add(Role::on_off, label, rect);
  node.description = detail;
  node.checked = on;
  node.on_activate = [set = std::move(set), on] { set(!on); };

  words.y += (rect.height - height) / 2;
  painter.text(words.take(font::strong.line_height()), label, font::strong, theme.text);
  for (const std::string_view line : painter.wrap(detail, font::small, words.width)) {
    painter.text(words.take(font::small.line_height()), line, font::small, theme.muted);
  }
  const Rect track = Rect(rect).cut_right(track_width).centred(track_width, 28);
  const Rect knob{on ? track.right() - 25 : track.x + 3, track.y + 3, 22, 22};
  painter.fill(track, on ? theme.accent : theme.field_line, 14);
  painter.fill(knob, theme.on_accent, 11);
  if (on) painter.shape(knob.inset(4), icon::tick, theme.accent);
  ui.draw_focus_ring(node, 6);
}

void choice(Ui& ui, Rect rect, const std::string& label, const std::vector<std::string>& options, int chosen,
            const std::function<void(int)>& choose) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const Ui::Group group(ui, Role::radio_group, label);
  painter.fill(rect, theme.sunken, control_radius);
  painter.outline(rect, theme.line, control_radius);

  // Each option gets its words' width and an equal share of the rest, but never less than a finger needs.
  const Font font = ui.narrow() ? font::label : Font{14, true};
  const auto least_width = [&](const std::string& option) {
    return std::max(painter.text_width(option, font) + 8, control_height);
  };
  float spare = rect.width;
  for (const std::string& option : options) spare -= least_width(option);
  for (int index = 0; const std::string& option : options) {
    const Rect part = rect.cut_left(least_width(option) + spare / static_cast<float>(options.size()));
    Node& node = ui.add(Role::radio, option, part);
    node.checked = index == chosen;
    node.on_activate = [choose, index] { choose(index); };
    if (node.checked || ui.hovered(node))
      painter.fill(part.inset(3), node.checked ? theme.accent : theme.text.faded(0.07F), control_radius - 3);
    painter.text(part, option, font, node.checked ? theme.on_accent : theme.text, Align::centre);
    ui.draw_focus_ring(node, control_radius);
    ++index;
  }
}

void slider(Ui& ui, Rect rect, const std::string& label, const std::string& spoken, Range range, int value,
            std::function<void(int)> set) {
  Node& node = ui.add(Role::slider, label, rect);
  node.value = std::to_string(value);
  node.description = spoken;
  node.least = range.least;
  node.most = range.most;
  node.step = range.step;
  node.on_edit = [range, set = std::move(set)](const std::string& text) {
    if (const auto number = parse_whole_number("", text, range.least, range.most)) set(static_cast<int>(*number));
  };

  Painter& painter = ui.painter();
  Rect track = rect.centred(rect.width - 20, 6);
  painter.fill(track, ui.theme().line, 3);
  track.width *= static_cast<float>(value - range.least) / static_cast<float>(std::max(range.most - range.least, 1));
  painter.fill(track, ui.theme().accent, 3);
  const Rect knob{track.right() - 10, track.centre().y - 10, 20, 20};
  painter.fill(knob, ui.theme().accent, 10);
  painter.fill(knob.inset(6), ui.theme().on_accent, 4);
  ui.draw_focus_ring(node, control_radius);
}

}  // namespace uncover::ui
