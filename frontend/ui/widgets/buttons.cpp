#include <algorithm>

#include "ui/widgets/widgets.hpp"

namespace uncover::ui {
namespace {

constexpr float icon_size = 20;
constexpr float icon_gap = 7;
constexpr float row_gap = 8;

struct Colours {
  Colour ground, ink;
};

Colours colours_of(const Theme& theme, const Action& action) {
  if (action.emphasis == Emphasis::primary || action.pressed.value_or(false)) return {theme.accent, theme.on_accent};
  if (action.emphasis == Emphasis::quiet) return {{}, theme.text};
  return {theme.surface, action.emphasis == Emphasis::danger ? theme.bad : theme.text};
}

float content_width(Ui& ui, const Action& action) {
  if (action.icon_only) return icon_size;
  return ui.painter().text_width(action.label, font::strong) + (action.icon ? icon_size + icon_gap : 0);
}

}  // namespace

Node& link_node(Ui& ui, Rect rect, std::string label, const app::Route& route, std::string_view key) {
  Node& node = ui.add(Role::link, std::move(label), rect, key);
  node.value = route.fragment();
  node.on_activate = [&ui, route] { ui.app.router.go(route); };
  return node;
}

void draw_tile(Ui& ui, const Node& node, Colour colour, float radius) {
  ui.painter().fill(node.rect, colour, radius);
  if (ui.hovered(node)) ui.painter().fill(node.rect, ui.theme().text.faded(ui.pressed(node) ? 0.14F : 0.07F), radius);
  ui.draw_focus_ring(node, radius);
}

Node& button(Ui& ui, Rect rect, const Action& action) {
  Node& node = action.route ? link_node(ui, rect, action.label, *action.route, action.key)
                            : ui.add(action.pressed ? Role::toggle : Role::button, action.label, rect, action.key);
  if (!action.route) node.on_activate = action.handler;
  node.checked = action.pressed.value_or(false);
  node.disabled = action.disabled;

  Painter& painter = ui.painter();
  const auto [ground, full_ink] = colours_of(ui.theme(), action);
  const float opacity = action.disabled ? 0.4F : 1;
  const Colour ink = ground == ui.theme().accent ? full_ink : full_ink.faded(opacity);
  draw_tile(ui, node, ground.faded(opacity), control_radius);
  if (ground == ui.theme().surface)
    painter.outline(rect, mix(ui.theme().line, ui.theme().field_line, 0.3F).faded(opacity), control_radius);

  // In a tight spot the icon gives way to the words.
  Action fitted{.label = action.label, .icon = action.icon, .icon_only = action.icon_only};
  if (!action.icon_only && content_width(ui, fitted) > rect.width - 16) fitted.icon.reset();
  Rect content = rect.centred(std::min(content_width(ui, fitted), rect.width - 8), rect.height);
  if (fitted.icon) painter.shape(content.cut_left(icon_size, icon_gap), *fitted.icon, ink);
  if (!action.icon_only) painter.text(content, action.label, font::strong, ink);
  return node;
}

float button_width(Ui& ui, const Action& action) {
  return action.icon_only ? control_height
                          : std::max(content_width(ui, action) + (ui.narrow() ? 24 : 32), control_height);
}

void button_row(Ui& ui, Column& column, const std::vector<Action>& actions) {
  for (auto first = actions.begin(); first != actions.end();) {
    auto last = first;
    float used = -row_gap;
    do {
      used += row_gap + button_width(ui, *last++);
    } while (last != actions.end() && used + row_gap + button_width(ui, *last) <= column.width);

    const auto stretching = std::count_if(first, last, [](const Action& action) { return !action.icon_only; });
    const bool stretch = stretching > 0 && (ui.narrow() || used > column.width);
    const float extra = stretch ? (column.width - used) / static_cast<float>(stretching) : 0;
    Rect line = column.take(control_height, row_gap);
    for (; first != last; ++first) {
      button(ui, line.cut_left(button_width(ui, *first) + (first->icon_only ? 0 : extra), row_gap), *first);
    }
  }
}

}  // namespace uncover::ui
