#include "solver/guess/guesser.hpp"

#include <algorithm>

#include "solver/guess/endgame.hpp"
#include "solver/guess/unavoidable.hpp"

namespace uncover::solver {
namespace {

constexpr std::int64_t look_ahead_budget = 2'000'000;
// These were tuned by autoplay on Expert.
constexpr double least_relative_safety = 0.9;
constexpr double progress_bonus = 0.05;
constexpr double second_choice_weight = 0.2;
constexpr int most_interior_candidates = 8;
constexpr int most_frontier_candidates = 12;

}  // namespace

Spot safest(const Knowledge& knowledge, const Counter& counter) {
  Spot best = 0;
  double least = 2;
  knowledge.for_each_spot([&](Spot spot) {
    if (knowledge.state(spot) != State::unknown || counter.chance(spot) >= least) return;
    best = spot;
    least = counter.chance(spot);
  });
  return best;
}

Spot Guesser::choose(const Knowledge& knowledge, const Counter& counter) {
  if (const auto spot = find_coin_flip(knowledge, counter)) return *spot;
  if (const auto spot = best_endgame_guess(knowledge, counter)) return *spot;

  list_candidates(knowledge, counter);
  const std::int64_t work_limit = next_.work() + look_ahead_budget;
  Spot best = candidates_.front().spot;
  double best_score = 0;
  for (const Contender& candidate : candidates_) {
    if (candidates_.size() == 1 || next_.work() > work_limit) break;
    const auto score = look_ahead(knowledge, counter, candidate.spot, best_score);
    if (!score) break;
    if (*score <= best_score) continue;
    best = candidate.spot;
    best_score = *score;
  }
  return best;
}

std::vector<Spot> Guesser::shortlist(const Knowledge& knowledge, const Counter& counter) {
  list_candidates(knowledge, counter);
  std::vector<Spot> spots(candidates_.size());
  std::ranges::transform(candidates_, spots.begin(), &Contender::spot);
  return spots;
}

void Guesser::list_candidates(const Knowledge& knowledge, const Counter& counter) {
  const auto in_interior = [&](Spot spot) { return counter.frontier().box_of(spot) == Frontier::no_box; };
  const double most_risk = 1 - (1 - counter.chance(safest(knowledge, counter))) * least_relative_safety;
  candidates_.clear();
  interior_.clear();
  knowledge.for_each_spot([&](Spot spot) {
    if (knowledge.state(spot) != State::unknown || counter.chance(spot) > most_risk) return;
    int free = 0;
    knowledge.for_each(spot, knowledge.unknown_around(spot), [&](Spot other) { free += in_interior(other) ? 1 : 0; });
    (in_interior(spot) ? interior_ : candidates_).push_back({counter.chance(spot), free, spot});
  });
  const auto keep_best = [](std::vector<Contender>& list, std::ptrdiff_t most) {
    const auto end = list.begin() + std::min(most, std::ssize(list));
    std::partial_sort(list.begin(), end, list.end());
    list.erase(end, list.end());
  };
  keep_best(interior_, most_interior_candidates);
  keep_best(candidates_, most_frontier_candidates);
  candidates_.insert(candidates_.end(), interior_.begin(), interior_.end());
  keep_best(candidates_, std::ssize(candidates_));
}

/// About the chance of surviving this guess and the move after it. Exact only if it is above `to_beat`, and empty if
/// counting passes its budget.
std::optional<double> Guesser::look_ahead(const Knowledge& knowledge, const Counter& counter, Spot spot,
                                          double to_beat) {
  constexpr double negligible = 1e-9;
  double chance_left = 1 - counter.chance(spot);
  double score = 0;
  int numbers = 0;
  for (int mines = 0; mines <= count(knowledge.unknown_around(spot)) && chance_left > negligible; ++mines) {
    if (score + chance_left * (1 + progress_bonus) <= to_beat) return 0;
    const Outcome outcome = next_.suppose(knowledge, spot, mines);
    if (outcome == Outcome::over_budget) return std::nullopt;
    if (outcome == Outcome::impossible) continue;
    const double chance = next_.counter().arrangements() / counter.arrangements();
    score += chance * prospects();
    chance_left -= chance;
    ++numbers;
  }
  // A cell that can show only one number tells nothing.
  return numbers > 1 ? score : 0;
}

/// How good the counted position `next_` is: above 1 with a safe cell, else about the safety of the best guess.
double Guesser::prospects() {
  const auto [least, second] = next_.least_risks();
  if (least == 0) return 1 + progress_bonus;
  return 1 - least - (second - least) * second_choice_weight;
}

}  // namespace uncover::solver
