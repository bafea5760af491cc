// The viewer's layout. The board's place depends on the window alone, so it stays still while the words change.
#include <algorithm>
#include <ranges>

#include "app/text/words.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/stage.hpp"
#include "ui/screens/replay/viewer_parts.hpp"

namespace uncover::ui {
namespace {

constexpr float head_height = font::body.line_height() + space::xs + control_height + space::s;
constexpr float controls_height = 2 * control_height + space::s;
/// Under the controls of a narrow window: the counters, the lenses, and the start of their panel.
constexpr float room_for_words = 230;
/// In a lower one the counters come after the panel. That is short while the game plays, so they show then.
constexpr float least_height_for_counters = 760;
constexpr float least_stage_width = 460;

class ViewerScreen : public ScreenOf<app::ReviewVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    if (visit.study() == nullptr) return draw_waiting();
    projector_.tick();
    if (projector_.playing()) ui.redraw_in(0);
    if (!std::exchange(shown_, true)) ui.focus("move");
    projector_.camera.set_largest_fitted(static_cast<float>(services.settings.get(app::setting::largest_cell)));

    const bool sideways = class_of_height(ui.view.height) == SizeClass::compact && ui.view.width > ui.view.height;
    const float margin = ui.compact() || sideways ? space::xs + 2 : space::m;
    Rect area = Rect{0, 0, ui.view.width, ui.view.height}.inset(margin);
    if (!ui.compact() && class_of_height(ui.view.height) == SizeClass::wide) {
      draw_header(ui, services.router.route().page);
      area.cut_top(header_height - space::s);
    }
    const Ui::Group main(ui, Role::main);
    const float bottom = sideways                             ? draw_sideways(graphics, area)
                         : ui.size_class() == SizeClass::wide ? draw_wide(graphics, area)
                                                              : draw_upright(graphics, area);
    ui.frame.height = std::max(ui.view.height, bottom);
    ui.frame.on_key = [this](const KeyEvent& event) { return viewer_key(ui, visit, event); };
  }

 private:
  void draw_waiting() {
    PageLayout page(ui, services, tr("Review"), tr("Going through the game…"), measure::prose);
    progress_bar(ui, page.column.take(space::xl, space::m), tr("Reviewing"), std::nullopt);
    button_rows(ui, page.column, {link("cancel", tr("Cancel"), address_of(app::Page::home))});
  }

  // Each of these three returns how far down it drew.
  float draw_upright(Graphics& graphics, Rect area) {
    Column column{area.x, area.y, area.width};
    draw_head(column);
    // The words give way before a cell gets smaller than this, until the board has half of the window.
    const auto longer_side = static_cast<float>(std::max(visit.spec()->size.width, visit.spec()->size.height));
    const float height = std::max(area.height - head_height - controls_height - room_for_words,
                                  std::min(longer_side * space::l, area.height / 2));
    draw_boards(graphics, column.take(boards_in({0, 0, area.width, height}).height));
    timeline_.draw(column.take(control_height));
    draw_transport(ui, column.take(control_height, space::s), visit);
    draw_words(column, /*counters_first=*/ui.view.height >= least_height_for_counters);
    return column.y;
  }

  float draw_wide(Graphics& graphics, Rect area) {
    const float side_width = measure::aside + (area.width > measure::page ? control_height : 0);
    const Rect boards =
        boards_in({0, 0, area.width - side_width - space::xl, area.height - head_height - controls_height});
    const float stage_width = std::max(boards.width, least_stage_width);
    area = area.centred(stage_width + space::xl + side_width, area.height);
    Column stage{area.x, area.y, stage_width};
    draw_head(stage);
    draw_boards(graphics, stage.take(boards.height));
    timeline_.draw(stage.take(control_height));
    draw_transport(ui, stage.take(control_height), visit);
    Column side{area.right() - side_width, area.y, side_width};
    draw_words(side);
    return std::max(stage.y, side.y);
  }

  float draw_sideways(Graphics& graphics, Rect area) {
    const Rect beside = area.cut_right(measure::aside - control_height, space::s);
    Column side{beside.x, beside.y, beside.width};
    draw_head(side);
    const Rect line = area.cut_bottom(control_height);
    draw_boards(graphics, area);
    timeline_.draw(line);
    draw_transport(ui, side.take(control_height, space::s), visit);
    draw_words(side);
    return side.y;
  }

  /// The board with its frame, as large as it can be in that room.
  Rect board_in(Rect room) const {
    const float frame = 2 * ui.skin().frame_width();
    app::Camera camera = projector_.camera;
    camera.show_whole(visit.spec()->size);
    camera.set_view(room.inset(frame / 2), ui.view.ratio, turns_boards(ui));
    const Rect board = camera.board_rect();
    // A board of small cells is zoomed into, and then has use for all the room.
    return camera.cell_size() < space::m ? room : room.centred(board.width + frame + 1, board.height + frame + 1);
  }

  bool shows_two_boards() const { return visit.zini() != nullptr && !visit.zini()->failure(); }

  /// Room for the game and for ZiNi's line: side by side or one above the other, whichever shows them larger.
  std::pair<Rect, Rect> halves(Rect room) const {
    const Size size = projector_.camera.shown_size();
    const auto cell_in = [&](float width, float height) {
      return std::min(width / static_cast<float>(size.width), height / static_cast<float>(size.height));
    };
    const bool beside = cell_in(room.width / 2, room.height) >= cell_in(room.width, room.height / 2);
    const Rect first = beside ? room.cut_left((room.width - space::xs) / 2, space::xs)
                              : room.cut_top((room.height - space::xs) / 2, space::xs);
    return {first, room};
  }

  /// As much of the room as the board needs, or both boards.
  Rect boards_in(Rect room) const {
    if (!shows_two_boards()) return board_in(room);
    auto [first, second] = halves(room);
    first.cut_top(font::label.line_height());
    const Rect one = board_in(first);
    const float height = one.height + font::label.line_height();
    return second.x > first.x ? Rect{0, 0, 2 * one.width + space::xs, height}
                              : Rect{0, 0, one.width, 2 * height + space::xs};
  }

  void draw_boards(Graphics& graphics, Rect room) {
    if (!shows_two_boards()) return draw_game(graphics, room);
    auto [first, second] = halves(room);
    const auto name = [this](Rect& place, const std::string& text) {
      label(ui, place.cut_top(font::label.line_height()), text, font::label, ui.theme().muted, Align::centre);
    };
    name(first, tr("This game"));
    draw_game(graphics, first);

    app::ZiniLine& line = *visit.zini();
    const std::string title = line.kind() == replay::Zini::human ? tr("Human ZiNi") : tr("ZiNi");
    name(second, title);
    // It is zoomed as the game is, but looks at its own click.
    app::Camera& camera = line.board.camera = projector_.camera;
    aim_camera(ui, camera, second, /*fills_screen=*/true);
    const replay::Click* click = line.next_click();
    if (click != nullptr && click->cell) camera.bring_into_view(*click->cell);
    board_view(ui, graphics, second, line.board,
               {.label = title, .picture = true, .fills_screen = true, .tiles = &graphics.second_board});
    const Ui::Fixed window_coordinates(ui);
    if (click != nullptr) mark_click(ui, camera, *click);
  }

  void draw_game(Graphics& graphics, Rect rect) {
    app::Camera& camera = projector_.camera;
    aim_camera(ui, camera, rect, /*fills_screen=*/true);
    const replay::Click* click = visit.upcoming_click();
    const bool follows_proof = visit.proof().at > 0 || visit.lens() == app::Lens::pauses;
    camera.set_subject(follows_proof && visit.proof().subject() ? visit.proof().subject()
                       : click != nullptr                       ? click->cell
                                                                : std::nullopt);
    const replay::Playback& playback = visit.playback();
    board_view(ui, graphics, rect, projector_,
               {.fills_screen = true,
                .coach = playback.status() == Status::in_progress ? &visit.coach : nullptr,
                .trail = playback.log().first(playback.moves_made()),
                .marks = [this](const auto&) {
                  draw_pointer(ui, projector_);
                  mark_lens(ui, visit);
                }});
  }

  void draw_head(Column& column) {
    const Review* review = visit.study()->review();
    ui.frame.title = dotted({tr("Review"), review != nullptr ? app::verdict_name(review->verdict) : ""});
    const std::string& player = visit.footage.credits().player;
    draw_title_line(ui, services.store, column.line(font::body, space::xs),
                    {ui.frame.title, dotted({app::spec_text(*visit.spec()), ui.compact() ? "" : player})});
    draw_bar(column.take(control_height, space::s));
  }

  Button export_button(std::string id, std::string label, formats::Format format) {
    return {std::move(id), std::move(label),
            [this, format] { visit.footage.export_as(format, visit.playback(), visit.study()->status); },
            icon::download};
  }

  void draw_bar(Rect bar) {
    const bool from_list = services.router.route().page == app::Page::replay;
    Button back = from_list ? link("home", tr("Replays"), address_of(app::Page::replays), icon::list)
                            : link("home", tr("Home"), address_of(app::Page::home), icon::home);
    back.icon_only = true;
    Buttons buttons{back,
                    {.id = "next-guess",
                     .label = tr("Next guess"),
                     .handler =
                         [this] {
                           visit.choose(app::Lens::moves);
                           visit.step_find(1);
                         },
                     .icon = icon::dice,
                     .disabled = !visit.has_guesses()},
                    {.id = "odds",
                     .label = tr("Odds"),
                     .handler = [this] { visit.toggle_odds(); },
                     .icon = icon::percent,
                     .pressed = visit.coach.odds_on(),
                     .disabled = !visit.can_be_solved()},
                    {.id = "analyse",
                     .label = tr("Analyse this position"),
                     .handler = [this] { visit.analyse(); },
                     .icon = icon::search,
                     .disabled = !visit.can_be_solved()},
                    {"share", tr("Share replay"), [this] { visit.footage.share(visit.playback()); }, icon::share},
                    export_button("export", tr("Export replay"), formats::Format::rawvf)};
    // From the last, they lose their words until all fit.
    for (Button& each : buttons | std::views::reverse) each.icon_only |= buttons_width(ui, buttons) > bar.width;
    const float gap =
        std::min(space::s, (bar.width - control_height) / static_cast<float>(buttons.size() - 1) - control_height);
    float spare = std::max(bar.width - buttons_width(ui, buttons), 0.0F);
    for (const Button& each : buttons) {
      if (each.id == "share") bar.cut_left(std::exchange(spare, 0));
      button(ui, bar.cut_left(button_width(ui, each), gap), each);
    }
  }

  void draw_counters(Column& column) {
    const Ui::Group counters(ui, Role::region, "counters", tr("Counters"));
    Column inside{column.x + space::xs, column.y, column.width - space::xs};
    draw_main_counters(ui, inside, visit);
    column.y = inside.y;
  }

  void draw_words(Column& column, bool counters_first = true) {
    if (counters_first) draw_counters(column);
    choice(ui, column.take(control_height, space::s),
           {"lens",
            tr("Show"),
            {tr("Moves"), tr("Pauses"), tr("Waste"), tr("ZiNi")},
            static_cast<int>(visit.lens()),
            [this](int lens) { visit.choose(static_cast<app::Lens>(lens)); }});
    const Panel panel = lens_panel(visit);
    draw_panel(ui, panel, column.take(panel_height(ui, panel, column.width), space::s));
    if (const std::string rest = odds_elsewhere(projector_, visit.coach); !rest.empty() && !projector_.playing())
      small_print(ui, column, rest);
    if (!counters_first) draw_counters(column);
    draw_details(column);
  }

  void draw_details(Column& column) {
    Card card(ui, column);
    const Ui::Group details(ui, Role::region, "details", tr("Details"));
    draw_other_counters(ui, card.inside, visit);
    const replay::Credits& credits = visit.footage.credits();
    const bool own = visit.footage.own() != nullptr;
    const std::string date = !credits.date_ms ? ""
                             : own
                                 ? local_time(services.host, *credits.date_ms)
                                 : app::time_text(std::clamp<std::int64_t>(*credits.date_ms, 0, records::latest_time));
    const bool assisted =
        credits.assisted || std::ranges::any_of(visit.playback().log(), is_assistance, &Event::action);
    const std::string origin =
        dotted({credits.player.empty() ? "" : tr("Played by {player}", {{"player", credits.player}}),
                own || credits.program.empty() ? "" : tr("Recorded by {program}", {{"program", credits.program}}), date,
                assisted ? tr("Assisted") : "", visit.playback().has_pointer() ? "" : tr("No pointer was recorded")});
    small_print(ui, card.inside, origin);
    card.inside.y += space::s;
    button_rows(ui, card.inside,
                {export_button("evf", "EVF", formats::Format::evf),
                 export_button("rawvf", "RAWVF", formats::Format::rawvf),
                 {"copy-link", tr("Copy the board's link"),
                  [this] {
                    services.exporter.copy_link(app::level_name(*visit.spec()),
                                                visit.footage.record_of(visit.playback()).layout);
                  },
                  icon::boards}});
  }

  app::Projector& projector_ = visit.projector;
  Timeline timeline_{ui, visit};
  bool shown_ = false;
};

}  // namespace

std::unique_ptr<Screen> review_screen(Ui& ui, app::ReviewVisit& visit) {
  return std::make_unique<ViewerScreen>(ui, visit);
}

}  // namespace uncover::ui
