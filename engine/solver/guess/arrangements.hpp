// Every arrangement of mines on a few cells, one by one.
#pragma once

#include <optional>
#include <vector>

#include "solver/count/counter.hpp"

namespace uncover::solver {

/// One bit for each of some cells.
using CellSet = std::uint64_t;
inline constexpr int most_listed_cells = 64;
/// What a mine shows, after the numbers 0 to 8.
inline constexpr int mine_face = 9;

constexpr CellSet only(int cell) { return CellSet{1} << cell; }

struct Arrangements {
  std::vector<Spot> spots;      ///< What each bit stands for.
  std::vector<CellSet> around;  ///< Each one's neighbours among them.
  std::vector<CellSet> mines;
};

/// Those of the whole board, unless there are more than `most`. `counter` has weighed `knowledge`.
std::optional<Arrangements> list_arrangements(const Knowledge& knowledge, const Counter& counter, int most);

/// Those of the first pocket that has at most `most`. A pocket is walled off from all other unknown cells and holds a
/// known number of mines, so it is a game of its own.
std::optional<Arrangements> list_a_pocket(const Knowledge& knowledge, const Counter& counter, int most);

}  // namespace uncover::solver
