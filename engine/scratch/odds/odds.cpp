// Chooses the method that the budgets allow.
#include <fmt/format.h>

#include <algorithm>

#include "scratch/odds/exact.hpp"
#include "scratch/odds/means.hpp"
#include "scratch/odds/sampler.hpp"
#include "support/errors.hpp"

namespace uncover::scratch {
namespace {

constexpr std::int64_t return_budget = 300'000'000;
constexpr std::int64_t distribution_budget = 300'000'000;
constexpr std::int64_t top_prize_budget = 30'000'000;
constexpr std::int64_t simulation_budget = 300'000'000;
constexpr std::int64_t most_rounds = 2'000'000;
constexpr std::int64_t fewest_rounds = 100;
constexpr std::uint64_t odds_seed = 1;

/// Reports one stage of the work as the part of `whole` from `start` to `end`.
Progress stage(const Progress& whole, double start, double end) {
  if (!whole) return {};
  return [&whole, start, end](double share) { return whole(start + share * (end - start)); };
}

std::optional<ExactReturn> expected_return(const Model& model, const Decimal& bet, MissRule miss, Budget& budget) {
  auto means = find_means(model, miss, budget);
  if (!means || (means->has_extras() && !count_wins(model, *means, budget))) return std::nullopt;
  return return_of(model, *means, bet);
}

Result<Odds> simulate_within_budget(const Config& config, const Terms& terms, const Decimal& bet, bool is_fast,
                                    const Progress& progress) {
  // The fast path pays each outcome once, and few of its cards bring a new one.
  constexpr int cards_an_outcome = 16;
  const std::int64_t rounds =
      simulation_budget * (is_fast ? cards_an_outcome : 1) / round_steps(Model::of(config), bet);
  if (rounds < fewest_rounds) {
    return fail(ErrorCode::odds_past_budget, {fewest_rounds});
  }
  return simulate(config, terms, std::min(rounds, most_rounds), odds_seed, progress);
}

Result<Odds> odds_of_small_card(const Config& config, const Terms& terms, const Decimal& bet,
                                const Progress& progress) {
  const Model& model = Model::of(config);
  const SubsetTable table = make_subset_table(model);

  const Progress first = stage(progress, 0, 0.2);
  Budget for_return(return_budget, first);
  auto exact = expected_return(model, bet, terms.miss, for_return);
  if (for_return.cancelled()) return fail(ErrorCode::odds_cancelled);

  const Progress second = stage(progress, 0.2, 0.6);
  Budget for_distribution(distribution_budget, second);
  const auto totals = count_every_card(model, table, bet, terms.miss, for_distribution);
  if (for_distribution.cancelled()) return fail(ErrorCode::odds_cancelled);

  auto result = totals
                    ? totals->odds()
                    : simulate_within_budget(config, terms, bet, Sampler::suits(model, table), stage(progress, 0.6, 1));
  if (!result) return result;

  // This takes too little time to report on.
  const Progress silent;
  Budget for_top_prize(top_prize_budget, silent);
  result->largest_exact = totals ? result->largest : top_prize(model, table, bet, terms.miss, for_top_prize);
  result->rtp_exact = std::move(exact);
  return result;
}

}  // namespace

Result<Odds> odds(const Config& config, const Terms& terms, const Progress& progress) {
  const auto bet = read_bet(terms.bet.text);
  if (!bet) return std::unexpected(bet.error());
  if (can_table(Model::of(config))) return odds_of_small_card(config, terms, *bet, progress);
  return simulate_within_budget(config, terms, *bet, false, progress);
}

Result<ExactReturn> exact_return(const Config& config, const Terms& terms, const Progress& progress) {
  const auto bet = read_bet(terms.bet.text);
  if (!bet) return std::unexpected(bet.error());
  const Model& model = Model::of(config);
  Budget budget(return_budget, progress);
  if (auto exact = expected_return(model, *bet, terms.miss, budget)) return *exact;
  if (budget.cancelled()) return fail(ErrorCode::odds_cancelled);
  return fail(
      "This card has too many cells, symbols, rules or digits for its exact return to be within the budget of work.");
}

}  // namespace uncover::scratch
