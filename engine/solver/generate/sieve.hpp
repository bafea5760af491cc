#pragma once

#include <optional>

#include "solver/play/player.hpp"

namespace uncover::solver {

/// The layout that `generate` gives for the seed with an opening at `start`, if deduction alone clears it. That is what
/// `Player::grade` would say, but most layouts fail, and this finds out several times sooner.
std::optional<Layout> draw_solvable(BoardSpec spec, Cell start, std::uint64_t seed, Player& player);

}  // namespace uncover::solver
