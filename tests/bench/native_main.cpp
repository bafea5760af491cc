#include <benchmark/benchmark.h>

#include <fstream>
#include <stdexcept>

#include "workload.hpp"

// Not getrusage, whose peak begins at that of the process which started this one.
double uncover::bench::peak_memory() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) return kibibytes * 1024;
  }
  throw std::runtime_error("/proc/self/status gives no peak of memory.");
}

int main(int argc, char** argv) {
  using namespace uncover::bench;
  for (const Workload& workload : workloads()) {
    benchmark::RegisterBenchmark(workload.name, [workload](benchmark::State& state) {
      const Step step = workload.prepare();
      Counters counters;
      std::uint64_t round = 0;
      for ([[maybe_unused]] auto repetition : state) benchmark::DoNotOptimize(step(round++, counters));
      for (const auto& [name, value] : counters) state.counters[name] = value;
    })->Unit(benchmark::kMillisecond);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
