#include <algorithm>
#include <ranges>

#include "app/analysis/survey_words.hpp"
#include "app/text/words.hpp"
#include "solver/wording.hpp"
#include "ui/board/board_marks.hpp"
#include "ui/board/panel.hpp"
#include "ui/screens/analysis/analysis_parts.hpp"

namespace uncover::ui {
namespace {

/// Guesses often differ by less than a whole percent. Only a certainty is 0% or 100%.
std::string fine_chance(double chance) {
  constexpr double finest = 0.001;
  return chance < finest || chance > 1 - finest ? app::percent_text(chance) : app::share_text(chance, 1);
}

/// Its figures, under the names of the table's columns.
std::vector<Entry> figures_of(const Candidate& candidate, bool with_win) {
  std::vector<Entry> figures{{tr("Risk"), fine_chance(candidate.risk)},
                             {tr_in("chance", "Progress"), fine_chance(candidate.progress)},
                             {tr("2 moves"), fine_chance(candidate.next_safety)}};
  if (with_win) figures.push_back({tr_in("chance", "Win"), candidate.win ? fine_chance(*candidate.win) : "?"});
  return figures;
}

void table_line(Ui& ui, Rect line, const std::string& first, const std::vector<Entry>& figures,
                std::string Entry::* text, Font font, Colour colour) {
  const int count = static_cast<int>(figures.size()) + 1;
  ui.painter().fitted_text(line.part(0, count), first, font, colour);
  for (int index = 1; const Entry& figure : figures)
    ui.painter().fitted_text(line.part(index++, count), figure.*text, font, colour, Align::right);
}

/// A line of a table that can be pressed. It reaches out past the column, so that its words line up with the others.
Rect pressable_line(Ui& ui, Column& column, const std::string& id, std::string label, bool current, Handler press) {
  const Rect line = column.take(control_height);
  Node& node = ui.add_control(Role::button, id, std::move(label), line.inset(-space::s, 0));
  node.on_activate = std::move(press);
  draw_ground(ui, node, current ? ui.theme().accent_soft : Colour{}, radius::control);
  return line;
}

void candidate_table(Ui& ui, Column& column, app::AnalysisVisit& visit, const GuessExplanation& guess) {
  constexpr std::size_t most_listed = 5;
  std::vector<Candidate> shown(guess.candidates.begin(),
                               guess.candidates.begin() + std::min(guess.candidates.size(), most_listed));
  const Candidate& safest = guess.comparison->safest;
  if (std::ranges::count(shown, safest.cell, &Candidate::cell) == 0) shown.back() = safest;
  const bool with_win = std::ranges::any_of(shown, [](const Candidate& each) { return each.win.has_value(); });

  column.y += space::xs;
  table_line(ui, column.line(font::small, space::xs), tr("Cell"), figures_of(safest, with_win), &Entry::name,
             font::small, ui.theme().muted);
  for (int place = 0; const Candidate& candidate : shown) {
    const Cell cell = candidate.cell;
    const std::vector<Entry> figures = figures_of(candidate, with_win);
    std::string spoken = app::cell_text(cell);
    for (const auto& [name, value] : figures)
      spoken = listed({spoken, tr("{name}: {value}", {{"name", name}, {"value", value}})});
    const Rect line = pressable_line(ui, column, "candidate-" + std::to_string(place), spoken,
                                     cell == visit.input.cursor(), [&visit, cell] { visit.select(cell); });
    table_line(ui, line, listed({std::to_string(cell.row + 1), std::to_string(cell.column + 1)}), figures,
               &Entry::value, {font::compact.size, place++ == 0}, ui.theme().text);
  }
  column.y += space::s;
  small_print(ui, column,
              sentences({tr("Progress is the chance to survive and then have a safe cell."),
                         tr("2 moves is the chance to survive the next move too."),
                         with_win ? tr("Win assumes perfect play.") : ""}));
}

void legend(Ui& ui, Column& column, void (*mark)(Ui&, Rect), const std::string& text) {
  const Rect square{column.x, column.y + space::xs, space::xl, space::xl};
  sample_cell(ui, square, Face::covered);
  mark(ui, square);
  Column words{square.right() + space::m, column.y + space::xs, column.width - square.width - space::m};
  small_print(ui, words, text);
  column.y = std::max(words.y, square.bottom() + space::xs);
}

void draw_proof(Ui& ui, Column& column, app::Study& study) {
  const app::ProofWalk& proof = study.proof();
  if (proof.step() == nullptr) return;
  paragraph(ui, column, solver::step_text(*proof.step(), language()), font::body, ui.theme().text);
  column.y += space::s;
  if (const std::optional<Pattern>& pattern = proof.step()->pattern) button_rows(ui, column, {lesson_button(*pattern)});
  if (proof.steps.size() == 1) return;
  Rect line = column.take(control_height, space::s);
  const Rect end = line.cut_right(control_height);
  button(
      ui, line.cut_left(control_height),
      icon_button("previous-step", tr("Previous step"), [&study] { study.step_proof(-1); }, icon::back, proof.at == 0));
  label(ui, line, tr("step {step} of {steps}", {{"step", proof.at + 1}, {"steps", std::ssize(proof.steps)}}),
        font::body, ui.theme().muted, Align::centre);
  button(ui, end,
         icon_button(
             "next-step", tr("Next step"), [&study] { study.step_proof(1); }, icon::forward, proof.at_last_step()));
}

void reveal_table(Ui& ui, Column& column, app::AnalysisVisit& visit, const app::CellStudy& cell) {
  if (cell.outlook.reveals.empty()) return;
  small_print(ui, column, tr("What it could show, and what would follow:"));
  for (const Reveal& reveal : cell.outlook.reveals) {
    const Face face = number_face(reveal.number);
    const std::string chance = app::percent_text(reveal.chance);
    const std::string outcome = app::reveal_text(reveal);
    Rect line = pressable_line(ui, column, "reveal-" + std::to_string(reveal.number),
                               listed({tr("Shows {number}", {{"number", reveal.number}}), chance, outcome}), false,
                               [&visit, at = cell.answer.cell, face] { visit.put(at, face); });
    const float side = control_height - space::l;
    sample_cell(ui, line.cut_left(side, space::xs).centred(side, side), face);
    ui.painter().fitted_text(line.cut_left(control_height, space::m), chance, {font::compact.size, true},
                             ui.theme().text, Align::right);
    ui.painter().fitted_text(line, outcome, font::compact,
                             reveal.wins || !reveal.safe.empty() ? ui.theme().good : ui.theme().text);
  }
}

}  // namespace

void answer_card(Ui& ui, Column& column, app::AnalysisVisit& visit) {
  const app::Study& study = visit.study;
  if (!study.failure().empty()) return callout(ui, column, study.failure(), Tone::bad);
  Card card(ui, column, "answer", study.survey() ? app::survey_title(*study.survey()) : tr("Thinking…"));
  Column& inside = card.inside;
  if (!study.survey()) return;
  const app::Survey& survey = *study.survey();
  if (survey.contradiction) return callout(ui, inside, app::survey_text(survey), Tone::bad);

  paragraph(ui, inside, app::survey_text(survey), font::body, ui.theme().text);
  inside.y += space::s;
  if (survey.guess.comparison) candidate_table(ui, inside, visit, survey.guess);
  if (!survey.odds.safe.empty())
    button_rows(ui, inside, {{"follow", tr("Next safe cell"), [&visit] { visit.follow(); }, icon::tick}});
  if (!survey.guess.coin_flips.empty())
    legend(ui, inside, mark_coin_flip, tr("A 50/50 that no later move can settle."));
  if (!survey.guess.dead.empty())
    legend(ui, inside, mark_dead, tr("Dead: it can show only one number, so it tells nothing."));
  const std::string status =
      dotted({odds_elsewhere(visit, survey.odds), study.going_deeper() ? tr("Looking deeper…") : ""});
  if (!status.empty()) small_print(ui, inside, status);
}

void cell_card(Ui& ui, Column& column, app::AnalysisVisit& visit) {
  if (!visit.study.cell()) return;
  const app::CellStudy& cell = *visit.study.cell();
  const CellAnswer& answer = cell.answer;
  Card card(ui, column, "cell", app::answer_title(answer));
  card.inside.y -= space::s;
  small_print(ui, card.inside, app::cell_text(answer.cell));
  draw_proof(ui, card.inside, visit.study);
  reveal_table(ui, card.inside, visit, cell);
}

}  // namespace uncover::ui
