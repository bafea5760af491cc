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

/// The most memory that this process has held so far, in bytes.
double peak_memory();

std::vector<Workload> mines_workloads();
std::vector<Workload> solver_workloads();
std::vector<Workload> replay_workloads();
std::vector<Workload> teaching_workloads();
std::vector<Workload> picture_workloads();
std::vector<Workload> scratch_workloads();

inline std::vector<Workload> workloads() {
  std::vector<Workload> all;
  for (const auto& part : {mines_workloads(), solver_workloads(), teaching_workloads(), replay_workloads(),
                           picture_workloads(), scratch_workloads()})
    all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace uncover::bench
