// The odds that can be had without playing. Each function gives nothing once the budget stops it, or for a card that
// its method does not suit.
#pragma once

#include <optional>

#include "scratch/odds/subsets.hpp"
#include "scratch/odds/totals.hpp"

namespace uncover::scratch {

/// Every card, weighted by its ways to occur.
std::optional<Totals> count_every_card(const Model& model, const SubsetTable& table, const Decimal& bet, MissRule miss,
                                       Budget& budget);

/// For each number of bonuses: of the `ways_to_fill` the card, times their places, those in which no symbol wins.
std::optional<std::vector<Integer>> count_losses_by_areas(const Model& model, Budget& budget);
std::optional<std::vector<Integer>> count_losses_by_subsets(const Model& model, Budget& budget);

inline std::optional<std::vector<Integer>> count_losing_cards(const Model& model, Budget& budget) {
  auto losses = count_losses_by_areas(model, budget);
  return losses ? losses : count_losses_by_subsets(model, budget);
}

/// The searches for the top prize go one call deeper for each symbol.
inline constexpr int most_claimants = 256;

/// The largest reward that any card pays. It needs no distribution.
std::optional<Amount> top_prize(const Model& model, const SubsetTable& table, const Decimal& bet, MissRule miss,
                                Budget& budget);
std::optional<Amount> top_prize_by_areas(const Model& model, const Decimal& bet, MissRule miss, Budget& budget);

/// A bit for each cell of the area, on a card of up to 64.
inline std::uint64_t cell_bits(const Model& model, const Area& area) {
  std::uint64_t bits = 0;
  for (const Cell cell : area) bits |= std::uint64_t{1} << model.table.size.index(cell);
  return bits;
}

}  // namespace uncover::scratch
