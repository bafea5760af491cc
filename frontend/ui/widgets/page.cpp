#include "ui/widgets/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "records/calendar.hpp"
#include "support/text.hpp"

namespace uncover::ui {
namespace {

using app::Page;

constexpr float widest_page = 1120;

void draw_logo(Ui& ui, Rect rect) {
  const Theme& theme = ui.theme();
  Painter& painter = ui.painter();
  const Node& node = link_node(ui, rect, "Uncover home", {});
  ui.draw_focus_ring(node, control_radius);
  const Rect tile = rect.cut_left(32, 8).centred(32, 32);
  painter.fill(tile, theme.cover_lip, 8);
  painter.fill({tile.x, tile.y, tile.width, tile.height - 3}, theme.cover, 8);
  painter.shape(tile, icon::flag_pole, theme.pole);
  painter.shape(tile, icon::flag_cloth, theme.flag);
  if (rect.width > 60) painter.text(rect, "Uncover", {ui.narrow() ? 17.0F : 21.0F, true}, theme.text);
}

void draw_damage_warning(Ui& ui, Column& column) {
  const int damaged = ui.app.store.damaged_records();
  if (damaged == 0) return;
  const std::string fingerprint = records::to_hex(ui.app.store.unread_fingerprint());
  if (fingerprint == ui.app.settings.text(app::setting::damage_noted)) return;
  callout(
      ui, column,
      fmt::format("Storage holds {}, left untouched. Everything else is intact.", counted(damaged, "damaged record")),
      Tone::warn);
  const auto note_it = [&ui, fingerprint] { ui.app.settings.set_text(app::setting::damage_noted, fingerprint); };
  button_row(ui, column, {{"Hide this warning", note_it}});
}

void draw_footer(Ui& ui, Column& column) {
  const Ui::Group footer(ui, Role::footer);
  column.y = std::max(column.y, ui.view.height - 52);
  const std::string state = save_state(ui);
  label(ui, column.take(40, 12), state == "Saved" ? "Everything is saved on this device" : state, font::small,
        ui.theme().muted, Align::centre);
}

}  // namespace

Column centred_column(const Ui& ui, float top, float most_width) {
  const float width = std::min(ui.view.width - (ui.narrow() ? 24 : 56), most_width);
  return {(ui.view.width - width) / 2, top, width};
}

void draw_header(Ui& ui) {
  struct Destination {
    const char* label;
    Shape icon;
    Page page;
  };
  constexpr std::array<Destination, 5> destinations{{{"Boards", icon::boards, Page::boards},
                                                     {"Scratch card", icon::ticket, Page::scratch},
                                                     {"Statistics", icon::chart, Page::statistics},
                                                     {"Settings", icon::sliders, Page::settings},
                                                     {"Help", icon::help, Page::help}}};
  std::vector<Action> links;
  float links_width = 0;
  for (const Destination& destination : destinations) {
    links.push_back({.label = destination.label,
                     .icon = destination.icon,
                     .emphasis = Emphasis::quiet,
                     .route = app::Route{destination.page},
                     .icon_only = ui.view.width < 900});
    links_width += button_width(ui, links.back());
  }

  const Ui::Group banner(ui, Role::banner);
  Rect bar = centred_column(ui, 0, widest_page).take(header_height).inset(0, (header_height - control_height) / 2);
  Rect menu = bar.cut_right(links_width);
  draw_logo(ui, bar.cut_left(bar.width < 112 ? control_height : std::min(bar.width, 136.0F)));
  const Ui::Group navigation(ui, Role::navigation, "Main");
  for (const Action& link : links) {
    const Rect rect = menu.cut_left(button_width(ui, link));
    const bool here = link.route->page == ui.app.router.route().page;
    if (here) ui.painter().fill(rect, ui.theme().accent.faded(0.16F), control_radius);
    button(ui, rect, link).checked = here;
  }
}

std::string save_state(const Ui& ui) {
  if (!ui.app.store.problem().empty()) return "Not saved";
  return ui.app.store.saved() && ui.app.store.opened() ? "Saved" : "Saving";
}

void draw_storage_warning(Ui& ui, Column& column) {
  const std::string problem = ui.app.store.problem();
  if (!problem.empty()) callout(ui, column, fmt::format("Not saving. {} You can still play.", problem), Tone::warn);
}

PageLayout::PageLayout(Ui& ui, const std::string& title, const std::string& subtitle, float most_width)
    : column(centred_column(ui, header_height + (ui.narrow() ? 4 : 20), most_width)), ui_(ui) {
  ui.frame.title = title;
  draw_header(ui);
  main_.emplace(ui, Role::main);
  draw_storage_warning(ui, column);
  draw_damage_warning(ui, column);
  if (const int newer = ui.app.store.newer_records(); newer > 0) {
    callout(ui, column,
            fmt::format("Storage holds {} from a newer version of Uncover, left untouched.", counted(newer, "record")),
            Tone::warn);
  }
  paragraph(ui, column, title, {ui.narrow() ? 23.0F : 34.0F, true}, ui.theme().text, Role::title);
  ui.frame.home_focus = ui.frame.nodes.back().id;
  column.y += 4;
  paragraph(ui, column, subtitle, ui.narrow() ? font::body : Font{17}, ui.theme().muted);
  column.y += ui.narrow() ? 12 : 20;
}

PageLayout::~PageLayout() {
  main_.reset();
  draw_footer(ui_, column);
  // Room to scroll the last controls out from under a notice.
  ui_.frame.height = column.y + (ui_.app.notices.current() && column.y > ui_.view.height ? 72 : 0);
}

TwoColumns::TwoColumns(Column& whole, std::optional<float> left_width) : whole_(whole), left_(whole), right_(whole) {
  constexpr float gap = 20;
  left_.width = left_width.value_or((whole.width - gap) / 2);
  right_.x += left_.width + gap;
  right_.width -= left_.width + gap;
}

TwoColumns::~TwoColumns() { whole_.y = std::max({whole_.y, left_.y, right_.y}); }

void problem_page(Ui& ui, const std::string& title, const std::string& problem) {
  PageLayout page(ui, title, {}, 640);
  callout(ui, page.column, problem, Tone::bad);
  button_row(ui, page.column, {{.label = "Back to the start", .emphasis = Emphasis::primary, .route = app::Route{}}});
}

void loading_page(Ui& ui, const std::string& title) { const PageLayout page(ui, title, "Loading…", 640); }

void draw_notice(Ui& ui) {
  const std::optional<app::Notice>& notice = ui.app.notices.current();
  if (!notice) return;
  const Theme& theme = ui.theme();
  const Ui::Fixed fixed(ui);
  const Ui::Group region(ui, Role::region, "Notice");
  const Action action{notice->action_label, [&ui] { ui.app.notices.take_action(); }, {}, Emphasis::primary};
  const Column place = centred_column(ui, 0, 560);
  const float action_width = notice->action ? button_width(ui, action) + 4 : 0;
  const float text_width = place.width - 32 - control_height - action_width;
  const float text_height = paragraph_height(ui, notice->text, font::body, text_width);
  const float height = std::max(text_height + 8, control_height) + 16;
  const Rect box{place.x, ui.view.height - height - 12, place.width, height};

  ui.painter().shadow(box, theme.shadow, 14);
  ui.painter().fill(box, notice->error ? theme.bad_soft : theme.surface, 14);
  ui.painter().outline(box, notice->error ? theme.bad : theme.accent_text, 14, 2);
  Column words{box.x + 16, box.centre().y - text_height / 2, text_width};
  paragraph(ui, words, notice->text, font::body, theme.text, notice->error ? Role::alert : Role::text);
  Rect controls = box.centred(box.width - 16, control_height);
  const Rect dismiss = controls.cut_right(control_height, 4);
  if (notice->action) button(ui, controls.cut_right(action_width - 4), action);
  button(ui, dismiss,
         {.label = "Dismiss",
          .handler = [&ui] { ui.app.notices.dismiss(); },
          .icon = icon::close,
          .emphasis = Emphasis::quiet,
          .icon_only = true});
}

std::string local_time(const Ui& ui, std::int64_t time) {
  return records::time_text(time + ui.app.host.utc_offset(time) * records::ms_per_minute);
}

void pick_file(Ui& ui) {
  if (!ui.app.host.pick_file()) ui.app.notices.show({"Drop a file on this window, or paste its text with Ctrl+V."});
}

}  // namespace uncover::ui
