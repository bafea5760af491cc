#include <algorithm>

#include "app/text/words.hpp"
#include "ui/board/diagram.hpp"
#include "ui/board/stage.hpp"
#include "ui/screens/daily/daily_card.hpp"
#include "ui/screens/home/board_forms.hpp"

namespace uncover::ui {
namespace {

using app::Page;

/// A small board that grows finer with the level.
void draw_emblem(Ui& ui, Rect area, int rank) {
  const std::array<DiagramRows, 3> pictures{{{"#10", "F21", "###"},
                                             {"##100", "#F211", "###F#", "#####"},
                                             {"###1001#", "##F2002F", "##F2102#", "####11F#", "########"}}};
  draw_diagram(ui, area, pictures[rank]);
}

void draw_levels(Ui& ui, Column& column) {
  const Theme& theme = ui.theme();
  const Font name_font = ui.compact() ? font::label : font::subheading;
  const float padding = ui.compact() ? space::s : space::m;
  const float emblem_height = ui.compact() ? main_control_height : 2 * control_height;
  const Rect line = column.take(
      emblem_height + space::s + name_font.line_height() + font::small.line_height() + 2 * padding, space::s);
  for (int rank = 0; const BoardSpec spec : {beginner, intermediate, expert}) {
    const Rect rect = line.part(rank, 3, space::s);
    const std::string address = app::Route::to_new_game(spec).fragment();
    Node& node = link_node(ui, rect, address, app::level_name(spec), address);
    node.description = app::spec_text(spec);
    draw_ground(ui, node, theme.sunken, radius::box);
    ui.painter().outline(rect, theme.line, radius::box);

    Rect inside = rect.inset(space::xs, padding);
    const std::string size =
        ui.compact() ? dotted({app::size_text(spec.size), std::to_string(spec.mines)}) : node.description;
    ui.painter().fitted_text(inside.cut_bottom(font::small.line_height()), size, font::small, theme.muted,
                             Align::centre);
    ui.painter().fitted_text(inside.cut_bottom(name_font.line_height(), space::s), node.label, name_font, theme.text,
                             Align::centre);
    draw_emblem(ui, inside.inset(space::xs, 0), rank++);
  }
}

class HomeScreen : public ScreenOf<app::HomeVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    PageLayout page(
        ui, services, tr("Minesweeper that plays fair"),
        ui.compact() ? ""
                     : tr("Boards that never need a guess, hints that prove themselves, and a verdict on every loss."));
    ui.frame.title.clear();
    {
      TwoColumns columns(ui, page.column, page.column.width * 0.58F);
      draw_play(columns.left(), columns.side_by_side());
      if (columns.side_by_side()) draw_continue(columns.right());
      draw_more(columns.right());
    }
    TwoColumns columns(ui, page.column, page.column.width * 0.58F);
    new_board_form(ui, graphics, columns.left(), visit);
    draw_recent(columns.right());
  }

 private:
  /// The one press between a stranger and a game.
  void draw_play_button(Column& column) {
    const Theme& theme = ui.theme();
    Painter& painter = ui.painter();
    const BoardSpec spec = visit.usual_level();
    const Font font = ui.compact() ? font::figure : font::title;
    const Rect rect =
        column.take(font.line_height() + font::body.line_height() + 2 * (ui.compact() ? space::m : space::l), space::s);
    Node& node = link_node(ui, rect, "play", tr("Play now"), app::Route::to_new_game(spec).fragment());
    const bool no_guess = services.settings.no_guess_on(spec);
    const std::optional<StepKind> grade = services.settings.grade();
    node.description = dotted({app::level_name(spec), no_guess ? tr("No guess") : tr("Classic"),
                               no_guess && grade ? app::grade_text(*grade) : ""});
    draw_ground(ui, node, theme.accent, radius::box);
    Rect inside = rect.centred(rect.width - 2 * space::xl, font.line_height() + font::body.line_height());
    const Rect disc = inside.cut_right(inside.height, space::s);
    painter.fill(disc, theme.on_accent, disc.height / 2);
    painter.shape(disc.inset(disc.height / 4), icon::play, theme.accent);
    painter.fitted_text(inside.cut_top(font.line_height()), node.label, font, theme.on_accent);
    painter.fitted_text(inside, node.description, font::body, theme.on_accent);
  }

  /// False if there is no game to continue.
  bool continue_row(Column& column, Colour ground) {
    const records::SavedGame* game = services.library().game(visit.offers().unfinished);
    if (game == nullptr) return false;
    link_row(
        ui, column,
        {.address = address_of(Page::game, game->id),
         .icon = icon::clock,
         .title = tr("Continue"),
         .subtitle = dotted({app::game_name(services.library(), *game), app::spec_text(game->layout.spec)}),
         .title_aside = services.settings.on(app::setting::hide_clock) ? "" : app::clock_text(game->summary.time_ms),
         .ground = ground});
    return true;
  }

  void draw_continue(Column& column) {
    if (visit.offers().unfinished == 0) return;
    Card card(ui, column);
    card.inside.y -= space::s;
    continue_row(card.inside, ui.theme().accent_soft);
    card.inside.y -= space::xs;
  }

  void draw_grade(Column& column) {
    constexpr std::array needs{tr_later("one number at a time"), tr_later("two numbers at a time"),
                               tr_later("three numbers or more"), tr_later("the mine count")};
    const std::optional<StepKind> grade = services.settings.grade();
    const std::string chosen =
        grade ? dotted({app::grade_text(*grade), tr(needs[std::to_underlying(*grade)])}) : tr_in("grade", "Any");
    ui.painter().fitted_text(column.line(font::small),
                             tr("{name}: {value}", {{"name", tr("Logic")}, {"value", chosen}}), font::small,
                             ui.theme().muted);
    const app::Setting& setting = app::setting::grade;
    slider(ui, column.take(control_height, space::xs),
           {"grade", tr("Logic"), chosen, setting.least, setting.most, 1, services.settings.get(setting),
            [this](int value) { services.settings.set(app::setting::grade, value); }});
  }

  void draw_play(Column& column, bool wide) {
    Card card(ui, column);
    Column& inside = card.inside;
    const Ui::Group group(ui, Role::region, "play", tr_in("heading", "Play"));
    draw_play_button(inside);
    Column row{inside.x + space::s, inside.y, inside.width - 2 * space::s};
    if (!wide && continue_row(row, ui.theme().accent_soft)) inside.y = row.y + space::xs;
    draw_levels(ui, inside);
    const bool no_guess = services.settings.no_guess();
    on_off(ui, inside, "no-guess", tr("No guessing"),
           no_guess ? tr("Logic alone clears every board. Off, they are classic.")
                    : tr("Off: boards are classic, and may need luck."),
           no_guess, [this](bool on) { services.settings.set(app::setting::no_guess, on ? 1 : 0); });
    if (no_guess) draw_grade(inside);
    Buttons buttons{{.id = "custom",
                     .label = tr("Custom game"),
                     .handler = [this] { visit.toggle_custom_game(); },
                     .icon = icon::pencil,
                     .pressed = visit.memory.custom_open},
                    file_button(services, tr("Open a file"))};
    if (!wide)
      buttons.insert(buttons.begin(), link("fill", tr("Fill the screen"),
                                           app::Route::to_new_game(screen_filling_board(ui)).fragment(), icon::phone));
    button_rows(ui, inside, buttons);
    if (visit.memory.custom_open) custom_game_form(ui, inside, visit);
  }

  void draw_more(Column& column) {
    daily_card(ui, services, column);
    Card card(ui, column);
    card.inside.y -= space::s;
    link_row(ui, card.inside,
             {address_of(Page::learn), icon::bulb, Tone::good, tr("Learn to play"),
              tr("From your first game to the hardest patterns")});
    link_row(ui, card.inside,
             {address_of(Page::replays), icon::play, Tone::accent, tr("Replays"),
              tr("Watch and study games from other programs")});
    link_row(ui, card.inside,
             {address_of(Page::scratch), icon::ticket, Tone::warn, tr("Scratch a card"),
              tr("Play coins, and the true odds")});
    card.inside.y -= space::xs;
  }

  void draw_recent(Column& column) {
    Card card(ui, column, "recent", tr("Recent boards"));
    if (const std::vector<records::Id>& boards = visit.offers().recent_boards; !boards.empty()) {
      board_rows(ui, services, card.inside, tr("Recent boards"), boards);
    } else {
      note(ui, card.inside, tr("None yet. A board that you generate is kept here, on this device."));
    }
    button_rows(ui, card.inside, {link("all-boards", tr("View All Generated Boards"), address_of(Page::boards))});
  }
};

}  // namespace

std::unique_ptr<Screen> home_screen(Ui& ui, app::HomeVisit& visit) { return std::make_unique<HomeScreen>(ui, visit); }

}  // namespace uncover::ui
