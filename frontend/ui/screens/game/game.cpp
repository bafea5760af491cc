#include <algorithm>

#include "app/core/days.hpp"
#include "app/text/words.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/stage.hpp"
#include "ui/screens/game/board_effects.hpp"
#include "ui/screens/game/counters.hpp"
#include "ui/screens/game/restart_button.hpp"
#include "ui/screens/game/result_panel.hpp"
#include "ui/screens/game/tips.hpp"

namespace uncover::ui {
namespace {

class GameScreen : public ScreenOf<app::GameVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    if (!runner_.ready()) return loading_page(ui, services, tr("Minesweeper"));
    std::optional<Panel> message = panel();
    if (message && services.router.embedded())
      std::erase_if(message->buttons, [](const Button& each) { return !each.address.empty(); });
    const auto& last = runner_.last_opening();
    const std::optional<Cell> subject =
        runner_.game()->status() == Status::lost && last ? last->move.cell : visit.coach.subject();
    const bool has_counters = services.settings.on(app::setting::live_counters);
    Stage stage(ui, services, runner_.camera,
                {.title = app::game_name(services.library(), record_),
                 .subtitle = subtitle(),
                 .panel = message,
                 .subject = subject,
                 .tip = message ? "" : tip_for(ui, visit),
                 .has_counters = has_counters});
    draw_bar(stage);
    runner_.paused() ? draw_paused(stage.board) : draw_board(graphics, stage.board);
    if (!message) draw_tools(stage);
    stage.draw_panel();
    if (has_counters) draw_counters(ui, stage.counters, visit);
    ui.frame.on_key = [this](const KeyEvent& event) { return shortcut(event); };
  }

 private:
  std::string subtitle() const {
    const bool fair = record_.mode == records::Mode::no_guess || visit.outcome.needs_no_guess();
    // The switch on the home page promises otherwise.
    const bool unfair = record_.mode == records::Mode::classic && services.settings.no_guess();
    const std::string assisted = record_.summary.assisted ? tr("Assisted") : "";
    if (const std::string odds = odds_elsewhere(runner_, visit.coach); !odds.empty()) return dotted({assisted, odds});
    if (visit.claim && runner_.game()->status() != Status::won)
      return dotted({assisted, app::time_to_beat_text(*visit.claim)});
    return dotted(
        {assisted,
         record_.mode == records::Mode::daily ? app::daily_date_text(record_.day) : app::spec_text(record_.layout.spec),
         fair     ? tr("No guess")
         : unfair ? tr("May need a guess")
                  : ""});
  }

  void readout(Rect rect, Role role, const std::string& spoken, const Shape& shape, const std::string& text) {
    ui.add(role, spoken, rect);
    ui.skin().readout(ui.painter(), rect, shape, text);
  }

  void draw_clock(Rect rect, bool roomy) {
    if (services.settings.on(app::setting::hide_clock) && !runner_.over())
      return readout(rect, Role::timer, tr("Time: hidden"), icon::clock, "-:--");
    const std::int64_t time_ms = runner_.time_ms();
    const std::string time = runner_.over() && roomy ? app::duration_text(time_ms) : app::clock_text(time_ms);
    // A screen reader keeps to whole seconds.
    const bool fine = services.settings.on(app::setting::clock_hundredths) && !runner_.over();
    readout(rect, Role::timer, tr("Time: {time}", {{"time", time}}), icon::clock,
            fine ? app::hundredths_text(time_ms) : time);
    const std::int64_t tick_ms = fine ? 10 : 1000;
    if (runner_.clock_running()) ui.redraw_in(static_cast<double>(tick_ms - time_ms % tick_ms));
  }

  void draw_bar(Stage& stage) {
    constexpr float widest_readout = 148;
    const bool two_lines = stage.second_bar.width > 0;
    const bool paused = runner_.paused();
    // Without the link its room stays empty, which keeps the restart button in the middle.
    services.router.embedded() ? void(stage.bar.cut_left(control_height, space::s)) : stage.draw_home_link();
    Rect bar = stage.bar;
    const Rect pause_place = bar.cut_right(control_height, space::s);
    const Button restart = fitted_to(ui, {{"restart", tr("Restart"), [this] { visit.restart(); }, icon::restart}},
                                     two_lines ? bar.width : bar.width / 3)[0];
    const Rect restart_place = two_lines ? bar : bar.centred(button_width(ui, restart), control_height);
    const float width = std::min((bar.width - restart_place.width) / 2 - space::s, widest_readout);

    const Game& game = *runner_.game();
    const int left = game.status() == Status::won ? 0 : game.spec().mines - game.flags();
    readout(two_lines ? stage.second_bar.part(0, 2, space::s) : bar.cut_left(width), Role::text,
            tr("Mines left: {count}", {{"count", left}}), icon::mine, count_text(left));
    restart_button(ui, restart_place, restart, runner_);
    draw_clock(two_lines ? stage.second_bar.part(1, 2, space::s) : bar.cut_right(width), width > control_height);
    button(ui, pause_place,
           icon_button(
               "pause", paused ? tr("Carry on") : tr("Pause"), [this] { toggle_pause(); },
               paused ? icon::play : icon::pause, !paused && !runner_.clock_running()));
  }

  void draw_board(Graphics& graphics, Rect rect) {
    const auto marks = [this](const std::vector<Cell>& uncovered) {
      if (services.settings.on(app::setting::dim_done_numbers)) dim_done_numbers(ui, runner_);
      effects_.draw_cells(ui, runner_, uncovered);
      if (const std::optional<Review>& loss = visit.outcome.loss()) mark_reason(ui, runner_, loss->moves.back());
    };
    ui.frame.home_focus =
        board_view(ui, graphics, rect, runner_,
                   {.fills_screen = true, .coach = &visit.coach, .trail = runner_.game()->log(), .marks = marks});
    BoardEffects::draw_ending(ui, runner_);
    if (runner_.takes_moves()) BoardEffects::draw_hold(ui, runner_.input);
  }

  void draw_paused(Rect area) {
    const float board_width = runner_.camera.board_rect().width + 2 * ui.skin().frame_width();
    const Rect cover = area.centred(std::min(area.width, std::max(board_width, measure::aside)), area.height);
    ui.painter().fill(cover, ui.theme().accent_soft, radius::box);
    Rect middle = cover.centred(std::min(cover.width, measure::aside) * 0.6F, 2 * main_control_height);
    label(ui, middle.cut_top(main_control_height), tr("Paused"), font::figure, ui.theme().text, Align::centre);
    ui.frame.home_focus =
        button(ui, middle, {"resume", tr("Resume"), [this] { runner_.unpause(); }, {}, Emphasis::primary}).id;
  }

  Button ask_button() {
    return icon_button("ask", tr("Ask about a cell"), [this] { visit.start_asking(); }, icon::help);
  }

  Buttons tools(bool roomy) {
    const auto choose_level = [this] {
      choosing_level_ = true;
      if (ui.attention.focus_visible) ui.focus("beginner");
    };
    const Button level{"level", tr("Level"), choose_level, icon::levels};
    Buttons tools{level};
    // Before the first cell is open there is nothing to hint at or undo, and the way back from a slip has the room.
    if (visit.recorder.id != 0 && !visit.is_bare()) {
      tools = coach_buttons(ui, visit.coach, [this] { visit.hint(); }, [this] { visit.toggle_odds(); });
      tools.push_back(icon_button("undo", tr("Undo"), [this] { visit.undo(); }, icon::undo, !visit.can_undo()));
      if (roomy) tools.insert(tools.end(), {ask_button(), level});
    } else if (visit.replaced_game() != 0) {
      tools.push_back(
          link("last-game", tr("Last game"), address_of(app::Page::game, visit.replaced_game()), icon::undo));
    }
    const app::Camera& camera = runner_.camera;
    if (!camera.fitted() || camera.cell_size() < app::Camera::large_cell) {
      const Buttons zoom = zoom_buttons(runner_.camera);
      // Fingers pinch, so a phone needs only the way back to the whole board.
      roomy ? void(tools.insert(tools.end(), zoom.begin(), zoom.end()))
            : tools.push_back(zoom[camera.fitted() ? 2 : 1]);
    }
    for (Button& tool : tools) tool.disabled = tool.disabled || runner_.paused();
    return tools;
  }

  void draw_tools(Stage& stage) {
    const Choice mode = mode_choice(runner_.input.options, [this](bool flags) { visit.set_flag_mode(flags); });
    Rect line = stage.tools.take(control_height, space::s);
    if (stage.sideways()) {
      choice(ui, line, mode);
      return button_rows(ui, stage.tools, fitted_to(ui, tools(/*roomy=*/true), line.width));
    }
    const Buttons buttons = fitted_to(ui, tools(/*roomy=*/line.width >= 10 * control_height + space::xl),
                                      line.width - choice_width(ui, mode) - 2 * space::xl);
    const Rect end = line.cut_right(buttons_width(ui, buttons), space::s);
    choice(ui, line.cut_left(std::min(line.width, 2 * choice_width(ui, mode))), mode);
    button_line(ui, end, buttons);
  }

  std::optional<Panel> panel() {
    const app::Dealer& dealer = visit.dealer;
    const Button cancel{"cancel", tr("Cancel"), [this] { visit.cancel_deal(); }};
    if (!std::exchange(failure_shown_, dealer.failure().has_value()) && dealer.failure()) ui.focus("try-again");
    if (dealer.failure()) {
      const bool no_guess = record_.mode == records::Mode::no_guess;
      const Button any_grade{"any-grade", tr("Any grade"), [this] {
                               services.settings.set(app::setting::grade, 0);
                               visit.deal_again(true);
                             }};
      return Panel{Tone::warn,
                   tr("No board was found"),
                   worded(*dealer.failure()),
                   {},
                   {{"try-again", tr("Try again"), [this, no_guess] { visit.deal_again(no_guess); }},
                    dealer.failure()->code == ErrorCode::no_board_of_grade ? any_grade
                    : no_guess ? Button{"allow-guessing", tr("Allow guessing"), [this] { visit.deal_again(false); }}
                               : cancel}};
    }
    if (dealer.dealing_since()) {
      // Most boards arrive within a frame or two, and a panel for those would only flicker.
      constexpr double patience_ms = 200;
      const double wait_ms = *dealer.dealing_since() + patience_ms - ui.now();
      if (wait_ms <= 0)
        return Panel{.tone = Tone::accent,
                     .title = tr("Placing the mines…"),
                     .buttons = {cancel},
                     .progress = dealer.progress()};
      ui.redraw_in(wait_ms);
    }
    if (choosing_level_) return level_panel();
    if (runner_.over()) return result_panel(ui, visit);
    return runner_.paused() ? std::nullopt : hint_panel(visit.coach, runner_.camera, ask_button());
  }

  Panel level_panel() {
    const auto level = [this](std::string id, std::string label, BoardSpec spec) {
      return Button{std::move(id), std::move(label), [this, spec] { visit.change_level(spec); }};
    };
    Panel panel{Tone::accent, tr("Choose a level")};
    for (const BoardSpec spec : {beginner, intermediate, expert})
      panel.buttons.push_back(level(app::Route::to_new_game(spec).argument, app::level_name(spec), spec));
    if (ui.size_class() != SizeClass::wide)
      panel.buttons.push_back(level("fill", tr("Fill the screen"), screen_filling_board(ui)));
    panel.buttons.push_back(icon_button("close", tr("Close"), [this] { choosing_level_ = false; }, icon::close));
    return panel;
  }

  void toggle_pause() { runner_.paused() ? runner_.unpause() : runner_.pause(); }

  bool shortcut(const KeyEvent& event) {
    if (event.repeat) return false;
    switch (event.key) {
      case key_f2:
      case 'n': visit.restart(); break;
      case 'r': visit.play_again(); break;
      case 'h': visit.hint(); break;
      case 'w': visit.ask_about(runner_.input.cursor()); break;
      case 'o': visit.toggle_odds(); break;
      case 'u': visit.undo(); break;
      case 'p': toggle_pause(); break;
      case 'm': visit.set_flag_mode(!runner_.input.options.flag_mode); break;
      case '1': visit.change_level(beginner); break;
      case '2': visit.change_level(intermediate); break;
      case '3': visit.change_level(expert); break;
      case key_escape:
        choosing_level_ = false;
        visit.coach.dismiss_hint();
        visit.cancel_deal();
        break;
      default: return false;
    }
    return true;
  }

  app::Runner& runner_ = visit.runner;
  const records::GameData& record_ = visit.recorder.record;
  BoardEffects effects_;
  bool failure_shown_ = false;
  bool choosing_level_ = false;
};

}  // namespace

std::unique_ptr<Screen> game_screen(Ui& ui, app::GameVisit& visit) { return std::make_unique<GameScreen>(ui, visit); }

}  // namespace uncover::ui
