// A target as it is typed, what must not change, and what the engine's tuner made of them.
#pragma once

#include <set>

#include "app/jobs/jobs.hpp"
#include "app/jobs/scratch_requests.hpp"

namespace uncover::app {

class Tuner {
 public:
  explicit Tuner(Host& host) : job(host) {}

  /// In percent. The hit rate may be empty.
  std::string rtp = "95";
  std::string hit_rate;
  std::string rtp_error;
  std::string hit_rate_error;
  Job job;
  std::optional<Result<scratch::Tuned>> answer;

  /// By name, so that a lock stays with its symbol or rule when others go. An empty name locks all of them.
  bool is_locked(scratch::Dial dial, const std::string& name) const { return locks_.contains({dial, name}); }
  void toggle_lock(scratch::Dial dial, const std::string& name);

  /// Does nothing but set the errors if the target cannot be read. `done` finds the answer set.
  void start(const scratch::Design& design, const scratch::Terms& terms, std::function<void()> done);
  void clear();

 private:
  std::set<std::pair<scratch::Dial, std::string>> locks_;
};

/// "Weight of Cherry: 10 → 12".
std::string change_text(const scratch::Change& change, const scratch::Design& design);
std::string obstacle_text(const scratch::Obstacle& obstacle, const scratch::Design& design);

}  // namespace uncover::app
