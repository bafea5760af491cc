#include "app/learn/lesson_visit.hpp"
#include "ui/board/board_view.hpp"
#include "ui/screens/learn/quiz_stage.hpp"

namespace uncover::ui {
namespace {

class LessonScreen : public ScreenOf<app::LessonVisit> {
 public:
  using ScreenOf::ScreenOf;

  void draw(Graphics& graphics) override {
    if (!visit.quiz.ready()) return loading_page(ui, services, tr("Learn"));
    focus_.follow(ui, visit.quiz);
    const Handler show_how = [this] {
      visit.coach.proof().step() != nullptr ? visit.coach.step_hint(1) : visit.show_how();
    };
    quiz_stage(ui, graphics, services, visit.quiz,
               {.title = app::lesson_title(visit.lesson()),
                .subtitle = tr("{number} of {count}",
                               {{"number", visit.step() + 1}, {"count", std::ssize(visit.lesson().exercises)}}),
                .back = link("lessons", tr("All lessons"), address_of(app::Page::learn), icon::back),
                .panel = panel(),
                .tools = {{.id = "show",
                           .label = tr("Show me"),
                           .handler = show_how,
                           .icon = icon::bulb,
                           .disabled = visit.quiz.finished()}},
                .marks = [this] { draw_marks(); },
                .hint = show_how});
  }

 private:
  Panel panel() {
    app::Quiz& quiz = visit.quiz;
    if (quiz.finished()) return praise_panel();
    if (quiz.correction()) return correction_panel(quiz, visit.correction_text());
    if (std::optional<Panel> hint = hint_panel(visit.coach, quiz.camera); hint && !visit.coach.thinking()) {
      std::erase_if(hint->buttons, [](const Button& each) { return !each.address.empty(); });
      return *hint;
    }
    const bool tells_how =
        visit.lesson().part == "basics" && !quiz.input.options.flag_mode && visit.wanted_action() != Action::reveal;
    return {Tone::accent, tr("Your move"), tr(visit.exercise().task.c_str()),
            quiz.remark().empty() && tells_how ? how_to(ui, visit.wanted_action(), quiz.input.options) : quiz.remark()};
  }

  Panel praise_panel() {
    const bool won = visit.exercise().whole_board;
    Panel panel{Tone::good,
                visit.unlucky() ? tr("Right, but unlucky")
                : won           ? tr("You won!")
                                : tr("Right!"),
                tr(visit.exercise().praise.c_str())};
    if (!visit.at_last_step()) {
      panel.buttons = {{onward_id, tr("Next"), [this, next = visit.step() + 1] { visit.go_to_step(next); },
                        icon::forward, Emphasis::primary}};
      return panel;
    }
    const app::Lesson* following = visit.following();
    const app::Route onward =
        following != nullptr ? app::Route{app::Page::learn, following->name} : app::Route{app::Page::puzzles};
    panel.buttons = {link(onward_id, following != nullptr ? tr("Next lesson") : tr("Puzzles"), onward.fragment(),
                          icon::forward, Emphasis::primary)};
    const std::optional<Pattern> pattern = pattern_named(visit.lesson().name);
    if (pattern && pattern != Pattern::fifty_fifty) {
      panel.buttons.push_back(link("practise", tr("Practise"),
                                   app::Route{app::Page::puzzles, visit.lesson().name}.fragment(), icon::target));
    } else if (won) {
      panel.buttons.push_back(link("play", tr("Play now"),
                                   app::Route::to_new_game(beginner).with(app::no_guess_parameter, "1").fragment(),
                                   icon::play));
    }
    return panel;
  }

  void draw_marks() {
    const app::Quiz& quiz = visit.quiz;
    if (visit.coach.proof().step() == nullptr) ring_numbers(ui, quiz.camera, visit.exercise().ringed);
    mark_hint(ui, quiz, visit.coach);
    if (const std::optional<Cell> start = visit.board().start; start && quiz.face(*start) == Face::covered) {
      badge_cell(ui, quiz.camera, *start, Tone::good, icon::target);
    }
    for (const Cell guess : visit.board().guesses) {
      if (visit.game().face(guess) == Face::exploded) badge_cell(ui, quiz.camera, guess, Tone::bad, icon::mine);
    }
  }

  QuizFocus focus_;
};

}  // namespace

std::unique_ptr<Screen> lesson_screen(Ui& ui, app::LessonVisit& visit) {
  return std::make_unique<LessonScreen>(ui, visit);
}

}  // namespace uncover::ui
