#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace uncover::bench {

/// Figures other than time that a workload reports, such as bytes a cell.
using Counters = std::map<std::string, double>;
/// One timed repetition. `round` counts from 0 and serves as a seed. Returns a value that depends on all the work.
using Step = std::function<std::uint64_t(std::uint64_t round, Counters& counters)>;

struct Workload {
  std::string name;
  /// Untimed set-up, which returns the step to time.
  std::function<Step()> prepare;
};

inline std::vector<Workload>& workloads() {
  static std::vector<Workload> all;
  return all;
}

/// Each file in workloads/ defines one of these.
struct Registration {
  explicit Registration(std::vector<Workload> (*list)()) noexcept {
    for (Workload& workload : list()) workloads().push_back(std::move(workload));
  }
};

}  // namespace uncover::bench
