#include <bit>

#include "../engine/scratch/sample_configs.hpp"
#include "uncover/scratch_design.hpp"
#include "workloads.hpp"

namespace uncover::checksum {
namespace {

void add_odds(Checksum& checksum, const scratch::Odds& odds) {
  const auto add = [&](double figure) { checksum.add(std::bit_cast<std::uint64_t>(figure)); };
  for (const double figure : {odds.rtp, odds.hit_rate, odds.std_dev}) add(figure);
  for (const scratch::Share& share : odds.symbols) add(share.of_return);
  for (const scratch::Prize& prize : odds.distribution) {
    checksum.add(prize.reward.text);
    add(prize.chance);
  }
  if (odds.rtp_exact) checksum.add(odds.rtp_exact->fraction);
}

}  // namespace

void scratch_workload(Checksum& checksum) {
  const scratch::Terms terms{.bet = {"12345678901234567890.5"}};
  for (const int side : {2, 3, 5}) {
    const scratch::Config config = scratch::classic(side);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const scratch::Card card = draw(config, seed);
      checksum.add(format_card(config, card));
      checksum.add(evaluate(config, card, terms)->reward.text);
    }
    add_odds(checksum, *simulate(config, terms, 500, 2026));
  }
  add_odds(checksum, *odds(scratch::classic(2), terms));
  const scratch::Config rich = *scratch::load_config(scratch::rich_text(1, {2, 2})).config;
  add_odds(checksum, *odds(rich, terms));
  add_odds(checksum, *simulate(rich, {.bet = {"2.5"}}, 500, 2026));
  checksum.add(tune(scratch::classic(2), {.terms = {{"100"}}, .rtp = 0.95})->config);
}

}  // namespace uncover::checksum
