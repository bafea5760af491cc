#include "ui/screens/designer/form.hpp"

#include <algorithm>

namespace uncover::ui {

Handler Form::edit(Edit change, std::string step) {
  const auto always_taken = [change = std::move(change)](app::Blueprint& changed) {
    change(changed);
    return Result<void>();
  };
  return guarded([this, always_taken, step = std::move(step)] { std::ignore = visit.change(always_taken, step); });
}

Field Form::field(const std::string& id, std::string label, std::string value,
                  std::function<Result<void>(app::Blueprint&, const std::string&)> take) {
  const bool typed = typing_.id == id && typing_.revision == visit.revision();
  const auto on_edit = [this, id, take = std::move(take)](const std::string& text) {
    const Result<void> taken = visit.change([&](app::Blueprint& changed) { return take(changed, text); }, id);
    typing_ = {id, text, taken ? "" : worded(taken.error()), visit.revision()};
  };
  return {.id = id,
          .label = std::move(label),
          .value = typed ? typing_.text : std::move(value),
          .on_edit = guarded(on_edit),
          .error = typed ? typing_.error : ""};
}

Field Form::amount(const std::string& id, std::string label, const scratch::Amount& value,
                   std::function<void(app::Blueprint&, scratch::Amount)> take) {
  Field made = field(
      id, std::move(label), language().figure(value.text),
      [take = std::move(take)](auto& changed, const std::string& text) {
        return app::parse_typed_amount(text).transform([&](const scratch::Amount& typed) { take(changed, typed); });
      });
  made.kind = "decimal";
  return made;
}

void Form::stepper(Column& column, const std::string& id, const std::string& name, int value, int least, int most,
                   const std::function<void(app::Blueprint&, int)>& take) {
  const Ui::Group group(ui, Role::form, id, name);
  caption(ui, column, name);
  Rect line = column.take(control_height, space::m);
  line.width = std::min(line.width, 3.5F * control_height);
  ui.painter().fill(line, ui.theme().sunken, radius::control);
  const auto step_to = [&](int next) {
    const Handler set = edit([take, next](app::Blueprint& changed) { take(changed, next); });
    return [this, set, said = tr("{name}: {value}", {{"name", name}, {"value", next}})] {
      set();
      visit.services.notices.announce(said);
    };
  };
  button(ui, line.cut_left(control_height),
         icon_button("fewer", tr("{name}: fewer", {{"name", name}}), step_to(value - 1), icon::minus, value <= least));
  const Rect end = line.cut_right(control_height);
  label(ui, line, std::to_string(value), font::subheading, ui.theme().text, Align::centre);
  button(ui, end,
         icon_button("more", tr("{name}: more", {{"name", name}}), step_to(value + 1), icon::plus, value >= most));
}

void Form::removable_fields(Column& column, const std::vector<Field>& row, Edit remove) {
  Column narrower{column.x, column.y, column.width - control_height - space::s};
  const Rect end{column.x + column.width - control_height, column.y + font::label.line_height() + space::xs,
                 control_height, control_height};
  fields(ui, narrower, row);
  button(ui, end,
         icon_button("remove-" + row.front().id, tr("Remove: {name}", {{"name", row.front().label}}),
                     edit(std::move(remove)), icon::close));
  column.y = narrower.y;
}

Button Form::add_button(std::string id, std::string label, Edit add) {
  const Handler added = edit(std::move(add));
  return {std::move(id), std::move(label),
          [this, added] {
            place = {.page = std::numeric_limits<int>::max() / form_page_size};
            added();
          },
          icon::plus};
}

Button Form::remove_button(std::string label, bool disabled, Edit remove) {
  const auto close_and_remove = [this, removed = edit(std::move(remove))] {
    place.open = -1;
    removed();
  };
  return {.id = "remove",
          .label = std::move(label),
          .handler = close_and_remove,
          .icon = icon::bin,
          .emphasis = Emphasis::danger,
          .disabled = disabled};
}

void Form::toggle_open(int index) { place = {.open = place.open == index ? -1 : index, .page = place.page}; }

void chip(Ui& ui, Rect rect, std::string_view id, std::string label, bool pressed, Handler handler) {
  const Theme& theme = ui.theme();
  Node& node = ui.add_control(Role::toggle, id, std::move(label), rect);
  node.checked = pressed;
  node.on_activate = std::move(handler);
  draw_ground(ui, node, pressed ? theme.accent_soft : theme.surface, radius::control);
  ui.painter().outline(rect, pressed ? theme.accent_text : mix(theme.line, theme.field_line, 0.3F), radius::control,
                       pressed ? 2 : 1);
}

void named_chip(Ui& ui, Rect rect, std::string_view id, std::string label, const std::string& name, bool pressed,
                Handler handler, std::optional<Shape> icon) {
  chip(ui, rect, id, std::move(label), pressed, std::move(handler));
  rect = rect.inset(space::s, space::xs);
  const Colour ink = pressed ? ui.theme().accent_text : ui.theme().text;
  if (icon) ui.painter().shape(rect.cut_left(icon_size, space::xs), *icon, pressed ? ink : ui.theme().muted);
  lettering(ui.painter(), rect, name, font::compact, ink, icon ? Align::left : Align::centre);
}

void field_errors(Ui& ui, Column& column, const std::vector<Field>& row) {
  for (const Field& field : row) paragraph(ui, column, field.error, font::small, ui.theme().bad, Role::alert);
}

void choose_among(Ui& ui, Column& column, const Choice& among) {
  caption(ui, column, among.label);
  choice(ui, column.take(control_height, space::m), among);
}

Details::Details(Ui& ui, Column& column)
    : inside{column.x + space::m, column.y + space::m, column.width - 2 * space::m}, ui_(ui), column_(column) {}

Details::~Details() {
  ui_.painter().outline(column_.take(inside.y - column_.y + space::xs, space::m), ui_.theme().accent_text, radius::box);
}

void cell_grid(Form& form, Column& column, const CellGrid& grid) {
  // It leaves a margin for a finger to scroll the page by.
  constexpr float largest_cell = 56;
  Ui& ui = form.ui;
  const Theme& theme = ui.theme();
  const Size size = form.design().size;
  const float side = std::min(largest_cell, column.width / static_cast<float>(std::max(size.width, size.height)));
  const Rect area =
      column.take(side * static_cast<float>(size.height), space::m).cut_left(side * static_cast<float>(size.width));
  Cell& cursor = form.place.cursor;
  if (!size.contains(cursor)) cursor = {};

  Node& node = ui.add_control(Role::grid, "cells", grid.label, area);
  node.cells = {size, {{}, size}, false, {}, side, cursor};
  const auto touch = [&cursor, act = grid.touch](Cell cell, bool first) { act(cursor = cell, first); };
  node.on_cell = [touch](Cell cell, double /*time*/) { touch(cell, true); };
  node.on_key = cursor_keys(cursor, size, [touch](Cell cell) { touch(cell, true); });
  node.on_pointer = [&ui, &cursor, touch, area, side, size, id = node.id](const PointerEvent& event) {
    const Point at = (event.at + Point{0, ui.scroll} - area.origin()) * (1 / side);
    const Cell cell{static_cast<int>(std::floor(at.y)), static_cast<int>(std::floor(at.x))};
    const bool first = event.phase == PointerEvent::Phase::press;
    // A diagonal stroke clips the corners of cells that it does not mean.
    const bool near_middle = (at - Point{std::floor(at.x) + 0.5F, std::floor(at.y) + 0.5F}).length() < 0.42F;
    const bool moved_on = event.phase == PointerEvent::Phase::move && cell != cursor && near_middle;
    if (ui.attention.drag.node != id || !size.contains(cell) || !(first || moved_on)) return;
    touch(cell, first);
    ui.redraw();
  };

  node.cells->range.for_each([&](Cell cell) {
    const Rect square{area.x + side * static_cast<float>(cell.column), area.y + side * static_cast<float>(cell.row),
                      side, side};
    const Rect tile = square.inset(side / 24);
    const bool filled = grid.filled(cell);
    const std::string text = grid.text ? grid.text(cell) : "";
    ui.painter().fill(tile, filled ? theme.accent : theme.sunken, side / 7);
    if (!filled) ui.painter().outline(tile, theme.field_line, side / 7);
    if (grid.text) lettering(ui.painter(), tile.inset(1), text, font::compact, filled ? theme.on_accent : theme.text);
    node.cells->labels.push_back(listed({text, filled ? tr("chosen") : tr("not chosen")}));
    if (cell == cursor && ui.focused(node) && ui.attention.focus_visible)
      ui.painter().outline(square, theme.text, side / 6, 3);
  });
}

}  // namespace uncover::ui
