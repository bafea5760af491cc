// The odds that can be had without playing.
#pragma once

#include <optional>

#include "scratch/odds/subsets.hpp"
#include "scratch/odds/totals.hpp"
#include "scratch/odds/work.hpp"

namespace uncover::scratch {

// Each gives nothing once the budget stops it.

/// Every card, weighted by its ways to occur.
std::optional<Totals> count_every_card(const Model& model, const SubsetTable& table, const Decimal& bet, MissRule miss,
                                       Budget& budget);

/// Of the `ways_to_fill` the card, times the places for a bonus, those in which no symbol wins.
std::optional<Integer> count_losing_cards(const Model& model, const SubsetTable& table, Budget& budget);

/// Needs no distribution, and so reaches larger cards than `count_every_card`.
std::optional<ExactReturn> expected_return(const Model& model, const SubsetTable& table, const Decimal& bet,
                                           MissRule miss, Budget& budget);

/// The largest reward that any card pays. It needs no distribution either.
std::optional<Amount> top_prize(const Model& model, const SubsetTable& table, const Decimal& bet, MissRule miss,
                                Budget& budget);

}  // namespace uncover::scratch
