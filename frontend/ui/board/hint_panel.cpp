#include "solver/wording.hpp"
#include "ui/board/panel.hpp"

namespace uncover::ui {
namespace {

/// The main button of a hint keeps the focus from one panel to the next.
constexpr const char* hint_button_id = "hint-step";

using app::HintStage;

Button close_button(app::Coach& coach, const char* id) {
  return icon_button(id, tr("Close hint"), [&coach] { coach.close_hint(); }, icon::close);
}

Button next_button(app::Coach& coach) {
  const bool last = coach.proof().at_last_step() && coach.proof().stage == HintStage::answer;
  return {
      hint_button_id, last ? tr("Got it") : tr("Next step"), [&coach] { coach.step_hint(1); }, {}, Emphasis::primary};
}

Panel where_panel(app::Coach& coach) {
  return {Tone::accent,
          dotted({tr("Hint"), tr("where to look")}),
          coach.proof().numbers().empty() ? tr("Look at the number of mines left.")
                                          : tr("There is a safe cell. Look at what the ringed numbers tell you."),
          {},
          {next_button(coach),
           {"answer", tr("Answer"), [&coach] { coach.skip_to_answer(); }, icon::eye},
           close_button(coach, "close-hint")}};
}

Panel proof_panel(app::Coach& coach, const app::Camera& camera) {
  const app::ProofWalk& proof = coach.proof();
  const Step& step = *proof.step();
  const bool wrong_flag = coach.hint() && !coach.hint()->wrong_flags.empty();
  const bool one_step = proof.steps.size() == 1;
  const std::string place =
      !one_step ? tr("step {step} of {steps}", {{"step", proof.at + 1}, {"steps", std::ssize(proof.steps)}})
      : proof.stage == HintStage::why ? tr("why")
                                      : "";
  Panel panel{wrong_flag ? Tone::warn : Tone::accent,
              dotted({coach.answer() ? app::answer_title(*coach.answer())
                      : wrong_flag   ? tr("A flag is wrong")
                                     : tr("Hint"),
                      place}),
              solver::step_text(step, language(), camera.turned()),
              {},
              {next_button(coach)}};
  if (proof.at > 0 && proof.at == proof.first_news)
    panel.small_print = tr("The earlier steps prove flags that you have set.");
  if (step.pattern) {
    panel.buttons.push_back(lesson_button(*step.pattern));
    if (std::string rule = solver::pattern_rule(*step.pattern, language()); !rule.empty())
      panel.small_print = std::move(rule);
  }
  if (!one_step) {
    panel.buttons.insert(panel.buttons.begin(), icon_button(
                                                    "previous-step", tr("Previous step"),
                                                    [&coach] { coach.step_hint(-1); }, icon::back, proof.at == 0));
  }
  if (!one_step || proof.stage == HintStage::why) panel.buttons.push_back(close_button(coach, "close-hint"));
  return panel;
}

Panel guess_panel(app::Coach& coach) {
  const Hint& hint = *coach.hint();
  Panel panel{Tone::warn,
              hint.exact ? tr("Nothing is certain") : tr("No hint"),
              solver::hint_text(hint, language()),
              {},
              {close_button(coach, hint_button_id)}};
  if (hint.pattern) panel.buttons.insert(panel.buttons.begin(), lesson_button(*hint.pattern));
  return panel;
}

Panel question_panel(app::Coach& coach) {
  const std::optional<CellAnswer>& answer = coach.answer();
  Panel panel{Tone::accent,
              answer ? app::answer_title(*answer) : tr("Ask about a cell"),
              answer ? app::risk_text(*answer) : tr("Choose a covered cell. It will not be opened."),
              {},
              {{hint_button_id, tr("Back to the game"), [&coach] { coach.close_hint(); }, {}, Emphasis::primary}}};
  if (answer && answer->pattern) panel.buttons.push_back(lesson_button(*answer->pattern));
  return panel;
}

}  // namespace

Buttons coach_buttons(Ui& ui, const app::Coach& coach, Handler ask_hint, Handler toggle_odds) {
  const auto ask = [&ui, &coach, ask_hint = std::move(ask_hint)] {
    ask_hint();
    if (ui.attention.focus_visible && (coach.thinking() || coach.hint())) ui.focus(hint_button_id);
  };
  return {{"hint", tr("Hint"), ask, icon::bulb},
          {.id = "odds",
           .label = tr("Odds"),
           .handler = std::move(toggle_odds),
           .icon = icon::percent,
           .pressed = coach.odds_on()}};
}

Button lesson_button(Pattern pattern) {
  return link("lesson", solver::pattern_title(pattern, language()), app::Route::to_lesson(pattern).fragment(),
              icon::bulb);
}

Button practise_button(records::Id game, const ReviewedMove& move) {
  return link("practise", tr("Practise this"), app::Route::to_mistake(game, move.event).fragment(), icon::target);
}

std::optional<Panel> hint_panel(app::Coach& coach, const app::Camera& camera, std::optional<Button> ask) {
  if (coach.thinking()) return Panel{Tone::accent, tr("Thinking…"), {}, {}, {close_button(coach, hint_button_id)}};
  if (coach.proof().step() != nullptr && coach.proof().stage != HintStage::where) return proof_panel(coach, camera);
  if (!coach.hint() && !coach.asking()) return std::nullopt;
  Panel panel = coach.asking()                    ? question_panel(coach)
                : coach.proof().step() != nullptr ? where_panel(coach)
                                                  : guess_panel(coach);
  if (ask && !coach.asking()) panel.buttons.insert(panel.buttons.end() - 1, std::move(*ask));
  return panel;
}

}  // namespace uncover::ui
