#include <fmt/format.h>

#include <random>
#include <unordered_set>

#include "uncover/game.hpp"
#include "workload.hpp"

namespace uncover::bench {
namespace {

BoardSpec one_in_five(int side) { return {{side, side}, side * side / 5}; }

/// The plain way: an object a cell, a hash set of mines, eight look-ups a cell.
std::uint64_t generate_plainly(BoardSpec spec, std::uint64_t seed) {
  struct PlainCell {
    int row = 0;
    int column = 0;
    bool mine = false;
    int neighbours = 0;
  };
  const Size size = spec.size;
  std::mt19937_64 random(seed);
  std::uniform_int_distribution<int> any_cell(0, size.cells() - 1);
  std::unordered_set<int> mines;
  while (std::ssize(mines) < spec.mines) mines.insert(any_cell(random));

  std::vector<std::vector<PlainCell>> grid(size.height, std::vector<PlainCell>(size.width));
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      PlainCell& cell = grid[row][column];
      cell = {row, column, mines.contains(size.index({row, column}))};
      size.for_each_neighbour({row, column}, [&](Cell other) { cell.neighbours += mines.contains(size.index(other)); });
    }
  }
  return grid[seed % size.height][seed % size.width].neighbours;
}

/// The peak is the whole process's, so the memory is right only when this workload runs alone.
Workload generation(int side) {
  return {fmt::format("generate/{0}x{0}", side), [side, before = peak_memory()]() -> Step {
            return [spec = one_in_five(side), before](std::uint64_t round, Counters& counters) {
              const Layout layout = *generate(spec, {}, FirstClick::safe, round);
              if (round == 0) counters["bytes_a_cell"] = (peak_memory() - before) / spec.size.cells();
              return layout[spec.size.middle()].neighbours();
            };
          }};
}

Workload flood(int side) {
  return {fmt::format("flood/{0}x{0}", side), [side]() -> Step {
            return [size = Size{side, side}](std::uint64_t round, Counters&) {
              Game game = *Game::deal({size, 0}, FirstClick::safe, round);
              return game.play({Action::reveal, size.middle()}) ? game.revealed() : 0;
            };
          }};
}

}  // namespace

std::vector<Workload> mines_workloads() {
  return {
      generation(2000),
      {"generate_baseline/2000x2000",
       []() -> Step {
         return [](std::uint64_t round, Counters&) { return generate_plainly(one_in_five(2000), round); };
       }},
      generation(3162),
      generation(10000),
      flood(3162),
      flood(10000),
  };
}

}  // namespace uncover::bench
