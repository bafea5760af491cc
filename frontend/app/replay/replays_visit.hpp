// The replays that were opened from files. The search, the level, the order and the page are in the address.
#pragma once

#include <array>

#include "app/core/visit.hpp"
#include "app/shelf/replay_intake.hpp"

namespace uncover::app {

struct KeptReplay : records::ReplayData {
  Id id = 0;
  std::int64_t added = 0;

  double bbbv_per_second() const;
};

class ReplaysVisit : public Visit {
 public:
  /// The first of each is the default.
  static constexpr std::array<const char*, 5> level_names{"", "beginner", "intermediate", "expert", "custom"};
  static constexpr std::array<const char*, 3> order_names{"", "time", "rate"};

  ReplaysVisit(Services shared, IntakeReport& intake) : Visit(shared), report(intake) {}

  /// An empty value removes the parameter. Any but "page" goes back to the first page.
  void set(const std::string& parameter, const std::string& value);
  int level() const;
  int order() const;
  int page() const;
  /// Those that match, in order.
  const std::vector<KeptReplay>& found();

  /// Each offers to undo that.
  void remove(const KeptReplay& replay) { remove_all({replay}); }
  void remove_all(std::vector<KeptReplay> replays);

  IntakeReport& report;

 private:
  std::vector<KeptReplay> found_;
  /// What they were found for.
  std::pair<std::uint64_t, Route> found_for_;
};

}  // namespace uncover::app
