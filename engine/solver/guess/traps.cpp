#include "solver/guess/traps.hpp"

#include <algorithm>

#include "support/random.hpp"

namespace uncover::solver {
namespace {

constexpr std::int64_t trap_budget = 1'000'000;
constexpr std::size_t most_witnesses = 4;
/// Of a trap's first arrangement, were its cells independent.
constexpr double least_chance_worth_counting = 0.003;

/// A cell of a pair or a block, with the neighbours that touch no other cell of it.
struct Part {
  Link link;
  Around far_side = 0;
};

/// Saves following a chain and finding its witnesses, for most of a board.
bool plainly_unlikely(const Knowledge& knowledge, const Counter& counter, std::initializer_list<Part> parts) {
  double estimate = 1;
  for (const auto [link, far_side] : parts) {
    if (counter.frontier().box_of(link.spot) != Frontier::no_box) return false;
    if (link.sign > 0) estimate *= counter.interior_chance();
    knowledge.for_each(link.spot, knowledge.unknown_around(link.spot) & far_side,
                       [&](Spot witness) { estimate *= counter.chance(witness); });
  }
  return estimate < least_chance_worth_counting;
}

}  // namespace

std::optional<Spot> Traps::weigh(const Knowledge& knowledge, const Counter& counter, std::span<const Spot> unknown) {
  excuses_.resize(static_cast<std::size_t>(knowledge.spots()));
  for (const Spot spot : unknown) excuses_[spot] = {};
  weighed_.clear();
  const std::int64_t work_limit = sprung_.work() + trap_budget;
  std::optional<Spot> free_guess;
  const auto consider = [&](std::initializer_list<Part> parts) {
    // In the open, a pair has too many witnesses, and a block is too unlikely.
    const auto in_the_open = [&](Part part) { return count(knowledge.unknown_around(part.link.spot)) == 8; };
    if (in_the_open(*parts.begin()) && in_the_open(*std::rbegin(parts))) return;
    const auto known = [&](Part part) { return knowledge.state(part.link.spot) != State::unknown; };
    if (free_guess || std::ranges::any_of(parts, known) || plainly_unlikely(knowledge, counter, parts)) return;
    chain_.resize(parts.size());
    std::ranges::transform(parts, chain_.begin(), &Part::link);
    free_guess = weigh_chain(knowledge, counter, unknown);
  };
  for (const Spot spot : unknown) {
    if (free_guess || sprung_.work() > work_limit) break;
    const Spot below = spot + knowledge.stride();
    consider({{{spot, 1}, left_side}, {{spot + 1, -1}, right_side}});
    consider({{{spot, 1}, top_side}, {{below, -1}, bottom_side}});
    consider({{{spot, 1}, top_side & left_side},
              {{spot + 1, -1}, top_side & right_side},
              {{below, -1}, bottom_side & left_side},
              {{below + 1, 1}, bottom_side & right_side}});
  }
  return free_guess;
}

std::optional<Spot> Traps::weigh_chain(const Knowledge& knowledge, const Counter& counter,
                                       std::span<const Spot> unknown) {
  double estimate = 1;
  for (const Link link : chain_) estimate *= link.sign > 0 ? counter.chance(link.spot) : 1;
  if (!extend_chain(knowledge, chain_) || !find_witnesses(knowledge, chain_, most_witnesses, witnesses_)) return {};
  for (const Spot witness : witnesses_) estimate *= counter.chance(witness);
  if (estimate < least_chance_worth_counting) return {};

  std::uint64_t key = 0;
  facts_.clear();
  for (const Link link : chain_) {
    key += mix(static_cast<std::uint64_t>(link.spot));
    facts_.push_back({link.spot, link.sign > 0});
  }
  if (std::ranges::find(weighed_, key) != weighed_.end()) return {};
  weighed_.push_back(key);
  for (const Spot witness : witnesses_) facts_.push_back({witness, true});
  if (sprung_.suppose(knowledge, facts_) != Outcome::counted) return {};

  const double chance = sprung_.counter().arrangements() / counter.arrangements();
  for (const Link link : chain_) {
    if (chance > counter.chance(link.spot) * (1 - 1e-9)) return link.spot;
    excuses_[link.spot].inside += chance;
    excuses_[link.spot].beside -= chance * sprung_.risk(link.spot);
  }
  for (const Spot spot : unknown) excuses_[spot].beside += chance * sprung_.risk(spot);
  return {};
}

}  // namespace uncover::solver
