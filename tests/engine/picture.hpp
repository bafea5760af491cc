// Boards as pictures, so that tests show what they are about.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "uncover/game.hpp"

namespace uncover::testing {

using Picture = std::vector<std::string>;

/// `*` is a mine, `S` the start, and anything else a safe cell.
inline std::shared_ptr<const Layout> layout_of(const Picture& rows) {
  const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  std::vector<Cell> mines;
  std::optional<Cell> start;
  for (int index = 0; index < size.cells(); ++index) {
    const Cell cell = size.cell(index);
    if (rows[cell.row][cell.column] == '*') mines.push_back(cell);
    if (rows[cell.row][cell.column] == 'S') start = cell;
  }
  return std::make_shared<const Layout>(Layout::from_mines(size, mines, start).value());
}

/// Digits, `.` covered, `F` flag, `*` mine, `X` exploded, `!` wrong flag.
inline Picture picture_of(const Game& game) {
  const Size size = game.spec().size;
  Picture rows(size.height);
  for (int index = 0; index < size.cells(); ++index) {
    rows[size.cell(index).row] += std::string_view("012345678.F*X!")[std::to_underlying(game.face(size.cell(index)))];
  }
  return rows;
}

}  // namespace uncover::testing
