// From a moment of a game to a puzzle.
#include <algorithm>
#include <set>

#include "solver/count/analysis.hpp"
#include "solver/prove/proof.hpp"
#include "uncover/teaching.hpp"

namespace uncover {

Result<Puzzle> puzzle_at(Position position, std::optional<Cell> cell) {
  using namespace solver;
  const auto given = Knowledge::of(position, {});
  if (!given) return std::unexpected(given.error());
  const Size size = position.spec.size;
  if (auto checked = check(size, cell.value_or(Cell{})); !checked) return std::unexpected(checked.error());
  Knowledge settled = *given;
  Counter counter;
  if (const auto exact = settle(settled, counter); !exact) return std::unexpected(exact.error());

  Puzzle puzzle;
  std::vector<Spot> targets;
  settled.for_each_spot([&](Spot spot) {
    Face& face = position.faces[size.index(settled.cell(spot))];
    if (face == Face::flag && (settled.state(spot) != State::mine || settled.cell(spot) == cell)) face = Face::covered;
    if (settled.state(spot) != State::safe) return;
    targets.push_back(spot);
    puzzle.safe.push_back(settled.cell(spot));
  });
  if (cell && settled.state(settled.spot(*cell)) == State::mine) {
    targets = {settled.spot(*cell)};
    puzzle.safe.clear();
    puzzle.mines = {*cell};
  }
  if (!targets.empty()) puzzle.proof = prove(position, *given, targets);
  if (puzzle.proof.empty()) return fail("Nothing in this position can be proved, so it makes no puzzle.");

  if (!puzzle.mines.empty()) {
    // Whoever sees the last step may act on any part of it.
    const Step& last = puzzle.proof.back();
    puzzle.safe = last.safe;
    puzzle.mines = last.mines;
    std::erase_if(puzzle.mines, [&](Cell mine) { return position.faces[size.index(mine)] == Face::flag; });
  }
  puzzle.pattern = key_step(puzzle.proof)->pattern;
  std::set<Cell> beside;
  for (const Cell number : key_step(puzzle.proof)->shape) {
    size.for_each_neighbour(number, [&](Cell other) {
      if (settled.state(settled.spot(other)) == State::mine && position.faces[size.index(other)] != Face::flag)
        beside.insert(other);
    });
  }
  puzzle.pattern_mines.assign(beside.begin(), beside.end());
  puzzle.position = std::move(position);
  return puzzle;
}

Result<Moment> moment_before(const Layout& layout, std::span<const Event> log, int event) {
  if (event < 0 || event >= std::ssize(log) || !is_move(log[event].action)) return fail("The game has no such move.");
  const auto game = Game::on(std::make_shared<const Layout>(layout), log.first(static_cast<std::size_t>(event)));
  if (!game) return std::unexpected(game.error());
  if (auto checked = check(layout.size(), log[event].cell); !checked) return std::unexpected(checked.error());
  Moment moment{game->position(), log[event].cell};
  if (log[event].action != Action::chord) return moment;

  const auto analysis = analyze(moment.position);
  if (!analysis) return std::unexpected(analysis.error());
  double most_risk = -1;
  layout.size().for_each_neighbour(log[event].cell, [&](Cell cell) {
    const double risk = analysis->exact ? analysis->probabilities[layout.size().index(cell)]
                                        : static_cast<double>(std::ranges::binary_search(analysis->mines, cell));
    if (game->face(cell) != Face::covered || risk <= most_risk) return;
    most_risk = risk;
    moment.cell = cell;
  });
  return moment;
}

Moment transformed(const Moment& moment, int symmetry) {
  const Size size = moment.position.spec.size;
  const bool exchanged = (symmetry & 4) != 0;
  const auto moved = [&](Cell cell) {
    if ((symmetry & 1) != 0) cell.column = size.width - 1 - cell.column;
    if ((symmetry & 2) != 0) cell.row = size.height - 1 - cell.row;
    return exchanged ? Cell{cell.column, cell.row} : cell;
  };
  Moment result{moment.position, moved(moment.cell)};
  if (exchanged) result.position.spec.size = {size.height, size.width};
  for (int index = 0; index < size.cells(); ++index) {
    result.position.faces[result.position.spec.size.index(moved(size.cell(index)))] = moment.position.faces[index];
  }
  return result;
}

}  // namespace uncover
