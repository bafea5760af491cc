#include "app/game/outcome.hpp"

#include <algorithm>

#include "app/jobs/requests.hpp"
#include "records/query/statistics.hpp"
#include "solver/wording.hpp"

namespace uncover::app {

void Outcome::grade_board(const Layout& layout) {
  if (!check_solvable_size(layout.size())) return;
  grade_job_.start(GradeRequest{pack_layout(layout)}, [this](const Result<Grade>& grade) {
    if (grade) grade_ = *grade;
  });
}

void Outcome::judge(const Game& game, const records::GameData& record, Id id) {
  if (game.status() == Status::won) {
    if (!records::may_set_record(game.spec(), record.summary)) return;
    const auto best = records::statistics(services_.library(), {records::level_of(game.spec()), record.mode}).best;
    const auto other = std::ranges::find_if(best, [id](Id each) { return each != id; });
    if (other != best.end()) margin_ms_ = record.summary.time_ms - services_.library().facts(*other)->summary.time_ms;
  } else if (check_solvable_size(game.spec().size)) {
    verdict_job_.start(
        ReviewRequest{record.layout, {game.log().begin(), game.log().end()}}, [this](Result<Review> review) {
          if (!review) return;
          loss_ = std::move(*review);
          services_.notices.announce(sentences({tr("You hit a mine."), solver::review_text(*loss_, language())}));
        });
  }
}

}  // namespace uncover::app
