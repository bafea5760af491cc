#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/play/words.hpp"
#include "records/calendar.hpp"
#include "records/statistics.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/board_forms.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/rows.hpp"

namespace uncover::ui {
namespace {

using app::Page;
using app::Route;

class HomeScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    look_up_games();
    PageLayout page(
        ui, "Minesweeper that plays fair",
        ui.narrow() ? "" : "Boards that never need a guess, hints that prove themselves, and a verdict on every loss.");
    ui.frame.title.clear();
    {
      TwoColumns columns(page.column);
      draw_play(columns.left());
      draw_more(columns.left());
      new_board_form(ui, columns.right());
    }
    draw_recent(page.column);
  }

 private:
  /// Going through every game is too slow for each frame of a scroll.
  void look_up_games() {
    const std::pair state{app.library().revision(), records::day_of(app.host.now())};
    if (std::exchange(looked_up_, state) == state) return;
    const records::SavedGame* unfinished = app.library().game_to_continue();
    unfinished_ = unfinished != nullptr ? unfinished->id : 0;
    const records::SavedGame* daily = records::first_daily_attempt(app.library(), state.second);
    daily_ = daily != nullptr ? daily->id : 0;
  }

  void draw_play(Column& column) {
    Card card(ui, column, "Play");
    if (const records::SavedGame* game = app.library().game(unfinished_)) {
      const records::Board* board = app.library().board(game->board);
      const std::string what =
          board != nullptr
              ? board->name
              : std::string(game->mode == records::Mode::daily ? "Daily board" : app::level_name(game->layout.spec));
      link_row(
          ui, card.inside.take(row_height, 10),
          {Route::to(Page::game, game->id), icon::play, Tone::accent, "Continue",
           fmt::format("{} · {}", what, app::spec_text(game->layout.spec)), app::clock_text(game->summary.time_ms)},
          ui.theme().accent_soft);
    }
    const Rect levels = card.inside.take(ui.narrow() ? 112 : 164, 10);
    for (int index = 0; const BoardSpec spec : {beginner, intermediate, expert}) {
      draw_level(levels.part(index, 3, ui.narrow() ? 6 : 10), spec, index);
      ++index;
    }
    on_off(ui, card.inside, "No guessing", "Every new game can be cleared by logic alone.",
           app.settings.on(app::setting::no_guess),
           [this](bool on) { app.settings.set(app::setting::no_guess, on ? 1 : 0); });
    const bool custom = app.custom_game.open;
    button_row(ui, card.inside,
               {{.label = "Custom game",
                 .handler = [this] { app.custom_game.toggle(); },
                 .icon = icon::sliders,
                 .pressed = custom},
                {"Open a file", [this] { pick_file(ui); }, icon::upload}});
    if (custom) {
      card.inside.y += 6;
      custom_game_form(ui, card.inside);
    }
  }

  void draw_level(Rect rect, BoardSpec spec, int rank) {
    const Theme& theme = ui.theme();
    const std::string name(app::level_name(spec));
    Node& node = link_node(ui, rect, name, Route::to_new_game(spec));
    node.description = app::spec_text(spec);
    draw_tile(ui, node, theme.sunken, 12);
    ui.painter().outline(rect, theme.line, 12);

    Rect inside = rect.inset(2, ui.narrow() ? 8 : 14);
    const std::string size =
        ui.narrow() ? fmt::format("{}×{} · {}", spec.size.width, spec.size.height, spec.mines) : node.description;
    ui.painter().text(inside.cut_bottom(18), size, {ui.narrow() ? 12.0F : 13.0F}, theme.muted, Align::centre);
    ui.painter().text(inside.cut_bottom(22, 6), name, {ui.narrow() ? 13.5F : 17.0F, true}, theme.text, Align::centre);
    draw_emblem(inside, rank);
  }

  /// A small board that grows finer with the level.
  void draw_emblem(Rect area, int rank) {
    const std::array<std::vector<std::string_view>, 3> pictures{
        {{"#1 ", "F21", "###"},
         {"##1  ", "#F211", "###F#", "#####"},
         {"###1  1#", "##F2  2F", "##F21 2#", "####11F#", "########"}}};
    const auto& picture = pictures[rank];
    const auto rows = static_cast<float>(picture.size());
    const auto columns = static_cast<float>(picture[0].size());
    const float side = std::floor(std::min(area.height / rows, (area.width - 14) / columns));
    const Point corner = area.centred(side * columns, side * rows).origin();
    const Theme& theme = ui.theme();
    for (std::size_t index = 0; index < picture.size() * picture[0].size(); ++index) {
      const std::size_t row = index / picture[0].size();
      const std::size_t column = index % picture[0].size();
      const char face = picture[row][column];
      const Rect tile{std::round(corner.x) + side * static_cast<float>(column),
                      std::round(corner.y) + side * static_cast<float>(row), side - 1.5F, side - 1.5F};
      ui.painter().fill(tile, face == '#' || face == 'F' ? theme.cover : theme.surface, side * 0.16F);
      if (face == 'F') {
        ui.painter().shape(tile, icon::flag_pole, theme.pole);
        ui.painter().shape(tile, icon::flag_cloth, theme.flag);
      } else if (face == '1' || face == '2') {
        ui.painter().text(tile, {&face, 1}, {side * 0.62F, true}, theme.numbers[face - '1'], Align::centre);
      }
    }
  }

  void draw_more(Column& column) {
    Card card(ui, column);
    card.inside.y -= ui.narrow() ? 8 : 12;
    Row daily{{Page::daily}, icon::calendar, Tone::good, "Daily board", "The same for everyone, with no guess"};
    if (const records::SavedGame* game = app.library().game(daily_)) {
      const Status status = game->summary.status;
      daily.route = Route::to(Page::game, game->id);
      daily.subtitle = status == Status::in_progress ? "Carry on with today's board"
                       : status == Status::won ? fmt::format("Cleared in {}", app::duration_text(game->summary.time_ms))
                                               : "Lost today. A new one comes tomorrow";
    }
    link_row(ui, card.inside.take(row_height).inset(-10, 0), daily);
    link_row(ui, card.inside.take(row_height).inset(-10, 0),
             {{Page::scratch}, icon::ticket, Tone::warn, "Scratch a card", "Play coins, and the true odds"});
    card.inside.y -= ui.narrow() ? 0 : 4;
  }

  void draw_recent(Column& column) {
    Card card(ui, column, "Recent boards");
    const records::BoardPage& recent = app.board_list.recent();
    if (recent.boards.empty()) {
      note(ui, card.inside, "None yet. A board that you generate is kept here, on this device.");
    } else {
      board_rows(ui, card.inside, "Recent boards", recent.boards);
    }
    button_row(ui, card.inside,
               {{.label = "View All Generated Boards", .icon = icon::boards, .route = Route{Page::boards}}});
  }

  std::pair<std::uint64_t, int> looked_up_;
  records::Id unfinished_ = 0;
  records::Id daily_ = 0;
};

}  // namespace

std::unique_ptr<Screen> home_screen(Ui& ui) { return std::make_unique<HomeScreen>(ui); }

}  // namespace uncover::ui
