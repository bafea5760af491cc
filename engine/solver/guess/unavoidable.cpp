#include "solver/guess/unavoidable.hpp"

#include <algorithm>

namespace uncover::solver {
namespace {

/// A cell of a chain, with a sign of 1 if it is a mine in the first arrangement and -1 if in the second.
struct Link {
  Spot spot = 0;
  int sign = 0;
};

bool holds(std::span<const Link> chain, Spot spot) {
  return std::ranges::find(chain, spot, &Link::spot) != chain.end();
}

/// Whether any cell outside the chain shows, or could come to show, different numbers for its two arrangements.
bool can_be_told_apart(const Knowledge& knowledge, std::span<const Link> chain) {
  const auto tells = [&](Spot witness) {
    const State state = knowledge.state(witness);
    if (state == State::outside || state == State::mine || holds(chain, witness)) return false;
    int difference = 0;
    for (const Link link : chain) difference += knowledge.adjacent(witness, link.spot) ? link.sign : 0;
    return difference != 0;
  };
  return std::ranges::any_of(chain, [&](Link link) {
    bool told = false;
    knowledge.for_each_neighbour(link.spot, [&](Spot witness) { told = told || tells(witness); });
    return told;
  });
}

}  // namespace

std::vector<Spot> coin_flip_chain(const Knowledge& knowledge, Spot spot) {
  std::vector<Link> chain{{spot, 1}};
  int balance = 0;
  for (std::size_t next = 0; next < chain.size();) {
    const Link link = chain[next++];
    balance += link.sign;
    knowledge.for_each_neighbour(link.spot, [&](Spot clue) {
      const Around unknown = knowledge.unknown_around(clue);
      if (knowledge.state(clue) != State::open || count(unknown) != 2 || knowledge.need(clue) != 1) return;
      knowledge.for_each(clue, unknown, [&](Spot other) {
        if (!holds(chain, other)) chain.push_back({other, -link.sign});
      });
    });
  }
  // Unless both arrangements hold as many mines, the mine count tells them apart.
  if (balance != 0 || can_be_told_apart(knowledge, chain)) return {};
  std::vector<Spot> spots(chain.size());
  std::ranges::transform(chain, spots.begin(), &Link::spot);
  return spots;
}

std::vector<Spot> sealed_region(const Knowledge& knowledge, const Counter& counter, Spot spot) {
  const Frontier& frontier = counter.frontier();
  const auto region_of = [&](Spot cell) {
    return frontier.box_of(cell) == Frontier::no_box ? -1 : frontier.boxes()[frontier.box_of(cell)].region;
  };
  if (region_of(spot) < 0 || !counter.has_fixed_count(spot)) return {};
  std::vector<Spot> region;
  bool sealed = true;
  for (const Spot cell : frontier.cells()) {
    if (region_of(cell) != region_of(spot)) continue;
    region.push_back(cell);
    knowledge.for_each_neighbour(cell, [&](Spot other) {
      const State state = knowledge.state(other);
      sealed &= state != State::safe && (state != State::unknown || region_of(other) == region_of(spot));
    });
  }
  if (!sealed) region.clear();
  return region;
}

}  // namespace uncover::solver
