#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace uncover::app {

/// Turns moments on the host's clock into a game's time, which leaves pauses out.
class GameClock {
 public:
  bool running() const { return zero_.has_value(); }
  std::int64_t at(double moment) const {
    return zero_ ? std::max<std::int64_t>(std::llround(moment - *zero_), 0) : held_;
  }

  void run_from(double moment) { zero_ = moment - static_cast<double>(at(moment)); }
  void hold(std::int64_t time_ms) {
    held_ = time_ms;
    zero_.reset();
  }

 private:
  std::optional<double> zero_;
  std::int64_t held_ = 0;
};

}  // namespace uncover::app
