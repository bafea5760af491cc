#include "app/text/words.hpp"
#include "solver/guess_wording.hpp"
#include "solver/wording.hpp"
#include "ui/screens/replay/viewer_parts.hpp"

namespace uncover::ui {

Tone tone_of(Mark mark) {
  switch (mark) {
    case Mark::certain: return Tone::good;
    case Mark::forced_guess: return Tone::warn;
    case Mark::needless_guess:
    case Mark::wrong_flag_chord: return Tone::bad;
    default: return Tone::neutral;
  }
}

std::string place_text(const app::ReviewVisit& visit) {
  return tr("Move {move} of {moves}", {{"move", visit.place() + 1}, {"moves", std::ssize(visit.study()->moves)}});
}

void add_proof(Panel& panel, app::ReviewVisit& visit) {
  const app::ProofWalk& proof = visit.proof();
  if (proof.step() == nullptr) return;
  const std::string step = solver::step_text(*proof.step(), language(), visit.projector.camera.turned());
  panel.small_print = std::exchange(panel.text, step);
  if (proof.steps.size() == 1) return;
  panel.text = tr("Step {step} of {steps}: {text}",
                  {{"step", proof.at + 1}, {"steps", std::ssize(proof.steps)}, {"text", step}});
  panel.buttons.push_back({"next-step", tr("Next step"), [&visit] { visit.step_proof(1); }});
}

Button try_again_button(app::ReviewVisit& visit) {
  return {"try-again", tr("Try again from here"), [&visit] { visit.try_again(); }, icon::play, Emphasis::primary};
}

Panel judged_move_panel(app::ReviewVisit& visit, const ReviewedMove& move) {
  Panel panel{tone_of(move.mark), dotted({place_text(visit), app::mark_name(move.mark)}),
              solver::explained_move_text(move, language())};
  add_proof(panel, visit);
  panel.buttons.push_back(try_again_button(visit));
  if (move.pattern) panel.buttons.push_back(lesson_button(*move.pattern));
  if (const records::SavedGame* own = visit.footage.own(); own != nullptr && !move.proof.empty()) {
    panel.buttons.push_back(practise_button(own->id, move));
    panel.buttons.back().icon_only = true;
  }
  return panel;
}

}  // namespace uncover::ui
