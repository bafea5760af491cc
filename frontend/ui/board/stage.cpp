#include "ui/board/stage.hpp"

#include <algorithm>

#include "ui/board/board_view.hpp"

namespace uncover::ui {
namespace {

constexpr float title_height = font::body.line_height();
constexpr float bar_height = title_height + space::xs + control_height + space::s;
/// Room for a panel with its buttons beside its words, and for one with them below.
constexpr float low_panel = 120;
constexpr float tall_panel = 208;
/// Of a panel beside the board, and of the bars when they stand there.
constexpr float least_side_panel = 300;
constexpr float side_bar_width = 216;
constexpr float counters_width = 176;

bool is_sideways(const Ui& ui) {
  return class_of_height(ui.view.height) == SizeClass::compact && ui.view.width > ui.view.height;
}

Rect whole_stage(const Ui& ui) {
  return Rect{0, 0, ui.view.width, ui.view.height}.inset(ui.compact() || is_sideways(ui) ? space::xs + 2 : space::m);
}

/// The largest cell of whole device pixels that fits.
float fitting_cell(const Ui& ui, const app::Camera& camera, float width, float height) {
  const float frame = 2 * ui.skin().frame_width();
  const Size size = camera.board();
  const float cell = std::min({camera.largest_fitted(), (width - frame) / static_cast<float>(size.width),
                               (height - frame) / static_cast<float>(size.height)});
  return std::floor(cell * ui.view.ratio) / ui.view.ratio;
}

}  // namespace

BoardSpec screen_filling_board(const Ui& ui) {
  constexpr float finger_cell = 33;
  constexpr int least_side = 5;
  Rect room = whole_stage(ui);
  is_sideways(ui) ? room.cut_left(side_bar_width, space::s) : room.cut_top(bar_height + control_height + space::s);
  room = room.inset(ui.skin().frame_width());
  const int across = std::max(static_cast<int>(room.width / finger_cell), least_side);
  const Size size{across, std::max(static_cast<int>(room.height / std::floor(room.width / static_cast<float>(across))),
                                   least_side)};
  return {size, size.cells() * intermediate.mines / intermediate.size.cells()};
}

Stage::Stage(Ui& ui, app::Services services, app::Camera& camera, StagePlan plan)
    : ui_(ui), services_(services), camera_(camera), plan_(std::move(plan)) {
  ui.frame.title = plan_.title;
  ui.frame.height = ui.view.height;
  Rect area = whole_stage(ui);
  if (!ui.compact() && class_of_height(ui.view.height) == SizeClass::wide) {
    draw_header(ui, services.router.route().page);
    area.cut_top(header_height - space::s);
  }
  main_.emplace(ui, Role::main);
  camera.set_largest_fitted(static_cast<float>(services.settings.get(app::setting::largest_cell)));
  sideways() ? lay_out_sideways(area) : lay_out_upright(area);
}

void Stage::place_board(Rect area) {
  board = area;
  aim_camera(ui_, camera_, area, /*fills_screen=*/true);
  camera_.set_subject(plan_.subject);
}

bool Stage::sideways() const { return is_sideways(ui_); }

void Stage::lay_out_upright(Rect area) {
  const bool roomy = !ui_.compact();
  const float frame = 2 * ui_.skin().frame_width();
  const float strip_height = plan_.has_strip ? control_height + space::xs : 0;
  const float counters_height = plan_.has_counters && !roomy ? control_height : 0;
  if (plan_.has_counters && roomy) area.cut_left(counters_width, space::l);
  const float height = area.height - bar_height - counters_height - strip_height - space::s;
  const auto width_with = [&](float cell) { return cell * static_cast<float>(camera_.board().width) + frame; };
  const auto bar_width = [&](float cell) {
    return roomy && cell >= app::Camera::large_cell / 2 ? std::max(width_with(cell), measure::aside) : area.width;
  };

  // Below the board go the tools, and the panel too unless it fits beside the board.
  float reserved = plan_.has_strip ? 0 : control_height + (roomy ? font::body.line_height() + space::s : 0);
  const float widest = bar_width(fitting_cell(ui_, camera_, area.width, height - reserved));
  const float side_room = (area.width - widest) / 2 - space::l;
  const bool beside = side_room >= least_side_panel;
  if (!beside && roomy) reserved = low_panel;
  // A review takes no moves and always has a panel, so there the board may give way to it.
  if (!beside && plan_.has_strip)
    reserved =
        std::max(roomy ? low_panel : tall_panel,
                 panel_height(ui_, *plan_.panel, bar_width(fitting_cell(ui_, camera_, area.width, height - reserved))));

  // On a large screen the controls gather round the board. On a phone the tools stay at the bottom, under the thumb.
  const float cell = fitting_cell(ui_, camera_, area.width, height - reserved);
  const bool small_or_turned =
      roomy ? bar_width(cell) == area.width : turns_boards(ui_) && camera_.board().width > camera_.board().height;
  const float spare =
      small_or_turned
          ? 0
          : std::max(std::floor(height - reserved - frame - 0.5F - cell * static_cast<float>(camera_.board().height)),
                     0.0F);
  const float spare_below = roomy ? spare * 0.7F : std::clamp(tall_panel - reserved, 0.0F, spare);
  if (roomy) area.cut_top(spare - spare_below);
  const auto aligned = [&](Rect rect) { return rect.centred(std::min(bar_width(cell), area.width), rect.height); };

  Rect top = aligned(area.cut_top(bar_height));
  const Rect title = top.cut_top(title_height, space::xs);
  bar = top.cut_top(control_height);
  counters = area.cut_top(counters_height).inset(0, 2);
  if (roomy) counters = {bar.x - space::l - counters_width, area.y, counters_width, area.height};
  if (!roomy) strip = area.cut_bottom(strip_height);
  const Rect below = aligned(area.cut_bottom(reserved + spare_below, space::s));
  if (roomy) strip = aligned(area.cut_bottom(strip_height));
  Rect rest = below;
  const Rect tool_line = roomy ? rest.cut_top(control_height, space::s) : rest.cut_bottom(control_height, space::s);
  tools = {tool_line.x, tool_line.y, tool_line.width};
  if (const float lines = paragraph_height(ui_, plan_.tip, font::body, rest.width); lines <= rest.height)
    tip_ = roomy ? rest.cut_top(lines) : rest.cut_bottom(lines);
  draw_title(title);
  place_board(area);

  camera_.set_covered(0, 0);
  if (!plan_.panel) return;
  if (!beside) return place_panel(below, /*at_bottom=*/!roomy);
  const float width = std::min(side_room, measure::aside + space::xl);
  panel_ = {bar.right() + space::l, board.y, width, panel_height(ui_, *plan_.panel, width)};
}

void Stage::place_panel(Rect room, bool at_bottom) {
  const float height = panel_height(ui_, *plan_.panel, room.width);
  panel_ = {room.x, std::min(at_bottom ? room.bottom() : room.y, room.bottom() - height), room.width, height};
  const float covered = std::max(camera_.board_rect().bottom() - panel_.y, 0.0F);
  // The cells around the subject are most of what a message speaks of.
  const bool hides_subject =
      covered > 0 && plan_.subject && camera_.cell_rect(*plan_.subject).bottom() + camera_.cell_size() > panel_.y;
  if (hides_subject) panel_.y = board.y;
  camera_.set_covered(hides_subject ? height : 0, hides_subject ? 0 : covered);
}

void Stage::lay_out_sideways(Rect area) {
  Rect side = area.cut_left(side_bar_width, space::s);
  if (plan_.has_counters) counters = area.cut_right(counters_width, space::s);
  place_board(area);
  camera_.set_covered(0, 0);
  if (const float lines = paragraph_height(ui_, plan_.tip, font::body, side.width); lines > 0)
    tip_ = Rect(side).cut_bottom(lines);
  draw_title(side.cut_top(title_height, 2));
  bar = side.cut_top(control_height, space::s);
  (plan_.has_strip ? strip : second_bar) = side.cut_top(control_height, space::s);
  if (plan_.panel) {
    panel_ = side.cut_top(panel_height(ui_, *plan_.panel, side.width));
    ui_.frame.height = std::max(ui_.frame.height, panel_.bottom() + space::s);
  }
  tools = {side.x, side.y, side.width};
}

void draw_title_line(Ui& ui, const app::Store& store, Rect line, const StagePlan& plan) {
  Painter& painter = ui.painter();
  const Font title_font = ui.compact() ? font::label : font::strong;
  const Font subtitle_font = ui.compact() ? font::small : font::body;
  const std::string warning = storage_warning(store);
  line = line.inset(2, 0);
  const Rect mark = line.cut_right(space::l, space::xs);
  const Rect whole = line;
  const Rect title = line.cut_left(
      std::min(painter.text_width(plan.title, title_font), line.width * (warning.empty() ? 1 : 0.5F)), space::s);
  ui.frame.home_focus = ui.add(Role::title, plan.title, title).id;
  name_text(ui, title, plan.title, title_font, ui.theme().text);
  if (!warning.empty()) {
    // A callout would push the board aside in the middle of a game.
    ui.add(Role::alert, warning, line);
    const bool fits = painter.text_width(warning, subtitle_font) <= line.width;
    painter.fitted_text(line, fits ? warning : tr("Not saving."), title_font, ui.theme().warn);
  } else if (!plan.tip.empty()) {
    ui.add(Role::text, plan.tip, whole);
    painter.fill(whole, ui.theme().page);
    painter.fitted_text(whole, plan.tip, title_font, ui.theme().accent_text);
  } else if (painter.text_width(plan.subtitle, font::small) * 0.75F < line.width) {
    label(ui, line, plan.subtitle, subtitle_font, ui.theme().muted);
  }
  // A save takes a few milliseconds, so the mark would only flicker if it showed each one.
  ui.add(Role::image, save_state(store), mark);
  painter.shape(mark, warning.empty() ? icon::tick : icon::warning,
                warning.empty() ? ui.theme().field_line : ui.theme().warn);
}

void Stage::draw_title(Rect line) {
  draw_title_line(ui_, services_.store, line,
                  {.title = plan_.title, .subtitle = plan_.subtitle, .tip = tip_.height == 0 ? plan_.tip : ""});
}

void Stage::draw_home_link() {
  Button home = link("home", tr("Home"), address_of(app::Page::home), icon::home);
  home.icon_only = true;
  button(ui_, bar.cut_left(control_height, space::s), home);
}

void Stage::draw_tip() {
  if (tip_.height == 0) return;
  ui_.add(Role::text, plan_.tip, tip_);
  Column lines{tip_.x, tip_.y, tip_.width};
  for (const std::string_view line : ui_.painter().wrap(plan_.tip, font::body, tip_.width))
    ui_.painter().text(lines.line(font::body), line, font::body, ui_.theme().accent_text, Align::centre);
}

void Stage::draw_panel() {
  if (!plan_.panel) return draw_tip();
  // Upright the stage does not scroll, and a fixed panel shields the cells under it.
  std::optional<Ui::Fixed> fixed;
  if (!sideways()) fixed.emplace(ui_);
  ui::draw_panel(ui_, *plan_.panel, panel_);
}

}  // namespace uncover::ui
