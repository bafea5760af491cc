#include "solver/prove/deduction.hpp"

#include <algorithm>

namespace uncover::solver {
namespace {

void add_facts(Deduction& deduction, const Knowledge& knowledge, Spot centre, Around around, bool mine) {
  knowledge.for_each(centre, around, [&](Spot spot) { deduction.facts.push_back({spot, mine}); });
}

void deduce_from_single(Deduction& deduction, const Knowledge& knowledge) {
  const Spot clue = deduction.uses[0];
  const Around unknown = knowledge.unknown_around(clue);
  const int need = knowledge.need(clue);
  if (need == 0 || need == count(unknown)) add_facts(deduction, knowledge, clue, unknown, need != 0);
}

void deduce_from_pair(Deduction& deduction, const Knowledge& knowledge) {
  std::vector<Pair> pairs;
  knowledge.list_pairs(deduction.uses[0], pairs);
  for (const Pair& pair : pairs) {
    if (pair.light != deduction.uses[1]) continue;
    add_facts(deduction, knowledge, pair.heavy, pair.heavy_only, true);
    add_facts(deduction, knowledge, pair.light, pair.light_only, false);
  }
}

bool count_with(StepKind kind, std::span<const Spot> clues, const Knowledge& knowledge, Counter& counter) {
  const Outcome surveyed = counter.survey(knowledge, clues);
  if (kind == StepKind::mine_count && surveyed == Outcome::counted) counter.weigh(knowledge);
  return surveyed == Outcome::counted;
}

}  // namespace

Deduction deduce(StepKind kind, std::vector<Spot> uses, const Knowledge& knowledge, Counter& counter) {
  Deduction deduction{kind, std::move(uses)};
  if (kind == StepKind::one_number) {
    deduce_from_single(deduction, knowledge);
  } else if (kind == StepKind::two_numbers) {
    deduce_from_pair(deduction, knowledge);
  } else if (count_with(kind, deduction.uses, knowledge, counter)) {
    const auto facts = counter.facts(knowledge);
    deduction.facts.assign(facts.begin(), facts.end());
  }
  return deduction;
}

std::vector<Spot> premises(const Deduction& deduction, const Knowledge& knowledge) {
  std::vector<Spot> spots;
  const auto add_around = [&](Spot clue, State state, std::optional<Spot> unless_touching = {}) {
    knowledge.for_each_neighbour(clue, [&](Spot spot) {
      if (knowledge.state(spot) != state || (unless_touching && knowledge.adjacent(spot, *unless_touching))) return;
      spots.push_back(spot);
    });
  };
  const auto& uses = deduction.uses;
  switch (deduction.kind) {
    case StepKind::one_number: add_around(uses[0], deduction.facts[0].mine ? State::safe : State::mine); break;
    case StepKind::two_numbers:
      add_around(uses[0], State::safe, uses[1]);
      add_around(uses[1], State::mine, uses[0]);
      break;
    case StepKind::several_numbers:
      for (const Spot clue : uses) {
        add_around(clue, State::safe);
        add_around(clue, State::mine);
      }
      break;
    case StepKind::mine_count:
      knowledge.for_each_spot([&](Spot spot) {
        if (knowledge.state(spot) == State::safe || knowledge.state(spot) == State::mine) spots.push_back(spot);
      });
  }
  return spots;
}

Deduction deduce_from_fewest(StepKind kind, Spot spot, std::span<const Spot> clues, const Knowledge& knowledge,
                             Counter& counter, std::int64_t work_limit) {
  const auto proves = [&](std::span<const Spot> some) {
    return count_with(kind, some, knowledge, counter) && counter.is_certain(spot);
  };
  std::size_t enough = 0;
  while (!proves(clues.first(enough))) {
    if (enough == clues.size()) return {};
    enough = std::min(clues.size(), enough + enough / 2 + 1);
  }

  // Leaving out runs of halving length sheds many needless clues in few tries.
  std::vector<Spot> kept(clues.begin(), clues.begin() + static_cast<std::ptrdiff_t>(enough));
  std::vector<Spot> fewer;
  for (auto run = std::max<std::ptrdiff_t>(std::ssize(kept) / 4, 1); run > 0; run /= 2) {
    for (auto end = std::ssize(kept); end >= run && counter.work() < work_limit; end -= run) {
      fewer = kept;
      fewer.erase(fewer.begin() + end - run, fewer.begin() + end);
      if (proves(fewer)) kept.swap(fewer);
    }
  }
  return deduce(kind, std::move(kept), knowledge, counter);
}

}  // namespace uncover::solver
