#include "ui/kit/widgets/buttons.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/kit/widgets/prose.hpp"

namespace uncover::ui {
namespace {

struct Colours {
  Colour ground, ink;
};

Colours colours_of(const Theme& theme, const Button& button) {
  if (button.emphasis == Emphasis::primary || button.pressed.value_or(false)) return {theme.accent, theme.on_accent};
  if (button.emphasis == Emphasis::quiet) return {{}, theme.text};
  return {theme.surface, button.emphasis == Emphasis::danger ? theme.bad : theme.text};
}

float content_width(Ui& ui, const Button& button) {
  if (button.icon_only) return icon_size;
  return ui.painter().text_width(button.label, font::strong) + (button.icon ? icon_size + space::s : 0);
}

void draw_content(Ui& ui, Rect rect, const Button& button, Colour ink) {
  if (button.icon_only) return ui.painter().shape(rect.centred(icon_size, icon_size), *button.icon, ink);
  const float width = content_width(ui, button);
  // In a tight spot the icon gives way to the words.
  if (!button.icon || width > rect.width - 2 * space::s)
    return ui.painter().fitted_text(rect.inset(space::xs, 0), button.label, font::strong, ink, Align::centre);
  Rect content = rect.centred(width, rect.height);
  ui.painter().shape(content.cut_left(icon_size, space::s), *button.icon, ink);
  ui.painter().text(content, button.label, font::strong, ink);
}

}  // namespace

Button link(std::string id, std::string label, std::string address, std::optional<Shape> icon, Emphasis emphasis) {
  return {std::move(id), std::move(label), {}, icon, emphasis, std::move(address)};
}

Button icon_button(std::string id, std::string label, Handler handler, Shape icon, bool disabled) {
  return {.id = std::move(id),
          .label = std::move(label),
          .handler = std::move(handler),
          .icon = icon,
          .icon_only = true,
          .disabled = disabled};
}

Node& link_node(Ui& ui, Rect rect, std::string_view id, std::string label, const std::string& address) {
  Node& node = ui.add_control(Role::link, id, std::move(label), rect);
  node.value = address;
  node.on_activate = [&ui, address] { ui.follow_link(address); };
  return node;
}

void draw_ground(Ui& ui, const Node& node, Colour colour, float radius) {
  ui.painter().fill(node.rect, colour, radius);
  if (ui.hovered(node)) ui.painter().fill(node.rect, ui.theme().text.faded(ui.pressed(node) ? 0.14F : 0.07F), radius);
  ui.draw_focus_ring(node, radius);
}

Node& button(Ui& ui, Rect rect, const Button& button) {
  const bool is_link = !button.address.empty();
  Node& node = is_link ? link_node(ui, rect, button.id, button.label, button.address)
                       : ui.add_control(button.pressed ? Role::toggle : Role::button, button.id, button.label, rect);
  if (!is_link) node.on_activate = button.handler;
  node.checked = button.pressed.value_or(false);
  node.disabled = button.disabled;

  const Theme& theme = ui.theme();
  const auto [ground, ink] = colours_of(theme, button);
  const float opacity = button.disabled ? 0.4F : 1;
  draw_ground(ui, node, ground.faded(opacity), radius::control);
  if (ground == theme.surface)
    ui.painter().outline(rect, mix(theme.line, theme.field_line, 0.3F).faded(opacity), radius::control);
  draw_content(ui, rect, button, ground == theme.accent ? ink : ink.faded(opacity));
  return node;
}

float button_width(Ui& ui, const Button& button) {
  const float padding = ui.compact() ? space::m : space::l;
  return button.icon_only ? control_height : std::max(content_width(ui, button) + 2 * padding, control_height);
}

float buttons_width(Ui& ui, const Buttons& buttons) {
  float width = -space::s;
  for (const Button& each : buttons) width += button_width(ui, each) + space::s;
  return std::max(width, 0.0F);
}

Buttons fitted_to(Ui& ui, Buttons buttons, float width) {
  if (buttons_width(ui, buttons) <= width) return buttons;
  for (Button& each : buttons) each.icon_only = each.icon.has_value();
  return buttons;
}

void button_line(Ui& ui, Rect line, const Buttons& buttons) {
  // Only what a button has beyond a finger's width can give.
  const auto give = [&](const Button& each) { return button_width(ui, each) - control_height; };
  float all_give = 0;
  for (const Button& each : buttons) all_give += give(each);
  const float stretch = all_give > 0 ? std::max((line.width - buttons_width(ui, buttons)) / all_give, -1.0F) : 0;
  for (const Button& each : buttons)
    button(ui, line.cut_left(button_width(ui, each) + give(each) * stretch, space::s), each);
}

std::vector<Buttons> wrapped(Ui& ui, const Buttons& buttons, float width) {
  std::vector<Buttons> lines;
  for (const Button& each : buttons) {
    if (lines.empty() || buttons_width(ui, lines.back()) + space::s + button_width(ui, each) > width)
      lines.emplace_back();
    lines.back().push_back(each);
  }
  return lines;
}

void button_rows(Ui& ui, Column& column, const Buttons& buttons) {
  for (const Buttons& line : wrapped(ui, buttons, column.width)) {
    const float width = ui.compact() ? column.width : std::min(column.width, buttons_width(ui, line));
    button_line(ui, column.take(control_height, space::s).cut_left(width), line);
  }
}

void job_row(Ui& ui, Column& column, const std::string& label, double share, Handler cancel) {
  const Button stop{"cancel", tr("Cancel"), std::move(cancel)};
  Rect line = column.take(control_height, space::s);
  const Rect end = line.cut_right(button_width(ui, stop), space::l);
  progress_bar(ui, line, label, share);
  button(ui, end, stop);
}

}  // namespace uncover::ui
