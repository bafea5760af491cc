// What the player has practised, joined with the mistakes in their games.
#pragma once

#include "app/core/visit.hpp"
#include "records/query/mistakes.hpp"
#include "records/query/progress.hpp"

namespace uncover::app {

struct Practice {
  explicit Practice(Services services);

  std::vector<records::Attempt> attempts;
  std::map<Id, records::Schedule> schedules;
  /// Those that have come back, and then the new ones, latest first.
  std::vector<records::GameMistake> due;
  /// How many will come back later, and how many have been learned.
  int resting = 0;
  int learned = 0;
  /// In the latest games.
  std::vector<Pattern> missed;
};

/// The progress so far.
class PracticeVisit : public Visit {
 public:
  explicit PracticeVisit(Services shared) : Visit(shared) {}

  const Practice& practice();

 private:
  std::optional<Practice> practice_;
  /// The library's revision that it is for.
  std::uint64_t revision_ = 0;
};

}  // namespace uncover::app
