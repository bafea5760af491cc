#include <algorithm>

#include "scratch/odds/work.hpp"
#include "support/random.hpp"
#include "uncover/scratch_design.hpp"

namespace uncover::scratch {

Outlook outlook(const Odds& odds, const Amount& bet) {
  constexpr int cards = 100;
  constexpr int cards_a_band = 10;
  constexpr int players = 10'000;
  const double stake = to_double(bet);
  Outlook result{.bands = {Band{}}, .mean = cards * stake * (odds.rtp - 1)};
  if (odds.distribution.empty()) return result;

  std::vector<double> ends;
  std::vector<double> rewards;
  for (const Prize& prize : odds.distribution) {
    ends.push_back((ends.empty() ? 0 : ends.back()) + prize.chance);
    rewards.push_back(to_double(prize.reward));
  }
  // The last prize takes whatever rounding leaves.
  ends.pop_back();

  Random random(1);
  std::vector<double> won(players);
  for (int played = cards_a_band; played <= cards; played += cards_a_band) {
    for (double& sum : won) {
      for (int card = 0; card < cards_a_band; ++card) {
        const double draw = static_cast<double>(random.next() >> 11) * 0x1p-53;
        sum += rewards[std::ranges::upper_bound(ends, draw) - ends.begin()];
      }
    }
    std::ranges::sort(won);
    const auto gain = [&](int percent) { return won[players / 100 * percent] - played * stake; };
    result.bands.push_back({played, gain(5), gain(25), gain(50), gain(75), gain(95)});
  }
  result.chance_ahead = static_cast<double>(won.end() - std::ranges::upper_bound(won, cards * stake)) / players;
  return result;
}

Result<std::vector<BetOdds>> odds_by_bet(const Config& config, const std::vector<Amount>& bets, MissRule miss,
                                         const Progress& progress) {
  std::vector<BetOdds> all;
  const double share = 1 / static_cast<double>(std::max<std::size_t>(1, bets.size()));
  for (const Amount& bet : bets) {
    const double start = share * static_cast<double>(all.size());
    const auto found = odds(config, {bet, miss}, stage(progress, start, start + share));
    if (!found) return std::unexpected(found.error());
    all.push_back({*parse_bet(bet.text), *found, outlook(*found, bet)});
  }
  return all;
}

}  // namespace uncover::scratch
