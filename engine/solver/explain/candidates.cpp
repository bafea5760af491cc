#include "solver/explain/candidates.hpp"

#include <algorithm>
#include <tuple>

#include "solver/guess/deep_guesser.hpp"
#include "solver/guess/guesser.hpp"
#include "solver/guess/unavoidable.hpp"

namespace uncover::solver {
namespace {

constexpr std::int64_t ranking_budget = 4'000'000;
// In arrangements.
constexpr int most_for_a_quick_win = 500;
constexpr int most_for_a_deep_win = 20'000;
constexpr std::int64_t quick_win_budget = 3'000'000;
constexpr std::int64_t deep_win_budget = 60'000'000;
/// Chances that differ by less are the same but for rounding.
constexpr double rounding_error = 1e-12;

Reveal reveal_of(const Knowledge& before, Supposition& next) {
  Reveal reveal{.next_risk = next.least_risks()[0]};
  Knowledge& after = next.knowledge();
  next.counter().teach(after);
  reveal.wins = after.cleared();
  after.for_each_spot([&](Spot spot) {
    if (before.state(spot) != State::unknown) return;
    if (after.state(spot) == State::safe) reveal.safe.push_back(after.cell(spot));
    if (after.state(spot) == State::mine) reveal.mines.push_back(after.cell(spot));
  });
  return reveal;
}

GuessReason reason_for(const Candidate& best, const Candidate& safest, bool safest_is_dead) {
  if (best.cell == safest.cell) return GuessReason::safest;
  if (best.win && safest.win && *best.win > *safest.win) return GuessReason::wins_more;
  if (safest_is_dead) return GuessReason::safest_is_dead;
  if (best.next_safety > safest.next_safety + rounding_error) return GuessReason::safer_next;
  if (best.progress > safest.progress + rounding_error) return GuessReason::more_progress;
  return GuessReason::better_later;
}

}  // namespace

CellOutlook look_past(const Knowledge& knowledge, const Counter& counter, Spot spot, Supposition& next) {
  const State state = knowledge.state(spot);
  if (state == State::mine) return {.candidate = {.cell = knowledge.cell(spot), .risk = 1}};
  CellOutlook outlook{.candidate = {knowledge.cell(spot), state == State::safe ? 0 : counter.chance(spot)}};
  Candidate& candidate = outlook.candidate;
  for (int mines = 0; mines <= count(knowledge.unknown_around(spot)); ++mines) {
    const Outcome outcome = next.suppose(knowledge, spot, mines);
    if (outcome == Outcome::over_budget) return {.exact = false};
    if (outcome == Outcome::impossible) continue;
    Reveal& reveal = outlook.reveals.emplace_back(reveal_of(knowledge, next));
    reveal.number = mines - knowledge.need(spot);
    reveal.chance = std::min(next.counter().arrangements() / counter.arrangements(), 1 - candidate.risk);
    candidate.progress += reveal.next_risk == 0 ? reveal.chance : 0;
    candidate.next_safety += reveal.chance * (1 - reveal.next_risk);
  }
  candidate.next_safety = std::min(candidate.next_safety, 1 - candidate.risk);
  candidate.progress = std::min(candidate.progress, candidate.next_safety);
  return outlook;
}

std::optional<EndgameSearch> perfect_play(const Knowledge& knowledge, const Counter& counter, Effort effort) {
  const bool deep = effort == Effort::deep;
  auto arrangements = list_arrangements(knowledge, counter, deep ? most_for_a_deep_win : most_for_a_quick_win);
  if (!arrangements) return std::nullopt;
  return EndgameSearch(std::move(*arrangements), {.budget = deep ? deep_win_budget : quick_win_budget});
}

std::optional<double> chance_to_win(std::optional<EndgameSearch>& search, Spot spot) {
  const std::optional<int> wins = search ? search->wins_after(spot) : std::nullopt;
  if (!wins) return std::nullopt;
  return static_cast<double>(*wins) / search->arrangements();
}

Ranking rank_guesses(const Knowledge& knowledge, const Counter& counter, Effort effort, int others) {
  Guesser guesser;
  Spot best = effort == Effort::deep ? DeepGuesser().choose(knowledge, counter) : guesser.choose(knowledge, counter);
  std::optional<EndgameSearch> search = perfect_play(knowledge, counter, effort);
  if (const auto perfect = search && effort == Effort::deep ? search->best() : std::nullopt) {
    if (search->wins_after(best) != perfect->wins) best = perfect->spot;
  }
  std::vector<Spot> shortlist = guesser.shortlist(knowledge, counter);
  const bool best_is_safest = counter.chance(best) <= counter.chance(shortlist.front()) * (1 + rounding_error);
  const Spot safest = best_is_safest ? best : shortlist.front();
  std::erase_if(shortlist, [&](Spot spot) { return spot == best || spot == safest; });
  if (others == 0) shortlist.clear();
  if (!best_is_safest) shortlist.insert(shortlist.begin(), safest);
  shortlist.insert(shortlist.begin(), best);
  const int named = best_is_safest ? 1 : 2;

  Ranking ranking;
  auto& candidates = ranking.candidates;
  Supposition next;
  bool safest_is_dead = false;
  for (const Spot spot : shortlist) {
    const bool needed = std::ssize(candidates) < named;
    if (!needed && next.work() > ranking_budget) break;
    const CellOutlook outlook = look_past(knowledge, counter, spot, next);
    if (!needed && !outlook.exact) continue;
    candidates.push_back(outlook.exact ? outlook.candidate : Candidate{knowledge.cell(spot), counter.chance(spot)});
    candidates.back().win = chance_to_win(search, spot);
    if (spot == safest) safest_is_dead = outlook.reveals.size() == 1;
  }

  ranking.comparison = {is_coin_flip(knowledge, best)
                            ? GuessReason::coin_flip
                            : reason_for(candidates[0], candidates[named - 1], safest_is_dead),
                        candidates[0], candidates[named - 1]};
  const auto better = [](const Candidate& a, const Candidate& b) {
    return std::tie(a.win, a.next_safety) > std::tie(b.win, b.next_safety);
  };
  std::stable_sort(candidates.begin() + named, candidates.end(), better);
  candidates.resize(std::min(candidates.size(), static_cast<std::size_t>(named + others)));
  std::stable_sort(candidates.begin() + 1, candidates.end(), better);
  return ranking;
}

}  // namespace uncover::solver
