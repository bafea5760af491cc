#include "app/learn/puzzle_visit.hpp"
#include "solver/wording.hpp"
#include "ui/board/board_view.hpp"
#include "ui/screens/learn/quiz_stage.hpp"

namespace uncover::ui {
namespace {

class PuzzleScreen : public ScreenOf<app::PuzzleVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    if (!visit.quiz.ready()) return loading_page(ui, services, tr("Puzzles"));
    focus_.follow(ui, visit.quiz);
    quiz_stage(ui, graphics, services, visit.quiz,
               {.title = visit.drilled() ? solver::pattern_title(*visit.drilled(), language()) : tr("Practice"),
                .subtitle = visit.streak() > 1 ? tr_n("{count} in a row", "{count} in a row", visit.streak()) : "",
                .back = link("progress", tr("Your progress"), address_of(app::Page::puzzles), icon::back),
                .panel = panel(),
                .tools = {icon_button(
                    "share", tr("Copy link"), [this] { visit.share(); }, icon::share)},
                .marks = [this] { draw_marks(); },
                .hint = [this] { visit.hint(); }});
  }

 private:
  using Source = app::PuzzleVisit::Source;

  Panel panel() {
    if (visit.ending()) return ending_panel();
    if (visit.quiz.correction()) return correction_panel(visit.quiz, visit.quiz.correction()->text());
    const std::string title = visit.source() == Source::mistake ? tr("From one of your games")
                              : visit.source() == Source::link  ? tr("A shared puzzle")
                                                                : tr("Your move");
    const bool hinted = visit.shown_proof().step() != nullptr;
    return {Tone::accent,
            title,
            visit.task(),
            visit.quiz.remark(),
            {{"hint", hinted ? tr("Answer") : tr("Hint"), [this] { visit.hint(); }, hinted ? icon::eye : icon::bulb}}};
  }

  Panel ending_panel() {
    Panel panel{visit.ending() == app::PuzzleVisit::Ending::given_up ? Tone::accent : Tone::good,
                visit.verdict(),
                visit.explanation(),
                {},
                {{onward_id, tr("Next puzzle"), [this] { visit.next(); }, icon::forward, Emphasis::primary}}};
    if (visit.puzzle().pattern) panel.buttons.push_back(lesson_button(*visit.puzzle().pattern));
    return panel;
  }

  void draw_marks() {
    const app::Quiz& quiz = visit.quiz;
    app::ProofWalk proof = visit.shown_proof();
    // The mines that were flagged from the start are no news.
    for (Step& step : proof.steps) std::erase_if(step.mines, [&](Cell cell) { return quiz.face(cell) == Face::flag; });
    mark_proof(ui, quiz, proof);
    if (!visit.ending()) return;
    for (const Cell cell : visit.puzzle().safe) badge_cell(ui, quiz.camera, cell, Tone::good, icon::tick);
    for (const Cell cell : visit.puzzle().pattern_mines) badge_cell(ui, quiz.camera, cell, Tone::warn, icon::mine);
    for (const Cell cell : visit.puzzle().mines) badge_cell(ui, quiz.camera, cell, Tone::warn, icon::mine);
  }

  QuizFocus focus_;
};

}  // namespace

std::unique_ptr<Screen> puzzle_screen(Ui& ui, app::PuzzleVisit& visit) {
  return std::make_unique<PuzzleScreen>(ui, visit);
}

}  // namespace uncover::ui
