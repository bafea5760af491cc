#include "ui/board/panel.hpp"

#include <algorithm>

#include "solver/wording.hpp"

namespace uncover::ui {
namespace {

/// The main button of a hint keeps the focus from one panel to the next.
constexpr const char* hint_button_id = "hint-step";

struct PanelSizes {
  Font text_font;
  bool side_by_side = false;
  float words_width = 0;
  float words_height = 0;
  float height = 0;
  std::vector<Buttons> lines;
};

PanelSizes sizes_of(Ui& ui, const Panel& panel, float width) {
  const float inside = width - 2 * space::m;
  const float beside_buttons = inside - buttons_width(ui, panel.buttons) - space::l;
  PanelSizes sizes{class_of_width(width) == SizeClass::compact ? font::compact : font::body,
                   beside_buttons >= measure::aside};
  sizes.words_width = sizes.side_by_side ? beside_buttons : inside;
  sizes.words_height = paragraph_height(ui, panel.title, font::subheading, sizes.words_width) +
                       paragraph_height(ui, panel.text, sizes.text_font, sizes.words_width) +
                       paragraph_height(ui, panel.small_print, font::small, sizes.words_width) +
                       (panel.progress ? space::l : 0);
  // A second line would take room from the board, so the buttons squeeze first.
  sizes.lines = wrapped(ui, panel.buttons, inside * 1.3F);
  const float below = static_cast<float>(sizes.lines.size()) * (control_height + space::s);
  sizes.height =
      (sizes.side_by_side ? std::max(sizes.words_height, control_height) : sizes.words_height + below) + 2 * space::m;
  return sizes;
}

}  // namespace

float panel_height(Ui& ui, const Panel& panel, float width) { return sizes_of(ui, panel, width).height; }

void draw_panel(Ui& ui, const Panel& panel, Rect rect) {
  const Theme& theme = ui.theme();
  const PanelSizes sizes = sizes_of(ui, panel, rect.width);
  const Ui::Group region(ui, Role::region, "message", tr("Message"));
  ui.painter().fill(rect, wash_of(theme, panel.tone), radius::card);
  ui.painter().outline(rect, ink_of(theme, panel.tone).faded(0.35F), radius::card);

  Rect inside = rect.inset(space::m);
  Column words{inside.x, inside.y + (sizes.side_by_side ? (inside.height - sizes.words_height) / 2 : 0),
               sizes.words_width};
  paragraph(ui, words, panel.title, font::subheading, ink_of(theme, panel.tone), Role::heading);
  paragraph(ui, words, panel.text, sizes.text_font, theme.text);
  paragraph(ui, words, panel.small_print, font::small, theme.muted);
  if (panel.progress) progress_bar(ui, words.take(space::l), panel.title, *panel.progress);
  Column buttons{words.x, words.y + space::s, words.width};
  if (sizes.side_by_side) {
    const Rect end = inside.cut_right(buttons_width(ui, panel.buttons));
    buttons = {end.x, end.centre().y - control_height / 2, end.width};
  }
  for (const Buttons& line : sizes.lines) button_line(ui, buttons.take(control_height, space::s), line);
  region.cover(rect);
}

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
    return icon_button(id, tr("Close hint"), [&coach] { coach.dismiss_hint(); }, icon::close);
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
