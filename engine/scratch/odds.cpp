// Chooses the methods that the budgets allow.
#include <algorithm>
#include <cmath>

#include "scratch/odds/exact.hpp"
#include "scratch/sample/player.hpp"
#include "scratch/sample/trust.hpp"
#include "support/errors.hpp"

namespace uncover::scratch {
namespace {

constexpr std::int64_t distribution_budget = 300'000'000;
constexpr std::int64_t top_prize_budget = 30'000'000;
constexpr std::int64_t large_top_prize_budget = 100'000'000;
constexpr std::int64_t simulation_budget = 300'000'000;
constexpr std::int64_t most_rounds = 2'000'000;
constexpr std::int64_t fewest_rounds = 100;
constexpr std::uint64_t odds_seed = 1;

std::optional<ExactReturn> whole_return(const Model& model, const std::optional<Means>& means, const Decimal& bet) {
  if (!means || (means->has_extras() && means->wins.empty())) return std::nullopt;
  return return_of(model, *means, bet);
}

Result<Odds> simulate_within_budget(const Config& config, const Decimal& bet, MissRule miss,
                                    const std::optional<Means>& means, const Progress& progress) {
  // The fast path needs few of the steps that a card takes alone.
  constexpr int speed_up = 16;
  const Model& model = Model::of(config);
  const std::int64_t rounds = simulation_budget * (lay_out_outcomes(model) ? speed_up : 1) / round_steps(model, bet);
  if (rounds < fewest_rounds) return fail(ErrorCode::odds_past_budget, {fewest_rounds});
  Player player(config, bet, miss, std::min(rounds, most_rounds), odds_seed);
  if (!player.play_all(progress)) return fail(ErrorCode::odds_cancelled);
  const Totals& sample = player.totals();
  auto odds = sample.odds();
  if (!odds) return odds;
  judge_sample(*odds, means, bet);
  if (means) anchor_sample(*odds, model, *means, sample);
  return can_be_shown(*odds) ? odds : fail(too_large_to_show);
}

}  // namespace

Result<Odds> odds(const Config& config, const Terms& terms, const Progress& progress) {
  const auto bet = read_bet(terms.bet.text);
  if (!bet) return std::unexpected(bet.error());
  const Model& model = Model::of(config);

  const Progress first = stage(progress, 0, 0.3);
  Budget for_means(means_budget, first);
  auto means = find_means(model, terms.miss, for_means);
  if (means) count_wins(model, *means, for_means);
  if (for_means.cancelled()) return fail(ErrorCode::odds_cancelled);

  const auto table = can_table(model) ? std::optional(make_subset_table(model)) : std::nullopt;
  const Progress second = stage(progress, 0.3, 0.6);
  Budget for_distribution(distribution_budget, second);
  const auto totals = table ? count_every_card(model, *table, *bet, terms.miss, for_distribution) : std::nullopt;
  if (for_distribution.cancelled()) return fail(ErrorCode::odds_cancelled);

  auto result =
      totals ? totals->odds() : simulate_within_budget(config, *bet, terms.miss, means, stage(progress, 0.6, 1));
  if (!result) return result;
  result->rtp_exact = whole_return(model, means, *bet);

  // This takes too little time to report on.
  const Progress silent;
  Budget for_subsets(top_prize_budget, silent);
  Budget for_areas(large_top_prize_budget, silent);
  std::optional<Amount>& top = result->largest_exact;
  if (table) top = totals ? result->largest : top_prize(model, *table, *bet, terms.miss, for_subsets);
  if (!top) top = top_prize_by_areas(model, *bet, terms.miss, for_areas);
  return result;
}

Result<ExactReturn> exact_return(const Config& config, const Terms& terms, const Progress& progress) {
  const auto bet = read_bet(terms.bet.text);
  if (!bet) return std::unexpected(bet.error());
  const Model& model = Model::of(config);
  Budget budget(means_budget, progress);
  auto means = find_means(model, terms.miss, budget);
  if (means && means->has_extras()) count_wins(model, *means, budget);
  if (budget.cancelled()) return fail(ErrorCode::odds_cancelled);
  if (auto exact = whole_return(model, means, *bet)) return *exact;
  return fail(past_means_budget);
}

}  // namespace uncover::scratch
