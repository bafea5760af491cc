#include <cinttypes>
#include <cstdio>

#include "workloads.hpp"

int main() {
  using namespace uncover::checksum;
  Checksum checksum;
  for (const auto workload : {mines_workload, solver_workload, scratch_workload, replay_workload, guesses_workload})
    workload(checksum);
  std::printf("%016" PRIx64 "\n", checksum.value());
}
