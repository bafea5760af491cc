#include <benchmark/benchmark.h>

#include "workload.hpp"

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
