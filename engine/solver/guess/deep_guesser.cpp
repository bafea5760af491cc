#include "solver/guess/deep_guesser.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solver/guess/guesser.hpp"
#include "solver/guess/search.hpp"
#include "solver/guess/weights.hpp"

namespace uncover::solver {
namespace {

// In arrangements.
constexpr int most_for_perfect_play = 300;
constexpr int most_for_search = 30'000;
// In cells. A cell is also left out if its worth is more than the margin below the best.
constexpr int most_studied = 18;
constexpr int most_searched = 12;
constexpr double worth_margin = 0.06;
constexpr int search_width = 2;
constexpr std::int64_t perfect_play_budget = 1'000'000;
constexpr std::int64_t narrow_search_budget = 8'000'000;
constexpr std::int64_t study_budget = 2'000'000;

/// Perfect play if the budget allows, and else the best of a narrow search.
std::optional<Spot> play_out(const Arrangements& arrangements) {
  auto best = EndgameSearch(arrangements, {perfect_play_budget}).best();
  if (!best) best = EndgameSearch(arrangements, {narrow_search_budget, search_width + 1}).best();
  return best ? std::optional(best->spot) : std::nullopt;
}

template <std::size_t Size>
Traits blend(const std::array<Stages, Size>& weights, const Stages& stages) {
  Traits blended{};
  for (std::size_t index = 0; index < Size; ++index) {
    blended[index] = std::inner_product(stages.begin(), stages.end(), weights[index].begin(), 0.0);
  }
  return blended;
}

double worth_of(const Traits& traits, const Traits& weights, int used) {
  return std::inner_product(traits.begin(), traits.begin() + used, weights.begin(), 0.0);
}

}  // namespace

Stages stages_of(const Knowledge& knowledge, const Counter& counter) {
  constexpr double bits_of_an_ending = 15;
  constexpr double bits_of_a_middle = 80;
  constexpr double cells_of_a_middle = 40;
  const Wide arrangements = counter.arrangements();
  const double bits = rough_log2(arrangements.mantissa()) + arrangements.binary_exponent();
  const double ending = std::clamp((bits_of_a_middle - bits) / (bits_of_a_middle - bits_of_an_ending), 0.0, 1.0);
  const int known = knowledge.spec().size.cells() - knowledge.unknown_cells();
  const double opening = (1 - ending) * std::max(0.0, 1 - known / cells_of_a_middle);
  return {opening, 1 - opening - ending, ending};
}

Spot DeepGuesser::choose(const Knowledge& knowledge, const Counter& counter) {
  if (const auto spot = find_coin_flip(knowledge, counter)) return *spot;
  auto small = list_a_pocket(knowledge, counter, most_for_perfect_play);
  if (!small) small = list_arrangements(knowledge, counter, most_for_perfect_play);
  // If every cell is dead, any will do.
  if (small) return play_out(*small).value_or(small->spots.front());

  unknown_.clear();
  knowledge.for_each_spot([&](Spot spot) {
    if (knowledge.state(spot) == State::unknown) unknown_.push_back(spot);
  });
  if (const auto spot = traps_.weigh(knowledge, counter, unknown_)) return *spot;

  const Stages stages = stages_of(knowledge, counter);
  appraiser_.begin(knowledge, counter, traps_);
  rate_at_a_glance(knowledge, stages);
  rate_by_study(stages);
  if (rated_.empty()) return safest(knowledge, counter);
  return search_endgame(knowledge, counter).value_or(rated_.front().spot);
}

void DeepGuesser::rate_at_a_glance(const Knowledge& knowledge, const Stages& stages) {
  const Traits weights = blend(glance_weights, stages);
  rated_.clear();
  // Cells that are far from all that is known are alike, so one in the open and one on the edge stand for them all.
  std::array<bool, 9> seen{};
  for (const Spot spot : unknown_) {
    const int neighbours = count(knowledge.unknown_around(spot));
    if (neighbours == 0 || (appraiser_.is_remote(spot) && std::exchange(seen[neighbours], true))) continue;
    rated_.push_back({worth_of(appraiser_.glance(spot), weights, trait::at_a_glance), spot});
  }
  const auto end = rated_.begin() + std::min<std::ptrdiff_t>(2 * most_studied, std::ssize(rated_));
  std::ranges::partial_sort(rated_, end, Rated::better);
  rated_.erase(end, rated_.end());
}

/// Keeps only the cells that it studies and finds alive.
void DeepGuesser::rate_by_study(const Stages& stages) {
  const Traits weights = blend(study_weights, stages);
  const std::int64_t work_limit = appraiser_.work() + study_budget;
  int studied = 0;
  double least_worth = 0;
  for (const Rated cell : rated_) {
    if (studied == most_studied || (studied > 0 && cell.worth < least_worth) || appraiser_.work() > work_limit) break;
    const std::optional<Traits> traits = appraiser_.study(cell.spot);
    if (!traits) continue;
    if (studied == 0) least_worth = cell.worth - worth_margin;
    rated_[studied++] = {worth_of(*traits, weights, trait::count), cell.spot};
  }
  rated_.resize(static_cast<std::size_t>(studied));
  std::ranges::sort(rated_, Rated::better);
}

/// Plays each of the best cells out against every arrangement.
std::optional<Spot> DeepGuesser::search_endgame(const Knowledge& knowledge, const Counter& counter) const {
  const double least_worth = rated_.front().worth - worth_margin;
  if (rated_.size() == 1 || rated_[1].worth < least_worth) return std::nullopt;
  auto arrangements = list_arrangements(knowledge, counter, most_for_search);
  if (!arrangements) return std::nullopt;
  EndgameSearch search(std::move(*arrangements), {narrow_search_budget, search_width});
  EndgameSearch::Choice best{rated_.front().spot};
  for (int searched = 0; const Rated cell : rated_) {
    if (searched++ == most_searched || cell.worth < least_worth) break;
    const std::optional<int> wins = search.wins_after(cell.spot, best.wins);
    if (!wins) break;
    if (*wins > best.wins) best = {cell.spot, *wins};
  }
  return best.spot;
}

}  // namespace uncover::solver
