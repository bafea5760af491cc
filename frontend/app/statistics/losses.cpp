#include "app/statistics/losses.hpp"

#include <algorithm>

#include "app/core/judge.hpp"
#include "records/text/calendar.hpp"

namespace uncover::app {
namespace {

struct DatedLoss {
  int day;
  std::size_t verdict;  ///< Its place in `loss_verdicts`.
};

std::vector<LossPeriod> periods_of(const std::vector<DatedLoss>& losses) {
  constexpr int most_periods = 12;
  constexpr std::array lengths{1, 7, 30, 91, 365};
  if (losses.empty()) return {};
  const auto [earliest, latest] = std::ranges::minmax(losses, {}, &DatedLoss::day);
  const int span = latest.day - earliest.day;
  const int length = *std::ranges::find_if(lengths.begin(), lengths.end() - 1,
                                           [span](int days) { return span / days < most_periods; });
  std::vector<LossPeriod> periods(std::min(span / length + 1, most_periods));
  for (int last = latest.day; LossPeriod& period : periods) {
    period.last_day = std::exchange(last, last - length);
    period.first_day = last + 1;
  }
  for (const auto [day, verdict] : losses) {
    if (const int ago = (latest.day - day) / length; ago < std::ssize(periods)) ++periods[ago].by_verdict[verdict];
  }
  std::ranges::reverse(periods);
  return periods;
}

}  // namespace

Losses losses_of(const records::Library& library, int utc_offset_minutes) {
  Losses losses;
  std::vector<DatedLoss> dated;
  for (std::size_t index = 0; index < pattern_names.size(); ++index)
    losses.missed.push_back({static_cast<Pattern>(index)});
  for (const records::GameFacts* game : library.games()) {
    const records::Judgement* judgement = library.judgement(*game);
    if (judgement == nullptr) {
      losses.waiting += can_be_judged(*game) ? 1 : 0;
      continue;
    }
    for (const records::Mistake& mistake : judgement->mistakes) {
      if (mistake.pattern) ++losses.missed[std::to_underlying(*mistake.pattern)].games;
    }
    const auto verdict =
        static_cast<std::size_t>(std::ranges::find(loss_verdicts, judgement->verdict) - loss_verdicts.begin());
    if (verdict == loss_verdicts.size()) continue;
    ++losses.all.by_verdict[verdict];
    dated.push_back({records::day_of(game->updated + utc_offset_minutes * records::ms_per_minute), verdict});
  }
  losses.periods = periods_of(dated);
  std::erase_if(losses.missed, [](const MissedPattern& missed) { return missed.games == 0; });
  std::ranges::stable_sort(losses.missed, std::greater(), &MissedPattern::games);
  return losses;
}

}  // namespace uncover::app
