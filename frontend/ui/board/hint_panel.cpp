#include "solver/wording.hpp"
#include "ui/board/panel.hpp"

namespace uncover::ui {
namespace {

/// The main button of a hint keeps the focus from one panel to the next.
constexpr const char* hint_button_id = "hint-step";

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

std::optional<Panel> hint_panel(app::Coach& coach, const app::Camera& camera) {
  const auto close = [&coach](const char* id) {
    return icon_button(id, tr("Close hint"), [&coach] { coach.close_hint(); }, icon::close);
  };
  if (coach.thinking()) return Panel{Tone::accent, tr("Thinking…"), {}, {}, {close(hint_button_id)}};
  if (!coach.hint()) return std::nullopt;
  const app::ProofWalk& proof = coach.proof();
  if (proof.step() == nullptr) {
    return Panel{Tone::warn,
                 coach.hint()->exact ? tr("Nothing is certain") : tr("No hint"),
                 solver::hint_text(*coach.hint(), language()),
                 {},
                 {close(hint_button_id)}};
  }

  const bool wrong_flag = !coach.hint()->wrong_flags.empty();
  const bool last = proof.at + 1 == std::ssize(proof.steps);
  Panel panel{wrong_flag ? Tone::warn : Tone::accent, wrong_flag ? tr("A flag is wrong") : tr("Hint"),
              solver::step_text(*proof.step(), language(), camera.turned())};
  if (proof.at > 0 && proof.at == proof.first_news)
    panel.small_print = tr("The earlier steps prove flags that you have set.");
  const Button next{
      hint_button_id, last ? tr("Got it") : tr("Next step"), [&coach] { coach.step_hint(1); }, {}, Emphasis::primary};
  panel.buttons = {next};
  if (proof.steps.size() == 1) return panel;
  panel.title =
      dotted({panel.title, tr("step {step} of {steps}", {{"step", proof.at + 1}, {"steps", std::ssize(proof.steps)}})});
  panel.buttons = {
      icon_button(
          "previous-step", tr("Previous step"), [&coach] { coach.step_hint(-1); }, icon::back, proof.at == 0),
      next, close("close-hint")};
  return panel;
}

}  // namespace uncover::ui
