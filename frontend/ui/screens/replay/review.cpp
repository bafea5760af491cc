#include <algorithm>

#include "app/replay/review_visit.hpp"
#include "app/shelf/shelf.hpp"
#include "app/text/words.hpp"
#include "solver/wording.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/stage.hpp"

namespace uncover::ui {
namespace {

Tone tone_of(Mark mark) {
  switch (mark) {
    case Mark::certain: return Tone::good;
    case Mark::forced_guess: return Tone::warn;
    case Mark::needless_guess:
    case Mark::wrong_flag_chord: return Tone::bad;
    default: return Tone::neutral;
  }
}

class ReviewScreen : public ScreenOf<app::ReviewVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    if (visit.review() == nullptr) return draw_waiting();
    const std::string title = dotted({tr("Review"), app::verdict_name(visit.review()->verdict)});
    Stage stage(ui, services, visit.camera,
                {title,
                 app::spec_text(visit.record().layout.spec),
                 visit.upcoming() != nullptr ? move_panel() : end_panel(),
                 subject(),
                 {},
                 true});
    draw_bar(stage);
    board_view(ui, graphics, stage.board, visit,
               {.fills_screen = true, .marks = [this](const auto&) { draw_marks(); }});
    draw_scrubber(stage.strip.cut_bottom(control_height));
    stage.draw_panel();
    ui.frame.on_key = [this](const KeyEvent& event) {
      if (event.key != ',' && event.key != '.') return false;
      visit.go_to(visit.place() + (event.key == ',' ? -1 : 1));
      return true;
    };
  }

 private:
  int moves() const { return static_cast<int>(visit.review()->moves.size()); }
  std::string place_text() const {
    return tr("Move {move} of {moves}", {{"move", visit.place() + 1}, {"moves", moves()}});
  }

  std::optional<Cell> subject() const {
    if (visit.upcoming() == nullptr) return std::nullopt;
    return visit.proof().at > 0 ? visit.proof().subject() : visit.log()[visit.upcoming()->event].cell;
  }

  void draw_waiting() {
    PageLayout page(ui, services, tr("Review"), tr("Going through the game…"), measure::prose);
    progress_bar(ui, page.column.take(space::xl, space::m), tr("Reviewing"), visit.progress());
    button_rows(ui, page.column, {link("cancel", tr("Cancel"), address_of(app::Page::home))});
    ui.focus("move");
  }

  void draw_bar(Stage& stage) {
    const records::StoredLayout& layout = visit.record().layout;
    const bool guessed =
        std::ranges::any_of(visit.review()->moves, [](const ReviewedMove& move) { return move.mark > Mark::certain; });
    stage.draw_home_link();
    const Button next_guess{.id = "next-guess",
                            .label = tr("Next guess"),
                            .handler = [this] { visit.go_to_next_guess(); },
                            .icon = icon::dice,
                            .disabled = !guessed};
    const Buttons exports = fitted_to(
        ui,
        {icon_button(
             "copy-link", tr("Copy link"),
             [this, &layout] { services.exporter.copy_link(app::level_name(layout.spec), layout); }, icon::share),
         {"export", tr("Export replay"), [this, &layout] { services.exporter.export_replay(layout, visit.log()); },
          icon::download}},
        stage.bar.width - button_width(ui, next_guess) - space::s);
    const Rect end = stage.bar.cut_right(buttons_width(ui, exports), space::s);
    const Button shown = stage.sideways() ? fitted_to(ui, {next_guess}, stage.bar.width)[0] : next_guess;
    button(ui, stage.bar.cut_left(std::min(stage.bar.width, button_width(ui, shown))), shown);
    button_line(ui, end, exports);
  }

  void draw_marks() {
    const ReviewedMove* move = visit.upcoming();
    if (move == nullptr) return;
    const app::Camera& camera = visit.camera;
    mark_proof(ui, visit, visit.proof());
    mark_safer_guess(ui, camera, *move);
    const app::ChordFault fault = visit.chord_fault();
    for (const Cell cell : fault.wrong_flags) mark_wrong_flag(ui, camera, cell);
    for (const Cell cell : fault.mines) badge_cell(ui, camera, cell, Tone::bad, icon::mine);
    const Event& event = visit.log()[move->event];
    if (event.action == Action::reveal) {
      fill_cell(ui, camera, event.cell, ui.theme().text);
      ui.painter().shape(tile_of(ui, camera, event.cell).rect.inset(camera.cell_size() / 8), icon::shovel,
                         ui.theme().surface);
    }
    ring_cell(ui, camera, event.cell, ui.theme().text);
  }

  void draw_scrubber(Rect line) {
    const int place = visit.place();
    const Rect next = line.cut_right(control_height, space::s);
    button(ui, line.cut_left(control_height, space::s),
           icon_button(
               "previous", tr("Previous move"), [this] { visit.go_to(visit.place() - 1); }, icon::back, place == 0));
    const Rect track = slider_track(line);
    for (int index = 0; const ReviewedMove& move : visit.review()->moves) {
      const float x = track.x + track.width * static_cast<float>(index++) / static_cast<float>(moves());
      const Tone tone = tone_of(move.mark);
      // A needless guess has the longer mark, so the two differ by more than colour.
      const float length = tone == Tone::bad ? space::l : tone == Tone::warn ? space::s : 0;
      ui.painter().fill({x - radius::mark / 2, track.y - radius::mark - length, radius::mark, length},
                        ink_of(ui.theme(), tone), 1);
    }
    slider(ui, line,
           {"move", tr("Move"), place < moves() ? place_text() : tr("The end"), 0, moves(), 1, place,
            [this](int wanted) { visit.go_to(wanted); }});
    button(ui, next,
           icon_button(
               "next", tr("Next move"), [this] { visit.go_to(visit.place() + 1); }, icon::forward, place == moves()));
  }

  Panel end_panel() {
    const Review& review = *visit.review();
    const records::GameSummary& summary = visit.record().summary;
    return {review.verdict == Verdict::won       ? Tone::good
            : review.verdict == Verdict::mistake ? Tone::bad
                                                 : Tone::warn,
            app::verdict_name(review.verdict),
            solver::verdict_reason(review, language()),
            summary.clicks > 0 ? app::figures_text(summary) : "",
            {link("new-game", tr("New game"), app::next_game_route(visit.record()).fragment(), icon::play,
                  Emphasis::primary)}};
  }

  Panel move_panel() {
    const ReviewedMove& move = *visit.upcoming();
    Panel panel{tone_of(move.mark), dotted({place_text(), app::mark_name(move.mark)}),
                solver::move_text(move, language())};
    if (const app::ProofWalk& proof = visit.proof(); proof.step() != nullptr) {
      const bool several = proof.steps.size() > 1;
      const std::string step = solver::step_text(*proof.step(), language(), visit.camera.turned());
      panel.small_print = std::exchange(panel.text, step);
      if (several)
        panel.text = tr("Step {step} of {steps}: {text}",
                        {{"step", proof.at + 1}, {"steps", std::ssize(proof.steps)}, {"text", step}});
      if (several) panel.buttons.push_back({"next-step", tr("Next step"), [this] { visit.step_proof(1); }});
    }
    panel.buttons.push_back(
        {"try-again", tr("Try again from here"), [this] { visit.try_again(); }, icon::play, Emphasis::primary});
    return panel;
  }
};

}  // namespace

std::unique_ptr<Screen> review_screen(Ui& ui, app::ReviewVisit& visit) {
  return std::make_unique<ReviewScreen>(ui, visit);
}

}  // namespace uncover::ui
