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

/// In the order of the bar. A window of 360 pixels has room for seven.
Buttons destinations(Page here) {
  struct Destination {
    std::string label;
    Shape icon;
    /// Where it leads, and then the other pages that belong to it.
    std::vector<Page> pages;
  };
  const std::array all{
      Destination{tr_in("heading", "Play"),
                  icon::flag,
                  {Page::home, Page::new_game, Page::game, Page::daily, Page::calendar, Page::play_board}},
      Destination{tr("Learn"), icon::bulb, {Page::learn, Page::puzzles}},
      Destination{tr("Analyse"), icon::search, {Page::analysis}},
      Destination{tr("Boards"), icon::boards, {Page::boards, Page::board}},
      Destination{tr("Scratch card"), icon::ticket, {Page::scratch, Page::card_editor}},
      Destination{tr("Statistics"), icon::chart, {Page::statistics}},
      Destination{tr("Settings"), icon::sliders, {Page::settings}},
  };
  Buttons links;
  for (const auto& [label, icon, pages] : all) {
    links.push_back(link(address_of(pages.front()), label, address_of(pages.front()), icon, Emphasis::quiet));
    if (std::ranges::count(pages, here) > 0) links.back().pressed = true;
  }
  return links;
}

void draw_top_link(Ui& ui, Rect rect, Button top_link) {
  const bool is_here = std::exchange(top_link.pressed, std::nullopt).has_value();
  if (is_here) ui.painter().fill(rect, ui.theme().accent.faded(0.16F), radius::control);
  button(ui, rect, top_link).checked = is_here;
}

}  // namespace

void draw_header(Ui& ui, Page here) {
  Rect bar = centred_column(ui, 0, measure::page).take(header_height).inset(0, (header_height - control_height) / 2);
  Buttons links = ui.compact() ? Buttons() : destinations(here);
  links.push_back(link("help", tr("Help"), address_of(Page::help), icon::help, Emphasis::quiet));
  if (here == Page::help) links.back().pressed = true;
  const auto links_width = [&] { return buttons_width(ui, links) - space::s * static_cast<float>(links.size() - 1); };
  // Words say more than icons, so those go first.
  const Buttons with_icons = links;
  if (links_width() > bar.width - logo_width(ui)) {
    for (Button& each : links) each.icon.reset();
  }
  if (links_width() > bar.width - control_height) links = fitted_to(ui, with_icons, 0);

  const Ui::Group banner(ui, Role::banner);
  Rect menu = bar.cut_right(links_width());
  draw_logo(ui, bar);
  std::optional<Ui::Group> navigation;
  if (!ui.compact()) navigation.emplace(ui, Role::navigation, "main", tr("Main"));
  for (const Button& each : links) draw_top_link(ui, menu.cut_left(button_width(ui, each)), each);
}

void draw_thumb_bar(Ui& ui, Page here) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const Ui::Fixed fixed(ui);
  const Ui::Group navigation(ui, Role::navigation, "main", tr("Main"));
  const Rect bar = Rect{0, 0, ui.view.width, ui.view.height}.cut_bottom(thumb_bar_height);
  painter.fill(bar, theme.surface);
  painter.fill(Rect(bar).cut_top(1), theme.line);
  Buttons links = destinations(here);
  // Each gets its words' width and an equal share of the rest.
  Font font{12, true};
  const auto least_width = [&](const Button& each) {
    return std::max(each.icon_only ? 0 : painter.text_width(each.label, font) + space::xs, control_height);
  };
  const auto spare_width = [&] {
    float width = bar.width;
    for (const Button& each : links) width -= least_width(each);
    return width;
  };
  // Where the words do not all fit even in smaller type, only the page that is showing keeps its own.
  constexpr float least_size = 10;
  while (spare_width() < 0 && font.size > least_size) --font.size;
  if (spare_width() < 0) {
    for (Button& each : links) each.icon_only = !each.pressed;
  }
  const float spare = spare_width();
  for (Rect rest = bar; const Button& each : links) {
    Rect rect = rest.cut_left(least_width(each) + spare / static_cast<float>(links.size()));
    Node& node = link_node(ui, rect, each.id, each.label, each.address);
    node.checked = each.pressed.has_value();
    draw_ground(ui, node, {}, radius::control);
    const Colour ink = node.checked ? theme.accent_text : theme.muted;
    rect = rect.inset(0, space::xs);
    const Rect words = rect.cut_bottom(font.line_height());
    if (!each.icon_only) painter.fitted_text(words, each.label, {font.size, node.checked}, ink, Align::centre);
    if (node.checked)
      painter.fill(rect.centred(main_control_height, rect.height - 2), theme.accent_soft, rect.height / 2);
    painter.shape(rect.centred(icon_size, icon_size), *each.icon, ink);
  }
  ui.frame.covered_below = thumb_bar_height;
}

}  // namespace uncover::ui
