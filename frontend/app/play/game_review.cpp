#include "app/play/game_review.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/jobs/requests.hpp"
#include "app/play/play.hpp"
#include "app/play/words.hpp"

namespace uncover::app {

static_assert(max_solver_cells <= records::most_inline_cells, "a game that can be reviewed holds its own mines");

void GameReview::close() {
  job_.cancel();
  review_.reset();
  shown_.reset();
  problem_.clear();
  input.forget();
}

void GameReview::refuse(std::string problem) {
  close();
  problem_ = std::move(problem);
}

void GameReview::open(const records::GameData& record, Id id) {
  close();
  const Size size = record.layout.spec.size;
  if (auto solvable = check_solvable_size(size); !solvable) return refuse(solvable.error().message);
  auto log = records::decode_log(record.log, size);
  auto layout = unpack_layout(record.layout);
  if (!log || !layout) return refuse("The moves of this game are damaged.");

  record_ = record;
  id_ = id;
  log_ = std::move(*log);
  layout_ = std::make_shared<const Layout>(std::move(*layout));
  camera.show(size, size.middle());
  job_.start(ReviewRequest{record.layout, log_}, [this](Result<Review> answer) {
    if (!answer) return refuse(answer.error().message);
    review_ = std::move(*answer);
    const bool lost = !review_->moves.empty() && review_->moves.back().exploded;
    go_to(static_cast<int>(review_->moves.size()) - (lost ? 1 : 0));
    services_.notices.announce(review_->text);
  });
}

const ReviewedMove* GameReview::upcoming() const {
  return review_ && place_ < std::ssize(review_->moves) ? &review_->moves[place_] : nullptr;
}

std::size_t GameReview::events_shown() const { return upcoming() != nullptr ? upcoming()->event : log_.size(); }

void GameReview::go_to(int place) {
  if (!review_) return;
  place_ = std::clamp(place, 0, static_cast<int>(review_->moves.size()));
  shown_ = *Game::on(layout_, std::span(log_).first(events_shown()));
  faces_changed();
  const ReviewedMove* move = upcoming();
  proof_ = move != nullptr ? ProofWalk{move->proof} : ProofWalk{};
  if (move == nullptr) return services_.notices.announce("The end of the game.");

  const Cell cell = log_[move->event].cell;
  input.set_cursor(cell);
  services_.notices.announce(
      fmt::format("Move {}, {}. {} {}", place_ + 1, cell_text(cell), move->text, proof_.spoken()));
}

void GameReview::go_to_next_guess() {
  const int moves = review_ ? static_cast<int>(review_->moves.size()) : 0;
  for (int ahead = 1; ahead <= moves; ++ahead) {
    const int place = (std::min(place_, moves - 1) + ahead) % moves;
    const Mark mark = review_->moves[place].mark;
    if (mark != Mark::certain && mark != Mark::first_click) return go_to(place);
  }
}

void GameReview::step_proof(int by) {
  if (proof_.steps.empty()) return;
  const int steps = static_cast<int>(proof_.steps.size());
  proof_.at = (proof_.at + by + steps) % steps;
  services_.notices.announce(proof_.spoken());
}

void GameReview::try_again() {
  if (shown_ && shown_->status() == Status::in_progress) fork_game(services_, record_, id_, events_shown());
}

}  // namespace uncover::app
