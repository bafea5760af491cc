#include "ui/kit/widgets/prose.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/kit/paint/icons.hpp"

namespace uncover::ui {

void heading(Ui& ui, Column& column, const std::string& text) {
  paragraph(ui, column, text, font::heading, ui.theme().text, Role::heading);
  column.y += space::s;
}

void label(Ui& ui, Rect rect, const std::string& text, Font font, Colour colour, Align align) {
  ui.add(Role::text, text, rect);
  ui.painter().fitted_text(rect, text, font, colour, align);
}

void name_text(Ui& ui, Rect rect, const std::string& text, Font font, Colour colour) {
  Painter& painter = ui.painter();
  const bool nearly_fits = painter.text_width(text, font) < rect.width * 1.35F;
  nearly_fits ? painter.fitted_text(rect, text, font, colour) : painter.text(rect, text, font, colour);
}

void caption(Ui& ui, Column& column, const std::string& text) {
  ui.painter().fitted_text(column.line(font::label, space::xs), text, font::label, ui.theme().text);
}

float paragraph_height(Ui& ui, const std::string& text, Font font, float width) {
  return static_cast<float>(ui.painter().wrap(text, font, width).size()) * font.line_height();
}

void wrapped_text(Ui& ui, Column& column, const std::string& text, Font font, Colour colour) {
  for (const std::string_view line : ui.painter().wrap(text, font, column.width))
    ui.painter().text(column.line(font), line, font, colour);
}

void paragraph(Ui& ui, Column& column, const std::string& text, Font font, Colour colour, Role role) {
  if (text.empty()) return;
  const float top = column.y;
  wrapped_text(ui, column, text, font, colour);
  ui.add(role, text, {column.x, top, column.width, column.y - top});
}

void note(Ui& ui, Column& column, const std::string& text) {
  paragraph(ui, column, text, font::body, ui.theme().muted);
  column.y += space::m;
}

void small_print(Ui& ui, Column& column, const std::string& text) {
  paragraph(ui, column, text, font::small, ui.theme().muted);
  column.y += space::xs;
}

void callout(Ui& ui, Column& column, const std::string& text, Tone tone) {
  const bool urgent = tone == Tone::bad || tone == Tone::warn;
  const float indent = space::m + (urgent ? icon_size + space::s : 0);
  Column inside{column.x + indent, column.y + space::s, column.width - indent - space::m};
  const Rect box = column.take(paragraph_height(ui, text, font::body, inside.width) + 2 * space::s, space::s);
  const Colour ink = ink_of(ui.theme(), tone);
  ui.painter().fill(box, wash_of(ui.theme(), tone), radius::control);
  if (urgent) ui.painter().shape({box.x + space::m, inside.y, icon_size, font::body.line_height()}, icon::warning, ink);
  paragraph(ui, inside, text, font::body, ink, urgent ? Role::alert : Role::text);
}

void figures(Ui& ui, Column& column, const std::vector<Entry>& entries) {
  const int count = static_cast<int>(entries.size());
  Flow flow(column, 0, ui.compact() && count % 2 == 0 ? 2 : count, space::s);
  for (const auto& [name, value] : entries) {
    const Rect box = flow.next(font::small.line_height() + font::figure.line_height() + 2 * space::m, space::s);
    ui.add(Role::text, tr("{name}: {value}", {{"name", name}, {"value", value}}), box);
    ui.painter().fill(box, ui.theme().sunken, radius::box);
    Rect inside = box.inset(space::m);
    ui.painter().fitted_text(inside.cut_top(font::small.line_height()), name, font::small, ui.theme().muted);
    ui.painter().fitted_text(inside, value, font::figure, ui.theme().text);
  }
}

void definitions(Ui& ui, Column& column, const std::vector<Entry>& entries, Font name_font, Colour name_colour,
                 Colour value_colour) {
  float name_width = 0;
  for (const Entry& entry : entries) name_width = std::max(name_width, ui.painter().text_width(entry.name, name_font));
  name_width = std::min(name_width, column.width / 3);
  for (const auto& [name, value] : entries) {
    Column left{column.x, column.y + (font::body.line_height() - name_font.line_height()) / 2, name_width};
    Column right{column.x + name_width + space::l, column.y, column.width - name_width - space::l};
    paragraph(ui, left, name, name_font, name_colour);
    paragraph(ui, right, value, font::body, value_colour);
    column.y = std::max(left.y, right.y) + space::s;
  }
}

void progress_bar(Ui& ui, Rect rect, const std::string& label, std::optional<double> share) {
  Node& node = ui.add(Role::progress, label, rect);
  Rect bar = rect.centred(rect.width, 2 * radius::mark);
  ui.painter().fill(bar, ui.theme().line, radius::mark);
  if (share) {
    node.value = std::to_string(static_cast<int>(*share * 100));
    bar.width = std::max(space::m, bar.width * static_cast<float>(*share));
  } else {
    constexpr double sweep_ms = 400;
    bar.width /= 3;
    bar.x += bar.width * static_cast<float>(1 + (ui.motion() ? std::sin(ui.now() / sweep_ms) : 0));
    if (ui.motion()) ui.redraw_in(0);
  }
  ui.painter().fill(bar, ui.theme().accent, radius::mark);
}

}  // namespace uncover::ui
