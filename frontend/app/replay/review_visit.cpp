#include "app/replay/review_visit.hpp"

#include <algorithm>

#include "app/jobs/requests.hpp"
#include "app/shelf/shelf.hpp"
#include "app/text/words.hpp"
#include "solver/wording.hpp"

namespace uncover::app {

static_assert(max_solver_cells <= records::most_inline_cells, "a game that can be reviewed holds its own mines");

ReviewVisit::ReviewVisit(Services shared, records::GameData record, Id id, Id& own_game)
    : Visit(shared),
      BoardSurface(shared.host),
      job_(shared.host),
      record_(std::move(record)),
      id_(id),
      own_game_(own_game) {
  open();
}

void ReviewVisit::open() {
  const Size size = record_.layout.spec.size;
  if (auto solvable = check_solvable_size(size); !solvable) return no_review(solvable.error());
  auto log = records::decode_log(record_.log, size);
  auto layout = unpack_layout(record_.layout);
  if (!log || !layout) return no_review({tr("The moves of this game are damaged.")});

  log_ = std::move(*log);
  layout_ = std::make_shared<const Layout>(std::move(*layout));
  camera.show(size, size.middle());
  job_.start(ReviewRequest{record_.layout, log_}, [this](Result<Review> answer) {
    if (!answer) return no_review(answer.error());
    review_ = std::move(*answer);
    const bool lost = !review_->moves.empty() && review_->moves.back().exploded;
    go_to(static_cast<int>(review_->moves.size()) - (lost ? 1 : 0));
    services.notices.announce(solver::review_text(*review_, language()));
  });
}

const ReviewedMove* ReviewVisit::upcoming() const {
  return review_ && place_ < std::ssize(review_->moves) ? &review_->moves[place_] : nullptr;
}

ChordFault ReviewVisit::chord_fault() const {
  ChordFault fault;
  if (upcoming() == nullptr || upcoming()->mark != Mark::wrong_flag_chord) return fault;
  layout_->size().for_each_neighbour(log_[upcoming()->event].cell, [&](Cell cell) {
    const bool is_mine = (*layout_)[cell].is_mine();
    if (is_mine != (face(cell) == Face::flag)) (is_mine ? fault.mines : fault.wrong_flags).push_back(cell);
  });
  return fault;
}

std::size_t ReviewVisit::events_shown() const { return upcoming() != nullptr ? upcoming()->event : log_.size(); }

void ReviewVisit::go_to(int place) {
  if (!review_) return;
  place_ = std::clamp(place, 0, static_cast<int>(review_->moves.size()));
  shown_ = *Game::on(layout_, std::span(log_).first(events_shown()));
  faces_changed();
  const ReviewedMove* move = upcoming();
  proof_ = move != nullptr ? ProofWalk{move->proof} : ProofWalk{};
  if (move == nullptr) return services.notices.announce(tr("The end of the game."));

  const Cell cell = log_[move->event].cell;
  input.set_cursor(cell);
  services.notices.announce(sentences({tr("Move {move}, {cell}.", {{"move", place_ + 1}, {"cell", cell_text(cell)}}),
                                       solver::move_text(*move, language()), proof_.spoken()}));
}

void ReviewVisit::go_to_next_guess() {
  const int moves = review_ ? static_cast<int>(review_->moves.size()) : 0;
  for (int ahead = 1; ahead <= moves; ++ahead) {
    const int place = (std::min(place_, moves - 1) + ahead) % moves;
    const Mark mark = review_->moves[place].mark;
    if (mark != Mark::certain && mark != Mark::first_click) return go_to(place);
  }
}

void ReviewVisit::step_proof(int by) {
  if (proof_.steps.empty()) return;
  const int steps = static_cast<int>(proof_.steps.size());
  proof_.at = (proof_.at + by + steps) % steps;
  services.notices.announce(proof_.spoken());
}

void ReviewVisit::try_again() {
  if (!shown_ || shown_->status() != Status::in_progress) return;
  own_game_ = fork_game(services, record_, id_, events_shown());
  services.router.redirect(Route::to(Page::game, own_game_));
}

}  // namespace uncover::app
