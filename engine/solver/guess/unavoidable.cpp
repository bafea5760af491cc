#include "solver/guess/unavoidable.hpp"

#include <algorithm>

namespace uncover::solver {

bool holds(std::span<const Link> chain, Spot spot) {
  return std::ranges::find(chain, spot, &Link::spot) != chain.end();
}

bool extend_chain(const Knowledge& knowledge, std::vector<Link>& chain) {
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
  return balance == 0;
}

bool find_witnesses(const Knowledge& knowledge, std::span<const Link> chain, std::size_t most,
                    std::vector<Spot>& witnesses) {
  witnesses.clear();
  bool hidden = true;
  for (const Link beside : chain) {
    knowledge.for_each_neighbour(beside.spot, [&](Spot witness) {
      const State state = knowledge.state(witness);
      if (!hidden || state == State::outside || state == State::mine || holds(chain, witness)) return;
      int difference = 0;
      for (const Link link : chain) difference += knowledge.adjacent(witness, link.spot) ? link.sign : 0;
      if (difference == 0 || std::ranges::find(witnesses, witness) != witnesses.end()) return;
      hidden = state == State::unknown && witnesses.size() < most;
      if (hidden) witnesses.push_back(witness);
    });
  }
  return hidden;
}

std::vector<Spot> coin_flip_chain(const Knowledge& knowledge, Spot spot) {
  std::vector<Link> chain{{spot, 1}};
  std::vector<Spot> spots;
  if (!extend_chain(knowledge, chain) || !find_witnesses(knowledge, chain, 0, spots)) return {};
  for (const Link link : chain) spots.push_back(link.spot);
  return spots;
}

std::optional<Spot> find_coin_flip(const Knowledge& knowledge, const Counter& counter) {
  for (const Spot spot : counter.frontier().cells()) {
    if (knowledge.state(spot) != State::unknown) continue;
    if (is_even(counter.chance(spot)) && is_coin_flip(knowledge, spot)) return spot;
  }
  return std::nullopt;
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
