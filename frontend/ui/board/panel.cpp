#include "ui/board/panel.hpp"

#include <algorithm>

namespace uncover::ui {
namespace {

constexpr float figure_height = font::small.line_height() + font::strong.line_height();

struct PanelSizes {
  Font text_font;
  bool side_by_side = false;
  /// Zero if the headline has a line to itself, or there is none.
  float indent = 0;
  float words_width = 0;
  float lead_height = 0;
  int figures_across = 1;
  float words_height = 0;
  float height = 0;
  std::vector<Buttons> lines;
};

float figure_width(Ui& ui, const Entry& figure) {
  return std::max(ui.painter().text_width(figure.name, font::small),
                  ui.painter().text_width(figure.value, font::strong)) +
         space::s;
}

int figures_across(Ui& ui, const std::vector<Entry>& figures, float width) {
  float all = 0;
  for (const Entry& figure : figures) all += figure_width(ui, figure);
  const int count = std::max(static_cast<int>(figures.size()), 1);
  const int lines = std::max(static_cast<int>(std::ceil(all / width)), 1);
  return (count + lines - 1) / lines;
}

PanelSizes sizes_of(Ui& ui, const Panel& panel, float width) {
  const float inside = width - 2 * space::m;
  const float beside_buttons = inside - buttons_width(ui, panel.buttons) - space::l;
  PanelSizes sizes{ui.size_class() == SizeClass::wide ? font::lead : font::body, beside_buttons >= measure::aside};
  sizes.words_width = sizes.side_by_side ? beside_buttons : inside;
  const float headline_width = ui.painter().text_width(panel.headline, font::title);
  const float headline_height = panel.headline.empty() ? 0 : font::title.line_height();
  if (headline_width > 0 && sizes.words_width - headline_width >= measure::aside - control_height)
    sizes.indent = headline_width + space::l;
  const float lead = paragraph_height(ui, panel.title, font::subheading, sizes.words_width - sizes.indent) +
                     paragraph_height(ui, panel.text, sizes.text_font, sizes.words_width - sizes.indent);
  sizes.lead_height = sizes.indent > 0 ? std::max(lead, headline_height) : lead + headline_height;
  sizes.figures_across = figures_across(ui, panel.figures, sizes.words_width);
  const float figure_lines =
      std::ceil(static_cast<float>(panel.figures.size()) / static_cast<float>(sizes.figures_across));
  sizes.words_height = sizes.lead_height + figure_lines * (figure_height + space::xs) +
                       paragraph_height(ui, panel.small_print, font::small, sizes.words_width) +
                       (panel.progress ? space::l : 0);
  // A second line would take room from the board, so the buttons squeeze first.
  sizes.lines = wrapped(ui, panel.buttons, inside * 1.15F);
  const float below = static_cast<float>(sizes.lines.size()) * (control_height + space::s);
  sizes.height =
      (sizes.side_by_side ? std::max(sizes.words_height, control_height) : sizes.words_height + below) + 2 * space::m;
  return sizes;
}

void draw_lead(Ui& ui, Column& column, const Panel& panel, const PanelSizes& sizes) {
  const Rect place = column.take(sizes.lead_height);
  Column words{place.x + sizes.indent, place.y, place.width - sizes.indent};
  paragraph(ui, words, panel.title, font::subheading, ink_of(ui.theme(), panel.tone), Role::heading);
  if (!panel.headline.empty())
    label(ui, sizes.indent > 0 ? Rect(place).cut_left(sizes.indent) : words.line(font::title), panel.headline,
          font::title, ui.theme().text);
  paragraph(ui, words, panel.text, sizes.text_font, ui.theme().text);
}

void draw_figures(Ui& ui, Column& column, std::span<const Entry> figures, int across) {
  for (; !figures.empty(); figures = figures.subspan(std::min<std::size_t>(across, figures.size()))) {
    const std::span<const Entry> row = figures.first(std::min<std::size_t>(across, figures.size()));
    column.y += space::xs;
    Rect line = column.take(figure_height);
    float all = 0;
    for (const Entry& figure : row) all += figure_width(ui, figure);
    for (const Entry& figure : row) {
      Rect place = line.cut_left(figure_width(ui, figure) * std::min(column.width / all, 2.0F));
      ui.add(Role::text, tr("{name}: {value}", {{"name", figure.name}, {"value", figure.value}}), place);
      ui.painter().fitted_text(place.cut_top(font::small.line_height()), figure.name, font::small, ui.theme().muted);
      ui.painter().fitted_text(place, figure.value, font::strong, ui.theme().text);
    }
  }
}

}  // namespace

float panel_height(Ui& ui, const Panel& panel, float width) { return sizes_of(ui, panel, width).height; }

void draw_panel(Ui& ui, const Panel& panel, Rect rect) {
  const Theme& theme = ui.theme();
  const PanelSizes sizes = sizes_of(ui, panel, rect.width);
  const Ui::Group region(ui, Role::region, "message", tr("Message"));
  ui.painter().fill(rect, wash_of(theme, panel.tone), radius::card);
  ui.painter().outline(rect, ink_of(theme, panel.tone).faded(0.35F), radius::card);

  Rect inside = rect.inset(space::m);
  Column words{inside.x, inside.y + (sizes.side_by_side ? (inside.height - sizes.words_height) / 2 : 0),
               sizes.words_width};
  draw_lead(ui, words, panel, sizes);
  draw_figures(ui, words, panel.figures, sizes.figures_across);
  paragraph(ui, words, panel.small_print, font::small, theme.muted);
  if (panel.progress) progress_bar(ui, words.take(space::l), panel.title, panel.progress);
  Column buttons{words.x, words.y + space::s, words.width};
  if (sizes.side_by_side) {
    const Rect end = inside.cut_right(buttons_width(ui, panel.buttons));
    buttons = {end.x, end.centre().y - control_height / 2, end.width};
  }
  for (const Buttons& line : sizes.lines) button_line(ui, buttons.take(control_height, space::s), line);
  region.cover(rect);
}

}  // namespace uncover::ui
