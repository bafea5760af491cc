#include "app/game/aids.hpp"

#include <algorithm>
#include <set>

namespace uncover::app {
namespace {

int neighbours_showing(const Game& game, Cell cell, Face face) {
  int count = 0;
  game.spec().size.for_each_neighbour(cell, [&](Cell other) { count += game.face(other) == face ? 1 : 0; });
  return count;
}

bool is_clue(Face face) { return is_number(face) && face != Face::zero; }

}  // namespace

std::optional<Cue> cue_for(const Game& game, Move move, int opened) {
  constexpr int most_neighbours = 8;
  if (game.status() != Status::in_progress) return game.status() == Status::won ? Cue::win : Cue::loss;
  if (move.action == Action::flag) {
    const Face face = game.face(move.cell);
    if (is_number(face)) return std::nullopt;
    return face == Face::flag ? Cue::flag : Cue::unflag;
  }
  if (opened == 0) return std::nullopt;
  if (move.action == Action::chord && opened <= most_neighbours) return Cue::chord;
  return opened == 1 ? Cue::open : Cue::flood;
}

bool is_done(const Game& game, Cell cell) {
  const Face face = game.face(cell);
  return is_clue(face) && neighbours_showing(game, cell, Face::covered) == 0 &&
         neighbours_showing(game, cell, Face::flag) == number_of(face);
}

std::vector<Cell> obvious_mines(const Game& game, Cell moved, int opened) {
  // A flood may open millions of cells, and looking at them all would hold up the next move.
  constexpr int furthest = 100;
  // The opened cells are joined to the move, and a number beside one of them has changed too.
  const int reach = std::min(opened + 1, furthest);
  const Size size = game.spec().size;
  const Cell first{std::max(moved.row - reach, 0), std::max(moved.column - reach, 0)};
  const Size extent{std::min(moved.column + reach + 1, size.width) - first.column,
                    std::min(moved.row + reach + 1, size.height) - first.row};
  std::set<Cell> mines;
  CellRange{first, extent}.for_each([&](Cell cell) {
    const Face face = game.face(cell);
    if (!is_clue(face) ||
        neighbours_showing(game, cell, Face::covered) + neighbours_showing(game, cell, Face::flag) != number_of(face))
      return;
    size.for_each_neighbour(cell, [&](Cell other) {
      if (game.face(other) == Face::covered) mines.insert(other);
    });
  });
  return {mines.begin(), mines.end()};
}

}  // namespace uncover::app
