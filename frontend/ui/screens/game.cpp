#include <fmt/format.h>

#include "app/play/words.hpp"
#include "records/calendar.hpp"
#include "support/text.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/board_effects.hpp"
#include "ui/widgets/board_view.hpp"
#include "ui/widgets/stage.hpp"

namespace uncover::ui {
namespace {

using app::Page;
using app::Route;
using records::Mode;
using Phase = app::Play::Phase;

class GameScreen : public Screen {
 public:
  using Screen::Screen;

  void draw() override {
    if (play_.phase() == Phase::loading) return loading_page(ui, "Minesweeper");
    if (play_.phase() == Phase::unavailable) return problem_page(ui, "This game cannot start", play_.problem());

    const std::optional<Panel> message = panel();
    phase_shown_ = play_.phase();
    Stage stage(ui, {title(), subtitle(), play_.game()->spec().size, message});
    draw_bar(stage);
    play_.phase() == Phase::paused ? draw_paused(stage.board) : draw_board(stage.board);
    if (!message) draw_tools(stage);
    stage.draw_panel();
    ui.frame.on_key = [this](const app::KeyEvent& event) { return shortcut(event); };
  }

 private:
  std::string title() const {
    const records::GameData& record = play_.record();
    if (record.mode == Mode::daily) return "Daily board";
    if (const records::Board* board = app.library().board(record.board)) return board->name;
    return record.mode == Mode::saved_board ? "Shared board" : std::string(app::level_name(record.layout.spec));
  }

  std::string subtitle() const {
    const records::GameData& record = play_.record();
    std::string text = record.mode == Mode::daily ? records::day_text(record.day) : app::spec_text(record.layout.spec);
    if (play_.grade() && play_.grade()->fairness == Fairness::no_guess) {
      text = ui.narrow() ? app::grade_text(*play_.grade()) : text + " · " + app::grade_text(*play_.grade());
    } else if (record.mode == Mode::no_guess) {
      text += " · No guess";
    }
    return record.summary.assisted ? "Assisted · " + text : text;
  }

  void readout(Rect rect, Role role, const std::string& spoken, const Shape& shape, const std::string& text) {
    const Theme& theme = ui.theme();
    Painter& painter = ui.painter();
    ui.add(role, spoken, rect);
    painter.fill(rect, theme.surface, control_radius);
    painter.outline(rect, theme.line, control_radius);
    Rect inside = rect.inset(rect.width < 110 ? 7 : 12, 0);
    Font font{rect.width < 110 ? 17.0F : 21.0F, true};
    if (painter.text_width(text, font) <= inside.width - 24) painter.shape(inside.cut_left(22, 2), shape, theme.muted);
    while (font.size > 10 && painter.text_width(text, font) > inside.width) font.size -= 2;
    painter.text(inside, text, font, theme.text, Align::right);
  }

  void draw_bar(const Stage& stage) {
    const bool two_lines = stage.second_bar.width > 0;
    const bool paused = play_.phase() == Phase::paused;
    const float gap = ui.narrow() ? 6 : 8;
    Rect bar = stage.bar;
    button(ui, bar.cut_left(control_height, gap),
           {.label = "Home", .icon = icon::back, .route = Route{}, .icon_only = true});
    const Rect pause = bar.cut_right(control_height, gap);
    const Rect restart = two_lines ? bar : bar.centred(bar.width > 380 ? 124 : control_height + 8, control_height);
    const float width = std::min((bar.width - restart.width) / 2 - gap, 148.0F);

    const int left = play_.game()->status() == Status::won ? 0 : play_.game()->spec().mines - play_.game()->flags();
    readout(two_lines ? stage.second_bar.part(0, 2, gap) : bar.cut_left(width), Role::text,
            fmt::format("Mines left: {}", with_commas(left)), icon::mine, with_commas(left));
    button(ui, restart,
           {.label = "Restart",
            .handler = [this] { play_.restart(); },
            .icon = icon::restart,
            .icon_only = restart.width < 100});
    const std::int64_t time_ms = play_.time_ms();
    const std::string time =
        play_.over() && (two_lines || width > 70) ? app::duration_text(time_ms) : app::clock_text(time_ms);
    readout(two_lines ? stage.second_bar.part(1, 2, gap) : bar.cut_right(width), Role::timer, "Time: " + time,
            icon::clock, time);
    if (play_.clock_running()) ui.redraw_in(static_cast<double>(1000 - time_ms % 1000));
    button(ui, pause,
           {.label = paused ? "Carry on" : "Pause",
            .handler = [this] { toggle_pause(); },
            .icon = paused ? icon::play : icon::pause,
            .icon_only = true,
            .disabled = !paused && !play_.clock_running(),
            .key = "pause"});
  }

  void draw_board(Rect rect) {
    const auto marks = [this](const std::vector<Cell>& uncovered) {
      effects_.draw_flood(ui, play_, uncovered);
      mark_hint(ui, play_, play_.coach);
    };
    const std::optional<Analysis>& odds = play_.coach.odds();
    ui.frame.home_focus = board_view(ui, rect, play_,
                                     {.fills_screen = true,
                                      .subject = play_.coach.subject(),
                                      .odds = odds ? &*odds : nullptr,
                                      .trail = play_.game()->log(),
                                      .marks = marks});
    BoardEffects::draw_ending(ui, play_);
    if (play_.takes_moves()) BoardEffects::draw_hold(ui, play_.input);
  }

  void draw_paused(Rect area) {
    const Rect cover =
        area.centred(std::min(area.width, std::max(play_.camera.board_rect().width + 8, 280.0F)), area.height);
    ui.painter().fill(cover, ui.theme().accent_soft, 12);
    Rect middle = cover.centred(200, 100);
    label(ui, middle.cut_top(40, 12), "Paused", font::figure, ui.theme().text, Align::centre);
    ui.frame.home_focus = button(ui, middle, {"Resume", [this] { play_.unpause(); }, icon::play, Emphasis::primary}).id;
  }

  void draw_tools(Stage& stage) {
    const bool idle = play_.phase() == Phase::paused;
    const bool tight = stage.tools.width < 560;
    const bool sideways = stage.second_bar.width > 0;
    Rect line = stage.tools.take(control_height, 8);
    const std::vector<Action> zoom = zoom_actions(play_.camera);
    std::vector<Action> tools{
        hint_action(ui, play_.coach, [this] { play_.hint(); }),
        {.label = "Odds",
         .handler = [this] { play_.toggle_odds(); },
         .icon = icon::percent,
         .pressed = play_.coach.odds_on()},
        {.label = "Undo",
         .handler = [this] { play_.undo(); },
         .icon = icon::undo,
         .icon_only = true,
         .disabled = !play_.can_undo()},
    };
    // Fingers pinch, so a phone needs only the way back to the whole board.
    const bool small_cells = !play_.camera.fitted() || play_.camera.cell_size() < 24;
    if (small_cells && tight && !sideways) tools.push_back(play_.camera.fitted() ? zoom[2] : zoom[1]);
    if (small_cells && (!tight || sideways)) tools.insert(tools.end(), zoom.begin(), zoom.end());

    float width = 0;
    for (Action& tool : tools) {
      tool.icon_only = tool.icon_only || (tight && (ui.narrow() || small_cells || sideways));
      tool.disabled = tool.disabled || idle;
      width += button_width(ui, tool) + 6;
    }
    const Rect mode = sideways ? line : line.cut_left(std::min(line.width - width, 176.0F));
    choice(ui, mode, "A tap or click", {"Dig", "Flag"}, play_.input.options.flag_mode ? 1 : 0,
           [this](int chosen) { play_.set_flag_mode(chosen == 1); });
    if (sideways) return button_row(ui, stage.tools, tools);
    line = line.cut_right(width - 6);
    for (const Action& tool : tools) button(ui, line.cut_left(button_width(ui, tool), 6), tool);
  }

  std::optional<Panel> panel() {
    const Action cancel{"Cancel", [this] { play_.cancel_deal(); }};
    if (play_.phase() != Phase::dealing) dealing_since_.reset();
    if (play_.phase() == Phase::dealing) {
      // Most boards arrive within a frame or two, and a panel for those would only flicker.
      constexpr double patience_ms = 200;
      if (!dealing_since_) dealing_since_ = ui.now();
      if (const double waited = ui.now() - *dealing_since_; waited < patience_ms) {
        ui.redraw_in(patience_ms - waited);
        return std::nullopt;
      }
      return Panel{
          .tone = Tone::accent, .title = "Placing the mines…", .actions = {cancel}, .progress = play_.deal_progress()};
    }
    if (play_.phase() == Phase::no_board) {
      if (phase_shown_ != Phase::no_board) ui.focus("Try again");
      const bool no_guess = play_.record().mode == Mode::no_guess;
      Panel choice{Tone::warn, "No board was found", play_.problem(), {}, {{"Try again", [this, no_guess] {
                                                                              play_.deal_again(no_guess);
                                                                            }}}};
      choice.actions.push_back(no_guess ? Action{"Allow guessing", [this] { play_.deal_again(false); }} : cancel);
      return choice;
    }
    if (play_.over()) return result_panel();
    return play_.phase() == Phase::paused ? std::nullopt : hint_panel(play_.coach, play_.camera);
  }

  Panel result_panel() {
    const records::GameSummary& summary = play_.record().summary;
    Panel result{Tone::good, play_.is_best_time() ? "You won! A new best time" : "You won!",
                 app::figures_text(summary)};
    result.actions.push_back({"New game", [this] { play_.restart(); }, icon::restart, Emphasis::primary});
    if (check_solvable_size(play_.game()->spec().size)) {
      result.actions.push_back({.label = "Review", .icon = icon::search, .route = Route::to(Page::review, play_.id())});
    } else {
      result.actions.push_back({.label = "Export replay",
                                .handler = [this] { export_replay(); },
                                .icon = icon::download,
                                .icon_only = ui.narrow()});
    }
    if (summary.status == Status::won) {
      if (summary.assisted || summary.paused)
        result.small_print = fmt::format("{} games set no best time.", summary.assisted ? "Assisted" : "Paused");
      result.actions.push_back(
          {.label = "Copy link",
           .handler = [this, name = title()] { app.transfer.copy_link(name, play_.record().layout); },
           .icon = icon::share,
           .icon_only = true});
      return result;
    }
    result.tone = Tone::bad;
    result.title = "You hit a mine";
    result.small_print = std::exchange(result.text, {});
    if (const std::optional<Review>& review = play_.verdict()) {
      result.title += fmt::format(" · {}", app::verdict_name(review->verdict));
      result.text = app::verdict_reason(*review);
    }
    result.actions.push_back(
        {.label = "Undo", .handler = [this] { play_.undo(); }, .icon = icon::undo, .icon_only = true});
    return result;
  }

  void export_replay() {
    if (const Game* game = play_.game()) app.transfer.export_replay(play_.record().layout, game->log());
  }

  void toggle_pause() { play_.phase() == Phase::paused ? play_.unpause() : play_.pause(); }

  bool shortcut(const app::KeyEvent& event) {
    if (event.repeat) return false;
    switch (event.key) {
      case app::key_f2:
      case 'n': play_.restart(); break;
      case 'h': play_.hint(); break;
      case 'o': play_.toggle_odds(); break;
      case 'u': play_.undo(); break;
      case 'p': toggle_pause(); break;
      case 'm': play_.set_flag_mode(!play_.input.options.flag_mode); break;
      case app::key_escape:
        play_.coach.dismiss_hint();
        play_.cancel_deal();
        break;
      default: return false;
    }
    return true;
  }

  app::Play& play_ = app.play;
  BoardEffects effects_;
  Phase phase_shown_ = Phase::loading;
  std::optional<double> dealing_since_;
};

}  // namespace

std::unique_ptr<Screen> game_screen(Ui& ui) { return std::make_unique<GameScreen>(ui); }

}  // namespace uncover::ui
