#include "../../engine/scratch/sample_configs.hpp"
#include "support/random.hpp"
#include "uncover/scratch_design.hpp"
#include "workload.hpp"

namespace uncover::bench {
namespace {

using scratch::Config;
using scratch::Terms;

/// `work(config, terms, round, counters)` on the classic card of this side.
template <typename Work>
Workload on_classic(std::string_view name, int side, Work work) {
  return {fmt::format("{0}/{1}x{1}", name, side), [side, work]() -> Step {
            return [config = scratch::classic(side), work](std::uint64_t round, Counters& counters) {
              return work(config, Terms{.bet = {"100"}}, round, counters);
            };
          }};
}

std::uint64_t find_odds(const Config& config, const Terms& terms, std::uint64_t /*round*/, Counters& /*counters*/) {
  return odds(config, terms)->distribution.size();
}

std::uint64_t find_return(const Config& config, const Terms& terms, std::uint64_t /*round*/, Counters& /*counters*/) {
  return exact_return(config, terms)->fraction.size();
}

std::uint64_t simulate_fast(const Config& config, const Terms& terms, std::uint64_t round, Counters& counters) {
  constexpr int cards = 10'000'000;
  counters["cards"] = cards;
  counters["cells"] = config.pay_table().size.cells();
  return simulate(config, terms, cards, round)->distribution.size();
}

std::uint64_t tune_card(const Config& config, const Terms& terms, std::uint64_t round, Counters& /*counters*/) {
  return tune(config, {.terms = terms, .rtp = 0.95, .hit_rate = 0.25, .seed = round})->changes.size();
}

/// The plain way: draw and evaluate cards one by one.
std::uint64_t simulate_plainly(const Config& config, const Terms& terms, std::uint64_t round, Counters& counters) {
  constexpr int cards = 100'000;
  counters["cards"] = cards;
  std::uint64_t wins = 0;
  for (int card = 0; card < cards; ++card) {
    wins += evaluate(config, draw(config, derive_seed(round, card)), terms)->wins.size();
  }
  return wins;
}

}  // namespace

std::vector<Workload> scratch_workloads() {
  return {
      on_classic("scratch_odds", 3, find_odds),           on_classic("scratch_odds", 4, find_odds),
      on_classic("scratch_exact_return", 4, find_return), on_classic("scratch_odds", 5, find_odds),
      on_classic("scratch_odds", 6, find_odds),           on_classic("scratch_tune", 3, tune_card),
      on_classic("scratch_simulate", 3, simulate_fast),   on_classic("scratch_simulate", 4, simulate_fast),
      on_classic("scratch_simulate", 5, simulate_fast),   on_classic("scratch_simulate", 6, simulate_fast),
      on_classic("scratch_simulate", 8, simulate_fast),   on_classic("scratch_simulate_baseline", 3, simulate_plainly),
  };
}

}  // namespace uncover::bench
