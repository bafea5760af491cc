#include "solver/guess/traits.hpp"

#include <algorithm>
#include <cmath>

namespace uncover::solver {
namespace {

/// A cell's unknown neighbours, taken as if they were independent.
struct Surroundings {
  int cells = 0;
  int interior = 0;
  double all_safe = 1;
  double all_mines = 1;
  double mines = 0;
  double variance = 0;

  Surroundings(const Knowledge& knowledge, const Counter& counter, Spot centre) {
    knowledge.for_each(centre, knowledge.unknown_around(centre), [&](Spot spot) {
      const double risk = counter.chance(spot);
      ++cells;
      interior += counter.frontier().box_of(spot) == Frontier::no_box ? 1 : 0;
      all_safe *= 1 - risk;
      all_mines *= risk;
      mines += risk;
      variance += risk * (1 - risk);
    });
  }

  /// Whether `extra` and their mines add up to a whole number, as they must if the total never varies.
  bool look_fixed(double extra = 0) const {
    constexpr double rounding = 1e-9;
    const double total = mines + extra + rounding;
    return total - static_cast<int>(total) < 2 * rounding;
  }
  bool look_dead(double own_risk) const { return look_fixed() || look_fixed(own_risk); }
};

double portion(int count, int most) { return static_cast<double>(std::min(count, most)) / most; }
double one_if(bool condition) { return condition ? 1 : 0; }

}  // namespace

double rough_log2(double value) {
  int exponent = 0;
  const double above_one = 2 * std::frexp(value, &exponent) - 1;
  return exponent - 1 + above_one * (4 - above_one) / 3;
}

void Appraiser::begin(const Knowledge& knowledge, const Counter& counter, const Traps& traps) {
  knowledge_ = &knowledge;
  counter_ = &counter;
  traps_ = &traps;
  near_frontier_.assign(static_cast<std::size_t>(knowledge.spots()), 0);
  for (const Spot spot : counter.frontier().cells()) {
    near_frontier_[spot] = 1;
    knowledge.for_each_neighbour(spot, [&](Spot other) { near_frontier_[other] = 1; });
  }
  safe_.clear();
  now_ = survey(knowledge, counter, regions_);
}

bool Appraiser::is_remote(Spot spot) const {
  return near_frontier_[spot] == 0 && knowledge_->need(spot) == 0 && traps_->excuse(spot).inside == 0;
}

Traits Appraiser::glance(Spot spot) const {
  using namespace trait;
  const Knowledge& knowledge = *knowledge_;
  const Frontier& frontier = counter_->frontier();
  const double risk = counter_->chance(spot);
  const Surroundings around(knowledge, *counter_, spot);
  Traits traits{};
  traits[safe] = 1;
  traits[excess_risk] = risk - now_[next_risk];
  traits[least_risk] = now_[next_risk];
  traits[few_neighbours] = one_if(around.cells < 3);
  traits[three_neighbours] = one_if(around.cells == 3);
  traits[many_neighbours] = one_if(around.cells > 5);
  traits[interior_neighbours] = portion(around.interior, 8);
  traits[shows_least] = around.all_safe;
  traits[shows_most] = around.all_mines;
  traits[spread] = around.variance;
  traits[looks_dead] = one_if(around.look_dead(risk));

  int outside = 0;
  knowledge.for_each_neighbour(spot, [&](Spot other) { outside += knowledge.state(other) == State::outside ? 1 : 0; });
  traits[in_corner] = one_if(outside > 3);
  traits[on_edge] = one_if(outside == 3);
  if (const int box = frontier.box_of(spot); box == Frontier::no_box) {
    traits[in_interior] = 1;
  } else {
    const RegionState& region = regions_[frontier.boxes()[box].region];
    traits[clues] = portion(frontier.boxes()[box].clues.size(), 3);
    traits[in_closed_region] = one_if(!region.open);
    traits[in_fixed_region] = one_if(region.fixed);
  }

  // A number that this cell's own would overlap makes a pair with it, which may prove the cells that they do not share.
  if (around.interior < around.cells) {
    knowledge.for_each_clue_sharing(spot, [&](Spot clue) {
      double shared_safe = 1;
      double unshared_safe = 1;
      int unshared = 0;
      knowledge.for_each(clue, knowledge.unknown_around(clue), [&](Spot other) {
        if (other == spot) return;
        const bool shared = knowledge.adjacent(other, spot);
        (shared ? shared_safe : unshared_safe) *= 1 - counter_->chance(other);
        unshared += shared ? 0 : 1;
      });
      const double rest_safe = shared_safe > 0 ? around.all_safe / shared_safe : 0;
      if (rest_safe > 1 - 1e-9) return;
      double& cover = traits[unshared == 0 ? covers_clue : nearly_covers_clue];
      cover = std::max(cover, unshared == 0 ? rest_safe : rest_safe * (1 - unshared_safe));
    });
  }
  knowledge.for_each_neighbour(spot, [&](Spot clue) {
    if (!knowledge.is_clue(clue) || solver::count(knowledge.unknown_around(clue)) != knowledge.need(clue) + 1) return;
    traits[knowledge.need(clue) == 1 ? frees_a_cell : fills_a_clue] = 1;
  });

  for (double& value : std::span(traits).first(at_a_glance)) value *= 1 - risk;
  traits[excused_inside] = traps_->excuse(spot).inside;
  traits[excused_beside] = traps_->excuse(spot).beside;
  return traits;
}

/// The traits of a position that has learned all that is certain, and whose safe cells are `safe_`.
Traits Appraiser::survey(const Knowledge& knowledge, const Counter& counter, std::vector<RegionState>& states) const {
  using namespace trait;
  const Frontier& frontier = counter.frontier();
  const auto state_of = [&](Spot spot) -> RegionState& {
    return states[frontier.boxes()[frontier.box_of(spot)].region];
  };
  states.assign(static_cast<std::size_t>(frontier.regions()), {});
  Traits traits{};

  int leads = 0;
  int reached = 0;
  traits[stalls] = 1;
  for (const Spot spot : safe_) {
    const Surroundings around(knowledge, counter, spot);
    if (around.look_fixed()) continue;
    ++leads;
    reached += around.interior;
    traits[stalls] *= std::max(0.0, 1 - around.all_safe - around.all_mines);
    knowledge.for_each(spot, knowledge.unknown_around(spot), [&](Spot other) {
      if (frontier.box_of(other) != Frontier::no_box) state_of(other).has_lead = true;
    });
  }

  constexpr double worth_of_a_zero = 0.1;
  constexpr double hopeless = 0.5;
  double least = hopeless;
  double second = hopeless;
  double promise = hopeless;
  const auto note = [&](double risk) {
    second = std::min(second, std::max(least, risk));
    least = std::min(least, risk);
  };
  int on_frontier = 0;
  for (const Spot spot : frontier.cells()) {
    if (knowledge.state(spot) != State::unknown) continue;
    const double risk = counter.chance(spot);
    const Surroundings around(knowledge, counter, spot);
    const bool dead = around.look_dead(risk);
    RegionState& state = state_of(spot);
    state.open |= around.interior > 0;
    state.fixed = counter.has_fixed_count(spot);
    ++on_frontier;
    traits[dead ? dead_doubt : doubt] += risk * (1 - risk);
    traits[even_cells] += one_if(is_even(risk));
    state.least_risk = std::min(state.least_risk, dead ? hopeless : risk);
    if (dead) continue;
    note(risk);
    promise = std::min(promise, risk - worth_of_a_zero * around.all_safe);
  }
  if (knowledge.unknown_cells() > on_frontier) {
    note(counter.interior_chance());
    note(counter.interior_chance());
    promise = std::min(promise, counter.interior_chance() - worth_of_a_zero / 2);
  }
  if (knowledge.unknown_cells() == 0) least = second = promise = traits[stalls] = 0;
  for (const RegionState& state : states) {
    if (state.least_risk == 1 || state.has_lead) continue;
    traits[regions] += 1;
    traits[state.open ? open_regions_risk : state.fixed ? fixed_regions_risk : closed_regions_risk] += state.least_risk;
  }

  const bool stuck = leads == 0 && knowledge.unknown_cells() > 0;
  traits[frontier_cells] = on_frontier;
  traits[no_lead] = one_if(stuck);
  traits[one_lead] = one_if(leads == 1);
  traits[two_leads] = one_if(leads == 2);
  traits[lead_scarcity] = leads > 0 ? 1.0 / leads : 0;
  traits[next_risk] = stuck ? least : 0;
  traits[second_risk] = stuck ? second : 0;
  traits[next_promise] = stuck ? promise : 0;
  traits[next_risk_after_lead] = least * traits[lead_scarcity];
  traits[stalls] = stuck ? 0 : traits[stalls];
  traits[stalled_risk] = traits[stalls] * least;
  traits[leads_to_interior] = one_if(reached > 0);
  traits[interior_reached] = portion(reached, 12);
  return traits;
}

std::optional<Traits> Appraiser::study(Spot spot) {
  using namespace trait;
  constexpr double negligible = 0.002;
  Traits traits = glance(spot);
  const double safety = traits[safe];
  double counted = 0;
  int numbers = 0;
  for (int mines = 0; mines <= solver::count(knowledge_->unknown_around(spot)); ++mines) {
    const Outcome outcome = next_.suppose(*knowledge_, spot, mines);
    if (outcome == Outcome::over_budget) return std::nullopt;
    if (outcome == Outcome::impossible) continue;
    const double chance = next_.counter().arrangements() / counter_->arrangements();
    Knowledge& after = next_.knowledge();
    next_.counter().teach(after);
    safe_.clear();
    while (const auto freed = after.take_safe()) safe_.push_back(*freed);

    Traits then = survey(after, next_.counter(), next_regions_);
    then[cells_freed] = portion(static_cast<int>(safe_.size()), 8);
    then[mines_found] = portion(knowledge_->mines_left() - after.mines_left(), 6);
    then[surprise] = rough_log2(safety / std::max(chance, negligible));
    for (int index = closed_regions_risk; index < trait::count; ++index) then[index] -= now_[index];
    // The last number counted stands for the rare ones above it.
    const bool last = safety - counted - chance < (++numbers > 1 ? negligible : 1e-9);
    const double weight = last ? safety - counted : chance;
    for (int index = at_a_glance; index < trait::count; ++index) traits[index] += weight * then[index];
    counted += chance;
    if (last) break;
  }
  return numbers > 1 ? std::optional(traits) : std::nullopt;
}

}  // namespace uncover::solver
