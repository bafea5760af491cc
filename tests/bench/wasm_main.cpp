// Times the workload that the first argument names, or all, and prints JSON in Google Benchmark's shape.
#include <fmt/format.h>
#include <unistd.h>

#include <chrono>

#include "workload.hpp"

// The heap never shrinks, so its end is its peak.
double uncover::bench::peak_memory() { return static_cast<double>(reinterpret_cast<std::uintptr_t>(sbrk(0))); }

int main(int argc, char** argv) try {
  using namespace uncover::bench;
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds least_time(500);

  const char* separator = "";
  fmt::print("{{\"benchmarks\":[");
  for (const Workload& workload : workloads()) {
    if (argc > 1 && workload.name != argv[1]) continue;
    const Step step = workload.prepare();
    Counters counters;
    std::uint64_t rounds = 0;
    const auto start = Clock::now();
    while (Clock::now() - start < least_time) step(rounds++, counters);
    const std::chrono::duration<double, std::milli> elapsed = Clock::now() - start;

    fmt::print("{}\n{{\"name\":\"{}\",\"cpu_time\":{}", separator, workload.name,
               elapsed.count() / static_cast<double>(rounds));
    for (const auto& [name, value] : counters) fmt::print(",\"{}\":{}", name, value);
    fmt::print("}}");
    separator = ",";
  }
  fmt::print("\n]}}\n");
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
