#include <algorithm>

#include "ui/page/page.hpp"

namespace uncover::ui {
namespace {

using app::Page;

constexpr float logo_size = 32;
constexpr const char* product_name = "Uncover";

Font logo_font(const Ui& ui) { return ui.compact() ? font::subheading : Font{21, true}; }

float logo_width(Ui& ui) { return logo_size + space::s + ui.painter().text_width(product_name, logo_font(ui)); }

void draw_logo(Ui& ui, Rect room) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const bool with_name = room.width >= logo_width(ui);
  Rect rect = room.cut_left(with_name ? logo_width(ui) : control_height);
  ui.draw_focus_ring(link_node(ui, rect, "home", tr("Uncover home"), address_of(Page::home)), radius::control);
  const Rect tile = rect.cut_left(logo_size, space::s).centred(logo_size, logo_size);
  painter.fill(tile, theme.cover_lip, logo_size / 4);
  painter.fill({tile.x, tile.y, tile.width, tile.height - radius::mark}, theme.cover, logo_size / 4);
  painter.shape(tile, icon::flag_pole, theme.pole);
  painter.shape(tile, icon::flag_cloth, theme.flag);
  if (with_name) painter.text(rect, product_name, logo_font(ui), theme.text);
}

}  // namespace

void draw_header(Ui& ui, Page here) {
  const auto destination = [](Page page, std::string label, Shape icon) {
    return link(address_of(page), std::move(label), address_of(page), icon, Emphasis::quiet);
  };
  Rect bar = centred_column(ui, 0, measure::page).take(header_height).inset(0, (header_height - control_height) / 2);
  const Buttons links = fitted_to(
      ui,
      {destination(Page::boards, tr("Boards"), icon::boards),
       destination(Page::scratch, tr("Scratch card"), icon::ticket),
       destination(Page::statistics, tr("Statistics"), icon::chart),
       destination(Page::settings, tr("Settings"), icon::sliders), destination(Page::help, tr("Help"), icon::help)},
      bar.width - logo_width(ui));
  float links_width = 0;
  for (const Button& each : links) links_width += button_width(ui, each);

  const Ui::Group banner(ui, Role::banner);
  Rect menu = bar.cut_right(links_width);
  draw_logo(ui, bar);
  const Ui::Group navigation(ui, Role::navigation, "main", tr("Main"));
  for (const Button& each : links) {
    const Rect rect = menu.cut_left(button_width(ui, each));
    const bool is_here = each.address == address_of(here);
    if (is_here) ui.painter().fill(rect, ui.theme().accent.faded(0.16F), radius::control);
    button(ui, rect, each).checked = is_here;
  }
}

}  // namespace uncover::ui
