#include "app/learn/lesson_visit.hpp"

#include <algorithm>

#include "app/board/runner.hpp"
#include "app/core/cues.hpp"
#include "app/text/words.hpp"
#include "records/practice.hpp"

namespace uncover::app {
namespace {

constexpr const char* step_parameter = "step";

}  // namespace

LessonVisit::LessonVisit(Services shared)
    : CourseVisit(shared),
      quiz(shared, {.right = [this](Move move) { play(move); },
                    .wrong = [this] { coach.dismiss_hint(); },
                    .allows =
                        [this](Move move) {
                          return move.action == Action::reveal &&
                                 (move.cell == board_->start || std::ranges::count(board_->guesses, move.cell) > 0);
                        }}),
      coach(shared) {}

void LessonVisit::loaded() {
  const Route& route = services.router.route();
  const auto found = std::ranges::find(lessons(), route.argument, &Lesson::name);
  if (found == lessons().end()) return refuse({tr("Page not found"), tr("There is nothing at this address.")});
  lesson_ = &*found;
  go_to_step(std::clamp(route.number(step_parameter), 1, static_cast<int>(lesson_->exercises.size())) - 1);
}

void LessonVisit::go_to_step(int step) {
  step_ = step;
  services.router.rename(services.router.route().with(step_parameter, step == 0 ? "" : std::to_string(step + 1)));
  board_.emplace(exercise());
  const Size size = board_->position.spec.size;
  const Layout mines = *Layout::from_mines(size, board_->mines, board_->start);
  game_ = board_->start ? *Game::on(std::make_shared<const Layout>(mines)) : *game_at(mines, board_->position);
  coach.dismiss_hint();
  quiz.begin(board_->position,
             board_->start.value_or(exercise().ringed.empty() ? size.middle() : exercise().ringed[0]));
  services.notices.announce(
      sentences({tr(exercise().task.c_str()), name_cells(tr_later("Numbers: {cells}."), exercise().ringed)}));
}

std::optional<Cell> LessonVisit::next_target() const {
  for (const auto* targets : {&board_->to_flag, &board_->to_open, &board_->guesses}) {
    for (const Cell cell : *targets) {
      if (game_->face(cell) == Face::covered) return cell;
    }
  }
  return std::nullopt;
}

Action LessonVisit::wanted_action() const {
  if (exercise().chord) return Action::chord;
  const std::optional<Cell> target = next_target();
  return target && std::ranges::count(board_->to_flag, *target) > 0 ? Action::flag : Action::reveal;
}

bool LessonVisit::is_solved_by(Move move) const {
  if (!board_->guesses.empty())
    return std::ranges::count(board_->guesses, move.cell) > 0 && move.action == Action::reveal;
  return game_->status() == Status::won || (!exercise().whole_board && !next_target());
}

void LessonVisit::play(Move move) {
  const int open_before = game_->revealed();
  if (!game_->play({move.action, move.cell})) return;
  const bool solved = is_solved_by(move);
  coach.dismiss_hint();
  quiz.update(game_->position());
  if (!solved) {
    play_cue(services, move.action == Action::flag           ? Cue::flag
                       : game_->revealed() > open_before + 1 ? Cue::flood
                                                             : Cue::open);
    return services.notices.announce(
        tr("{cell}: {face}.", {{"cell", cell_text(move.cell)}, {"face", face_text(game_->face(move.cell))}}));
  }
  quiz.finish();
  play_cue(services, at_last_step() ? Cue::win : Cue::chord);
  services.notices.announce(tr(exercise().praise.c_str()));
  if (at_last_step() && !is_done(*lesson_)) services.store.put(records::lesson_key(lesson_->name), {});
}

std::string LessonVisit::correction_text() const {
  const Correction& correction = *quiz.correction();
  const CellAnswer& answer = correction.vetting.answer;
  if (board_->guesses.empty() || correction.move.action == Action::flag || answer.certainty != Certainty::uncertain)
    return correction.text();
  const bool as_safe = percent_text(answer.risk) == percent_text(answer.least_risk);
  return as_safe ? tr(exercise().objection.c_str()) : sentences({correction.text(), risk_text(answer)});
}

void LessonVisit::show_how() {
  quiz.dismiss_correction();
  const std::optional<Cell> target = next_target();
  target ? coach.ask_about(quiz.position(), *target)
         : coach.ask_hint(quiz.position(), [this](Cell cell) { quiz.input.set_cursor(cell); });
}

}  // namespace uncover::app
