#include "app/replay/game_study.hpp"

#include <algorithm>

#include "app/jobs/requests.hpp"
#include "app/storage/large_layouts.hpp"
#include "base/text.hpp"

namespace uncover::app {
namespace {

using replay::Click;

template <typename Wanted>
std::vector<int> clicks_that(const replay::Playback& playback, Wanted wanted) {
  const std::span<const Click> clicks = playback.clicks();
  std::vector<int> found;
  for (int index = 0; index < std::ssize(clicks); ++index) {
    const bool lost = playback.status() == Status::lost && index + 1 == std::ssize(clicks);
    if (wanted(clicks[index], lost)) found.push_back(index);
  }
  return found;
}

std::vector<Pause> longest_pauses(std::span<const Click> clicks) {
  constexpr std::size_t most_pauses = 5;
  std::vector<Pause> pauses;
  for (int index = 1; index < std::ssize(clicks); ++index) {
    if (const std::int64_t length = clicks[index].time_ms - clicks[index - 1].time_ms; length > 0)
      pauses.push_back({index, length});
  }
  std::ranges::stable_sort(pauses, std::greater{}, &Pause::length_ms);
  pauses.resize(std::min(pauses.size(), most_pauses));
  return pauses;
}

}  // namespace

GameStudy::GameStudy(Host& host, const replay::Playback& playback, std::function<void()> reviewed)
    : status(playback.status()),
      totals(playback.counters()),
      moves(clicks_that(playback, [](const Click& click, bool lost) { return click.opened > 0 || lost; })),
      pauses(longest_pauses(playback.clicks())),
      wasted(clicks_that(playback,
                         [](const Click& click, bool lost) { return click.waste != replay::Waste::none && !lost; })),
      measuring_(host),
      reviewing_(host) {
  const Layout& mines = *playback.layout();
  if (const Result<void> solvable = check_solvable_size(mines.size()); !solvable) no_review_ = solvable.error();
  if (playback.revealed() == 0) no_review_ = Error{tr("No safe cell was opened.")};
  if (mines.size().cells() > replay::max_zini_cells) return;

  const records::StoredLayout packed = pack_layout(mines);
  measuring_.start(MeasuresRequest{packed}, [this](const Result<BoardMeasures>& answer) {
    if (answer) measures_ = *answer;
  });
  if (no_review_) return;
  reviewing_.start(ReviewRequest{packed, {playback.log().begin(), playback.log().end()}},
                   [this, reviewed = std::move(reviewed)](Result<Review> answer) {
                     if (!answer) return void(no_review_ = answer.error());
                     review_ = std::move(*answer);
                     reviewed();
                   });
}

const ReviewedMove* GameStudy::judged(const Click& click) const {
  if (!review_ || !click.move) return nullptr;
  const auto found = std::ranges::lower_bound(review_->moves, *click.move, {}, &ReviewedMove::event);
  return found != review_->moves.end() && found->event == *click.move ? &*found : nullptr;
}

}  // namespace uncover::app
