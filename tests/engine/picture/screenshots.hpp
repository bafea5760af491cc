// Screenshots of a made-up Minesweeper, with cells of any size.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "support/random.hpp"
#include "uncover/picture.hpp"

namespace uncover::testing {

struct Paints {
  std::uint32_t window, line, open, cover, light, shade;
  std::array<std::uint32_t, 8> inks;
};

inline constexpr std::array<std::uint32_t, 8> plain_inks{0x0000FF, 0x008000, 0xFF0000, 0x000080,
                                                         0x800000, 0x008080, 0x000000, 0x808080};
inline constexpr Paints grey_paints{0xC0C0C0, 0x808080, 0xC0C0C0, 0xC0C0C0, 0xFFFFFF, 0x808080, plain_inks};
inline constexpr Paints pale_paints{0xE6E6E6, 0x999999, 0xDADADA, 0xE6E6E6, 0xFFFFFF, 0x999999, plain_inks};

struct Scene {
  int width = 0;
  int height = 0;
  double left = 0;
  double top = 0;
  double cell = 16;
  Paints paints = grey_paints;
};

/// The colour at a point of a cell that is 16 units a side.
inline std::uint32_t paint_in(Face face, double x, double y, const Paints& paints) {
  // Five columns by seven rows: the digits from 1, nothing, a flag, and a mine.
  constexpr std::array<std::string_view, 11> signs{
      "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.", ".###. #...# ....# ..##. .#... #.... #####",
      "####. ....# ....# .###. ....# ....# ####.", "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
      "##### #.... ####. ....# ....# ....# ####.", ".###. #.... #.... ####. #...# #...# .###.",
      "##### ....# ...#. ...#. ..#.. ..#.. ..#..", ".###. #...# #...# .###. #...# #...# .###.",
      "..... ..... ..... ..... ..... ..... .....", ".rr.. rrr.. rrr.. ..#.. ..#.. .###. #####",
      "..#.. .###. ##### ##### ##### .###. ..#.."};
  const bool raised = face == Face::covered || face == Face::flag;
  if (raised && std::min({x, y, 16 - x, 16 - y}) < 2) return x + y < 16 ? paints.light : paints.shade;
  if (!raised && std::min(x, y) < 1) return paints.line;
  // Each dot is drawn twice, which makes the sign bold.
  for (const double bolder : {0.0, 0.7}) {
    const auto column = static_cast<int>(std::floor((x - 4 - bolder) / 1.6));
    const auto row = static_cast<int>(std::floor((y - 3.2 - bolder) / 1.35));
    if (face == Face::zero || column < 0 || column >= 5 || row < 0 || row >= 7) continue;
    const char dot = signs[number_of(face) - 1][row * 6 + column];
    if (dot != '.') return dot == 'r' ? 0xFF0000 : is_number(face) ? paints.inks[number_of(face) - 1] : 0;
  }
  return raised ? paints.cover : paints.open;
}

inline Pixels screenshot_of(const Position& position, const Scene& scene) {
  const auto paint_at = [&](double x, double y) {
    const double column = (x - scene.left) / scene.cell;
    const double row = (y - scene.top) / scene.cell;
    const Cell cell{static_cast<int>(std::floor(row)), static_cast<int>(std::floor(column))};
    if (!position.spec.size.contains(cell)) return scene.paints.window;
    return paint_in(position.faces[position.spec.size.index(cell)], (column - cell.column) * 16, (row - cell.row) * 16,
                    scene.paints);
  };
  Pixels picture{scene.width, scene.height, {}};
  for (int y = 0; y < scene.height; ++y) {
    for (int x = 0; x < scene.width; ++x) {
      const std::array samples{paint_at(x + 0.125, y + 0.375), paint_at(x + 0.375, y + 0.875),
                               paint_at(x + 0.625, y + 0.125), paint_at(x + 0.875, y + 0.625)};
      for (const int shift : {16, 8, 0}) {
        unsigned sum = 0;
        for (const std::uint32_t sample : samples) sum += sample >> shift & 255;
        picture.rgba.push_back(static_cast<std::uint8_t>(sum / 4));
      }
      picture.rgba.push_back(255);
    }
  }
  return picture;
}

/// A game with over half of its safe cells open, and some of its mines flagged.
inline Position half_played(BoardSpec spec, std::uint64_t seed) {
  Game game = Game::deal(spec, FirstClick::opening, seed).value();
  game.play({Action::reveal, spec.size.middle()}).value();
  for (Random random(seed); 5 * game.revealed() < 3 * game.safe_cells();) {
    const Cell cell = spec.size.cell(static_cast<int>(random.below(spec.size.cells())));
    game.play({(*game.layout())[cell].is_mine() ? Action::flag : Action::reveal, cell}).value();
  }
  return game.position();
}

}  // namespace uncover::testing
