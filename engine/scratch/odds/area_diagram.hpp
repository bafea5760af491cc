// Which rules' areas a symbol fills, decided cell by cell. A state is the areas that it can still fill and the rules
// that it has met. Few of those are alive at once, so a card of 36 cells has some thousands of states, not 2^36.
#pragma once

#include <array>
#include <optional>

#include "scratch/odds/work.hpp"

namespace uncover::scratch {

struct AreaDiagram {
  struct Layer {
    int cell = 0;
    /// For each state, the next one if the symbol lacks the cell, and if it holds it.
    std::vector<std::array<std::uint32_t, 2>> next;
    std::size_t next_states = 0;
  };

  /// One for each cell. The first has one state.
  std::vector<Layer> layers;
  /// For each state after the last layer, by rule, whether one of its areas is filled.
  std::vector<std::vector<bool>> endings;
};

std::optional<AreaDiagram> make_area_diagram(const Model& model, Budget& budget);

/// The ways for one cell to go to the symbol, to another, or under a bonus.
struct CellWays {
  Integer mine;
  Integer others;
  Integer covered;
};

/// The ways to reach an ending, with so many cells held and so many covered.
struct Holding {
  std::size_t ending = 0;
  int held = 0;
  int covered = 0;
  Integer ways;
};

/// All that have any ways. `cells` is by cell. Holding more than `most_held` counts as holding that many.
std::optional<std::vector<Holding>> count_holdings(const AreaDiagram& diagram, const std::vector<CellWays>& cells,
                                                   int most_held, int most_covered, Budget& budget);

}  // namespace uncover::scratch
