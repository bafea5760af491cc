#include "app/learn/practice.hpp"

#include <algorithm>
#include <set>

namespace uncover::app {

Practice::Practice(Services services)
    : attempts(records::attempts_in(services.library())), schedules(records::schedules_of(attempts)) {
  // Older ones wait until these have been learned, or they would bury the new ones.
  constexpr std::size_t most_due = 200;
  constexpr std::size_t most_missed = 30;
  const records::Library& library = services.library();
  std::set<Id> seen;
  std::vector<records::GameMistake> fresh;
  for (const records::GameMistake& mistake : records::latest_mistakes(library, schedules.size() + most_due)) {
    const Id id = records::mistake_id(*library.facts(mistake.game), mistake.event);
    if (!seen.insert(id).second) continue;
    if (mistake.pattern && missed.size() < most_missed) missed.push_back(*mistake.pattern);
    const auto schedule = schedules.find(id);
    if (schedule == schedules.end()) {
      fresh.push_back(mistake);
    } else if (schedule->second.due <= services.host.now()) {
      due.push_back(mistake);
    } else {
      ++(schedule->second.learned() ? learned : resting);
    }
  }
  due.insert(due.end(), fresh.begin(), fresh.end());
}

const Practice& PracticeVisit::practice() {
  if (std::exchange(revision_, services.library().revision()) != services.library().revision())
    practice_.emplace(services);
  return *practice_;
}

}  // namespace uncover::app
