#include "ui/kit/widgets/inputs.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "ui/kit/widgets/prose.hpp"

namespace uncover::ui {
namespace {

constexpr float knob_size = 20;

void draw_field_text(Ui& ui, Rect box, const Field& field) {
  // More than this is out of sight, and would be measured in every frame.
  constexpr std::size_t most_bytes = 300;
  Painter& painter = ui.painter();
  const Rect inside = box.inset(field_padding, 0);
  if (field.value.empty()) return painter.fitted_text(inside, field.placeholder, font::field, ui.theme().muted);

  // It runs off the field's edge, as it does in the platform's editor.
  painter.push_clip(inside);
  const std::string_view shown = std::string_view(field.value).substr(0, most_bytes);
  painter.text({inside.x, inside.y, painter.text_width(shown, font::field), inside.height}, shown, font::field,
               ui.theme().text);
  painter.pop_clip();
}

void draw_field(Ui& ui, Column& column, const Field& field) {
  caption(ui, column, field.caption.empty() ? field.label : field.caption);
  field.lines == 1 ? field_box(ui, column.take(control_height), field) : text_area(ui, column, field);
}

Font option_font(const Ui& ui) { return ui.compact() ? font::label : font::strong; }

float option_width(Ui& ui, const std::string& option) {
  return std::max(ui.painter().text_width(option, option_font(ui)) + 2 * space::s, control_height);
}

/// A mouse moves the knob at once. A finger may be about to scroll the page, so it must first move sideways, or tap.
std::function<void(const PointerEvent&)> slide_by_pointer(Ui& ui, const Node& node, const Slider& slider) {
  return [&ui, id = node.id, track = slider_track(node.rect), slider](const PointerEvent& event) {
    using Phase = PointerEvent::Phase;
    const Drag& drag = ui.attention.drag;
    if (drag.node != id || event.phase == Phase::cancel) return;
    const bool tapped = event.phase == Phase::release && drag.direction == Drag::Direction::none;
    if (event.touch && !tapped && drag.direction != Drag::Direction::across) return;
    const float share = std::clamp((event.at.x - track.x) / track.width, 0.0F, 1.0F);
    const auto steps =
        std::lround(share * static_cast<float>(slider.most - slider.least) / static_cast<float>(slider.step));
    const int value = std::min(slider.least + static_cast<int>(steps) * slider.step, slider.most);
    if (value != slider.value) slider.set(value);
    ui.redraw();
  };
}

void draw_choice_ground(Ui& ui, Rect rect) {
  ui.painter().fill(rect, ui.theme().sunken, radius::control);
  ui.painter().outline(rect, ui.theme().line, radius::control);
}

void draw_option(Ui& ui, Rect rect, const Choice& choice, int index) {
  const Theme& theme = ui.theme();
  Node& node = ui.add_control(Role::radio, std::to_string(index), choice.options[index], rect);
  node.checked = index == choice.chosen;
  node.on_activate = [choose = choice.choose, index] { choose(index); };
  if (node.checked || ui.hovered(node))
    ui.painter().fill(rect.inset(radius::mark), node.checked ? theme.accent : theme.text.faded(0.07F),
                      radius::control - radius::mark);
  ui.painter().fitted_text(rect.inset(space::xs, 0), node.label, option_font(ui),
                           node.checked ? theme.on_accent : theme.text, Align::centre);
  ui.draw_focus_ring(node, radius::control);
}

}  // namespace

Field bound_field(std::string id, std::string label, std::string& value, Handler edited, std::string error) {
  const auto edit = [&value, edited = std::move(edited)](const std::string& text) {
    value = text;
    edited();
  };
  return {.id = std::move(id), .label = std::move(label), .value = value, .on_edit = edit, .error = std::move(error)};
}

Node& field_node(Ui& ui, Rect box, const Field& field) {
  Node& node = ui.add_control(field.lines == 1 ? Role::field : Role::text_area, field.id, field.label, box);
  node.value = field.value;
  node.description = field.error;
  node.kind = field.kind;
  node.placeholder = field.placeholder;
  node.on_edit = field.on_edit;
  node.on_activate = field.on_submit;
  return node;
}

void draw_field_outline(Ui& ui, Rect box, const Node& node) {
  const Theme& theme = ui.theme();
  const bool wrong = !node.description.empty();
  const Colour usual = ui.focused(node) ? theme.accent_text : theme.field_line;
  ui.painter().outline(box, wrong ? theme.bad : usual, radius::control, ui.focused(node) || wrong ? 2 : 1);
}

void field_box(Ui& ui, Rect box, const Field& field) {
  const Node& node = field_node(ui, box, field);
  ui.painter().fill(box, ui.theme().surface, radius::control);
  draw_field_outline(ui, box, node);
  // The platform's own editor shows the text that is being edited.
  if (!ui.focused(node)) draw_field_text(ui, box, field);
}

void fields(Ui& ui, Column& column, const std::vector<Field>& row) {
  const Column top = column;
  for (int index = 0; const Field& field : row) {
    Column own = top.part(index++, static_cast<int>(row.size()), space::s);
    draw_field(ui, own, field);
    column.y = own.y + space::xs;
  }
  for (const Field& field : row) paragraph(ui, column, field.error, font::small, ui.theme().bad, Role::alert);
  column.y += space::s;
}

void on_off(Ui& ui, Column& column, std::string_view id, const std::string& label, const std::string& detail, bool on,
            std::function<void(bool)> set) {
  constexpr float track_height = knob_size + 2 * space::xs;
  constexpr float track_width = track_height + knob_size;
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  Column words{column.x, column.y, column.width - track_width - space::l};
  const float height =
      paragraph_height(ui, label, font::strong, words.width) + paragraph_height(ui, detail, font::small, words.width);
  const Rect rect = column.take(std::max(height + space::s, control_height), space::s);
  Node& node = ui.add_control(Role::on_off, id, label, rect);
  node.description = detail;
  node.checked = on;
  node.on_activate = [set = std::move(set), on] { set(!on); };

  words.y += (rect.height - height) / 2;
  wrapped_text(ui, words, label, font::strong, theme.text);
  wrapped_text(ui, words, detail, font::small, theme.muted);
  Rect track = Rect(rect).cut_right(track_width).centred(track_width, track_height);
  painter.fill(track, on ? theme.accent : theme.field_line, track_height / 2);
  const Rect knob = (on ? track.cut_right(track_height) : track.cut_left(track_height)).inset(radius::mark);
  painter.fill(knob, theme.on_accent, knob.width / 2);
  if (on) painter.shape(knob.inset(space::xs), icon::tick, theme.accent);
  ui.draw_focus_ring(node, radius::control);
}

float choice_width(Ui& ui, const Choice& choice) {
  float width = 0;
  for (const std::string& option : choice.options) width += option_width(ui, option);
  return width;
}

void choice(Ui& ui, Rect rect, const Choice& choice) {
  const Ui::Group group(ui, Role::radio_group, choice.id, choice.label);
  draw_choice_ground(ui, rect);
  // Each option gets its words' width and an equal share of the rest. What is short comes off the long ones.
  const auto count = static_cast<float>(choice.options.size());
  const float spare = rect.width - choice_width(ui, choice);
  const float give = std::max(choice_width(ui, choice) - count * control_height, 1.0F);
  for (int index = 0; const std::string& option : choice.options) {
    const float width = option_width(ui, option);
    draw_option(ui, rect.cut_left(width + spare * (spare > 0 ? 1 / count : (width - control_height) / give)), choice,
                index++);
  }
}

void choice_grid(Ui& ui, Column& column, const Choice& choice, int across) {
  const Ui::Group group(ui, Role::radio_group, choice.id, choice.label);
  const int count = static_cast<int>(choice.options.size());
  const int rows = (count + across - 1) / across;
  Rect rect = column.take(static_cast<float>(rows) * control_height, space::m);
  draw_choice_ground(ui, rect);
  Rect line;
  for (int index = 0; index < count; ++index) {
    if (index % across == 0) line = rect.cut_top(control_height);
    draw_option(ui, line.part(index % across, across), choice, index);
  }
}

Rect slider_track(Rect rect) { return rect.centred(rect.width - knob_size, 2 * radius::mark); }

Node& slider(Ui& ui, Rect rect, const Slider& slider) {
  Node& node = ui.add_control(Role::slider, slider.id, slider.label, rect);
  node.value = std::to_string(slider.value);
  node.description = slider.spoken;
  node.least = slider.least;
  node.most = slider.most;
  node.step = slider.step;
  node.on_edit = [slider](const std::string& text) {
    if (const auto number = parse_whole_number("", text, slider.least, slider.most))
      slider.set(static_cast<int>(*number));
  };
  node.on_pointer = slide_by_pointer(ui, node, slider);

  Painter& painter = ui.painter();
  Rect track = slider_track(rect);
  painter.fill(track, ui.theme().line, radius::mark);
  track.width *= slider.knob_at.value_or(static_cast<float>(slider.value - slider.least) /
                                         static_cast<float>(std::max(slider.most - slider.least, 1)));
  painter.fill(track, ui.theme().accent, radius::mark);
  const Rect knob = track.cut_right(0).centred(knob_size, knob_size);
  painter.fill(knob, ui.theme().accent, knob_size / 2);
  painter.fill(knob.centred(space::s, space::s), ui.theme().on_accent, space::xs);
  ui.draw_focus_ring(node, radius::control);
  return node;
}

}  // namespace uncover::ui
