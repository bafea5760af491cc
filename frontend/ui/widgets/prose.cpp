#include <algorithm>

#include "ui/widgets/widgets.hpp"

namespace uncover::ui {
namespace {

float card_padding(const Ui& ui) { return ui.narrow() ? 16 : 24; }

}  // namespace

Colour ink_of(const Theme& theme, Tone tone) {
  return std::array{theme.text, theme.accent_text, theme.good, theme.warn, theme.bad}[static_cast<std::size_t>(tone)];
}

Colour wash_of(const Theme& theme, Tone tone) {
  return std::array{theme.sunken, theme.accent_soft, theme.good_soft, theme.warn_soft,
                    theme.bad_soft}[static_cast<std::size_t>(tone)];
}

void heading(Ui& ui, Column& column, const std::string& text) {
  paragraph(ui, column, text, font::heading, ui.theme().text, Role::heading);
  column.y += 10;
}

void label(Ui& ui, Rect rect, const std::string& text, Font font, Colour colour, Align align) {
  ui.add(Role::text, text, rect);
  ui.painter().text(rect, text, font, colour, align);
}

float paragraph_height(Ui& ui, const std::string& text, Font font, float width) {
  return static_cast<float>(ui.painter().wrap(text, font, width).size()) * font.line_height();
}

void paragraph(Ui& ui, Column& column, const std::string& text, Font font, Colour colour, Role role) {
  if (text.empty()) return;
  const float top = column.y;
  for (const std::string_view line : ui.painter().wrap(text, font, column.width)) {
    ui.painter().text(column.take(font.line_height()), line, font, colour);
  }
  ui.add(role, text, {column.x, top, column.width, column.y - top});
}

void note(Ui& ui, Column& column, const std::string& text) {
  paragraph(ui, column, text, font::body, ui.theme().muted);
  column.y += 12;
}

void callout(Ui& ui, Column& column, const std::string& text, Tone tone) {
  constexpr Font font{14};
  const bool urgent = tone == Tone::bad || tone == Tone::warn;
  const float indent = urgent ? 42 : 12;
  Column inside{column.x + indent, column.y + 10, column.width - indent - 12};
  const Rect box = column.take(paragraph_height(ui, text, font, inside.width) + 20, 10);
  ui.painter().fill(box, wash_of(ui.theme(), tone), control_radius);
  if (urgent) ui.painter().shape({box.x + 12, box.y + 10, 20, 20}, icon::warning, ink_of(ui.theme(), tone));
  paragraph(ui, inside, text, font, ink_of(ui.theme(), tone), urgent ? Role::alert : Role::text);
}

void figure(Ui& ui, Rect rect, const std::string& caption, const std::string& value) {
  ui.add(Role::text, caption + ": " + value, rect);
  ui.painter().fill(rect, ui.theme().sunken, 12);
  Rect inside = rect.inset(14, 10);
  ui.painter().text(inside.cut_top(20), caption, font::small, ui.theme().muted);
  const bool fits = ui.painter().text_width(value, font::figure) <= inside.width;
  ui.painter().text(inside, value, fits ? font::figure : font::strong, ui.theme().text);
}

void progress_bar(Ui& ui, Rect rect, const std::string& label, double share) {
  ui.add(Role::progress, label, rect).value = std::to_string(static_cast<int>(share * 100));
  Rect track = rect.centred(rect.width, 6);
  ui.painter().fill(track, ui.theme().line, 3);
  track.width = std::max(12.0F, track.width * static_cast<float>(share));
  ui.painter().fill(track, ui.theme().accent, 3);
}

void job_row(Ui& ui, Column& column, const std::string& label, double share, Handler cancel) {
  Rect line = column.take(control_height, 8);
  const Rect end = line.cut_right(96, 16);
  progress_bar(ui, line, label, share);
  button(ui, end, {"Cancel", std::move(cancel)});
}

Card::Card(Ui& ui, Column& column, const std::string& title, Role role)
    : inside{column.x + card_padding(ui), column.y + card_padding(ui), column.width - 2 * card_padding(ui)},
      ui_(ui),
      column_(column) {
  if (title.empty()) return;
  group_.emplace(ui, role, title);
  inside.y -= 4;
  heading(ui, inside, title);
}

Card::~Card() {
  // Whatever came last left a gap below itself.
  const Rect rect = column_.take(inside.y - column_.y + card_padding(ui_) - 8, ui_.narrow() ? 14 : 20);
  Painter& painter = ui_.painter();
  painter.use_layer(Painter::Layer::page);
  painter.shadow(rect, ui_.theme().shadow, card_radius);
  painter.use_layer(Painter::Layer::cards);
  painter.fill(rect, ui_.theme().surface, card_radius);
  painter.outline(rect, ui_.theme().line, card_radius);
  painter.use_layer(Painter::Layer::content);
}

}  // namespace uncover::ui
