#include <algorithm>

#include "solver/count/analysis.hpp"
#include "solver/explain/candidates.hpp"
#include "solver/guess/unavoidable.hpp"
#include "solver/guess_wording.hpp"

namespace uncover {
namespace solver {
namespace {

constexpr std::int64_t dead_cell_budget = 10'000'000;
constexpr int other_candidates = 9;

/// Whether the interior always holds a mine and a safe cell besides any one cell. A cell that touches part of it can
/// then show two numbers, which spares counting for most of a large board.
bool interior_is_mixed(const Knowledge& knowledge, const Counter& counter, int interior) {
  const auto [least, most] = counter.frontier_mines();
  return knowledge.mines_left() - most >= 1 && knowledge.mines_left() - least <= interior - 2;
}

bool shows_one_number(const Knowledge& knowledge, const Counter& counter, Spot spot, Supposition& next) {
  constexpr double plainly_not_all = 0.999;
  int numbers = 0;
  for (int mines = 0; mines <= count(knowledge.unknown_around(spot)); ++mines) {
    const Outcome outcome = next.suppose(knowledge, spot, mines);
    if (outcome == Outcome::impossible) continue;
    if (outcome == Outcome::over_budget || ++numbers > 1) return false;
    const double safety = 1 - counter.chance(spot);
    if (next.counter().arrangements() / counter.arrangements() < (safety - 1e-9) * plainly_not_all) return false;
  }
  return true;
}

std::vector<Cell> dead_cells(const Knowledge& knowledge, const Counter& counter) {
  const Frontier& frontier = counter.frontier();
  const auto in_interior = [&](Spot spot) { return frontier.box_of(spot) == Frontier::no_box; };
  int interior = 0;
  knowledge.for_each_spot(
      [&](Spot spot) { interior += knowledge.state(spot) == State::unknown && in_interior(spot) ? 1 : 0; });
  const bool mixed = interior_is_mixed(knowledge, counter, interior);

  std::vector<Cell> dead;
  Supposition next;
  knowledge.for_each_spot([&](Spot spot) {
    if (knowledge.state(spot) != State::unknown) return;
    const Around unknown = knowledge.unknown_around(spot);
    int touched = 0;
    knowledge.for_each(spot, unknown, [&](Spot other) { touched += in_interior(other) ? 1 : 0; });
    if (mixed && touched > 0 && touched < interior - 1) return;
    if (unknown == 0 || (next.work() < dead_cell_budget && shows_one_number(knowledge, counter, spot, next))) {
      dead.push_back(knowledge.cell(spot));
    }
  });
  return dead;
}

std::vector<std::vector<Cell>> coin_flips(const Knowledge& knowledge, const Counter& counter) {
  std::vector<std::vector<Cell>> chains;
  std::vector<bool> listed(static_cast<std::size_t>(knowledge.spots()));
  knowledge.for_each_spot([&](Spot spot) {
    if (listed[spot] || knowledge.state(spot) != State::unknown || !is_even(counter.chance(spot))) return;
    std::vector<Spot> chain = coin_flip_chain(knowledge, spot);
    if (chain.empty()) return;
    std::ranges::sort(chain);
    chains.emplace_back();
    for (const Spot link : chain) {
      listed[link] = true;
      chains.back().push_back(knowledge.cell(link));
    }
  });
  return chains;
}

}  // namespace
}  // namespace solver

Result<GuessExplanation> explain_guess(const Position& position, GuessOptions options) {
  using namespace solver;
  const auto settled = Settled::of(position, {options.trust_flags});
  if (!settled) return std::unexpected(settled.error());
  const auto& [knowledge, counter, exact] = *settled;
  if (!exact) return GuessExplanation{.exact = false};

  GuessExplanation explanation{.dead = dead_cells(knowledge, counter), .coin_flips = coin_flips(knowledge, counter)};
  if (knowledge.safe_cells() > 0 || knowledge.unknown_cells() == 0) return explanation;
  Ranking ranking = rank_guesses(knowledge, counter, options.effort, other_candidates);
  explanation.candidates = std::move(ranking.candidates);
  explanation.comparison = ranking.comparison;
  explanation.text = comparison_text(ranking.comparison, Catalogue());
  return explanation;
}

Result<CellOutlook> cell_outlook(const Position& position, Cell cell, GuessOptions options) {
  using namespace solver;
  const auto settled = Settled::of(position, {options.trust_flags});
  if (!settled) return std::unexpected(settled.error());
  if (auto checked = check(position.spec.size, cell); !checked) return std::unexpected(checked.error());
  const auto& [knowledge, counter, exact] = *settled;
  const Spot spot = knowledge.spot(cell);
  if (knowledge.state(spot) == State::open) return fail("Only a covered cell has an outlook, and this one is open.");
  if (!exact) return CellOutlook{.exact = false};

  Supposition next;
  CellOutlook outlook = look_past(knowledge, counter, spot, next);
  if (knowledge.state(spot) == State::mine) {
    outlook.candidate.win = 0;
  } else if (outlook.exact && knowledge.safe_cells() == 0) {
    std::optional<EndgameSearch> search = perfect_play(knowledge, counter, options.effort);
    outlook.candidate.win = chance_to_win(search, spot);
  }
  return outlook;
}

}  // namespace uncover
