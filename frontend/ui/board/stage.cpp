#include "ui/board/stage.hpp"

#include <algorithm>

#include "ui/board/board_view.hpp"

namespace uncover::ui {
namespace {

constexpr float title_height = font::body.line_height();
/// Room for a panel with two lines of text, where the window has it to spare; and for one with its buttons below them.
constexpr float low_panel = 108;
constexpr float tall_panel = 180;
/// The bar and the panel follow the board's width, within these.
constexpr float least_bar_width = 496;
constexpr float least_panel_width = 760;
constexpr float most_width = 900;
constexpr float side_bar_width = 216;

}  // namespace

Stage::Stage(Ui& ui, app::Services services, app::Camera& camera, StagePlan plan)
    : ui_(ui), services_(services), camera_(camera), plan_(std::move(plan)) {
  ui.frame.title = plan_.title;
  ui.frame.height = ui.view.height;
  Rect area = Rect{0, 0, ui.view.width, ui.view.height}.inset(ui.compact() || sideways() ? space::xs + 2 : space::m);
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

void Stage::lay_out_upright(Rect area) {
  const bool roomy = !ui_.compact();
  const float title_gap = roomy ? space::xs : 2;
  const float bar_height = title_height + title_gap + control_height + space::s;
  const float strip_height = plan_.has_strip ? control_height + space::xs : 0;
  // A review takes no moves and always has a panel, so there the board may give way to one that is taller still.
  const float reserved = !plan_.has_strip
                             ? (roomy ? low_panel : control_height)
                             : std::max(roomy ? low_panel + space::l : tall_panel,
                                        panel_height(ui_, *plan_.panel, std::min(area.width, least_panel_width)));
  const float frame = 2 * ui_.skin().frame_width();
  const float cells_room = area.height - bar_height - strip_height - space::s - reserved - frame;
  const auto columns = static_cast<float>(camera_.board().width);
  const auto rows = static_cast<float>(camera_.board().height);
  const float cell = std::min({camera_.largest_fitted(), (area.width - frame) / columns, cells_room / rows});

  // On a large screen the controls gather round the board, instead of keeping to the window's edges.
  const bool gathered = roomy && cell >= static_cast<float>(app::setting::largest_cell.least);
  const float board_width = gathered ? cell * columns + frame : area.width;
  // Rounded down, or the board could come out a hair short and lose a pixel from each cell.
  const bool turned = turns_boards(ui_) && columns > rows;
  const float spare = gathered || (!roomy && !turned) ? std::max(std::floor(cells_room - 0.5F - cell * rows), 0.0F) : 0;
  // On a phone, what the board does not need goes to the panel first, and the tools stay at the bottom.
  const float spare_below = roomy ? spare * 0.7F : std::clamp(tall_panel - reserved, 0.0F, spare);
  if (roomy) area.cut_top(spare - spare_below);
  const auto narrowed = [&](Rect rect, float least) {
    return rect.centred(std::min(std::clamp(board_width, least, most_width), area.width), rect.height);
  };
  Rect top = narrowed(area.cut_top(bar_height), least_bar_width);
  draw_title(top.cut_top(title_height, title_gap));
  bar = top.cut_top(control_height);

  // On a phone the strip goes under the panel, where it stays beneath the thumb.
  if (!roomy) strip = area.cut_bottom(strip_height);
  const Rect below = narrowed(area.cut_bottom(reserved + spare_below, space::s), least_panel_width);
  if (roomy) strip = narrowed(area.cut_bottom(strip_height), least_panel_width);
  tools = {bar.x, roomy ? below.y : below.bottom() - control_height, bar.width};
  place_board(area);
  if (!plan_.panel) return camera_.set_covered(0, 0);

  const float height = panel_height(ui_, *plan_.panel, below.width);
  panel_ = {below.x, std::min(roomy ? below.y : below.bottom(), below.bottom() - height), below.width, height};
  const float covered = std::max(board.bottom() - panel_.y, 0.0F);
  // The cells around the subject are most of what a message speaks of.
  const bool hides_subject =
      covered > 0 && plan_.subject && camera_.cell_rect(*plan_.subject).bottom() + 2 * camera_.cell_size() > panel_.y;
  if (hides_subject) panel_.y = board.y;
  camera_.set_covered(hides_subject ? height : 0, hides_subject ? 0 : covered);
}

void Stage::lay_out_sideways(Rect area) {
  Rect side = area.cut_left(side_bar_width, space::s);
  place_board(area);
  camera_.set_covered(0, 0);
  draw_title(side.cut_top(title_height, 2));
  bar = side.cut_top(control_height, space::s);
  (plan_.has_strip ? strip : second_bar) = side.cut_top(control_height, space::s);
  if (plan_.panel) {
    panel_ = side.cut_top(panel_height(ui_, *plan_.panel, side.width));
    ui_.frame.height = std::max(ui_.frame.height, panel_.bottom() + space::s);
  }
  tools = {side.x, side.y, side.width};
}

void Stage::draw_title(Rect line) {
  Painter& painter = ui_.painter();
  const Font title_font = ui_.compact() ? font::label : font::strong;
  const Font subtitle_font = ui_.compact() ? font::small : font::body;
  const std::string warning = storage_warning(services_.store);
  line = line.inset(2, 0);
  const Rect mark = line.cut_right(space::l, space::xs);
  const Rect title = line.cut_left(
      std::min(painter.text_width(plan_.title, title_font), line.width * (warning.empty() ? 1 : 0.5F)), space::s);
  ui_.frame.home_focus = ui_.add(Role::title, plan_.title, title).id;
  name_text(ui_, title, plan_.title, title_font, ui_.theme().text);
  if (!warning.empty()) {
    // A callout would push the board aside in the middle of a game.
    ui_.add(Role::alert, warning, line);
    const bool fits = painter.text_width(warning, subtitle_font) <= line.width;
    painter.fitted_text(line, fits ? warning : tr("Not saving."), title_font, ui_.theme().warn);
  } else if (painter.text_width(plan_.subtitle, font::small) * 0.75F < line.width) {
    label(ui_, line, plan_.subtitle, subtitle_font, ui_.theme().muted);
  }
  // A save takes a few milliseconds, so the mark would only flicker if it showed each one.
  ui_.add(Role::image, save_state(services_.store), mark);
  painter.shape(mark, warning.empty() ? icon::tick : icon::warning,
                warning.empty() ? ui_.theme().field_line : ui_.theme().warn);
}

void Stage::draw_home_link() {
  Button home = link("home", tr("Home"), address_of(app::Page::home), icon::back);
  home.icon_only = true;
  button(ui_, bar.cut_left(control_height, space::s), home);
}

void Stage::draw_panel() {
  if (!plan_.panel) return;
  // Upright the stage does not scroll, and a fixed panel shields the cells under it.
  std::optional<Ui::Fixed> fixed;
  if (!sideways()) fixed.emplace(ui_);
  ui::draw_panel(ui_, *plan_.panel, panel_);
}

}  // namespace uncover::ui
