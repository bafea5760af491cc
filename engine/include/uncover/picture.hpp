// Positions from screenshots. docs/screenshots.md says which looks are known, and how they are read.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "uncover/positions.hpp"

namespace uncover {

inline constexpr int max_picture_pixels = 40'000'000;

struct Pixels {
  int width = 0;
  int height = 0;
  /// Red, green, blue and alpha, row by row from the top.
  std::vector<std::uint8_t> rgba;

  friend bool operator==(const Pixels&, const Pixels&) = default;
};

/// In pixels, from a picture's top left corner.
struct PictureArea {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend bool operator==(const PictureArea&, const PictureArea&) = default;
};

/// A cell that the picture leaves in doubt, or that the rules of the game had to settle.
struct DoubtfulCell {
  Cell cell;
  /// The likeliest face after the one in the position.
  Face other = Face::covered;

  friend bool operator==(const DoubtfulCell&, const DoubtfulCell&) = default;
};

struct PictureReading {
  Position position;
  formats::MineTotal total = formats::MineTotal::stated;
  /// Where the cells are.
  PictureArea grid;
  /// In row-major order.
  std::vector<DoubtfulCell> doubtful;

  friend bool operator==(const PictureReading&, const PictureReading&) = default;
};

/// Accepts a picture of up to `max_picture_pixels` pixels.
Result<void> check_picture_size(int width, int height);

/// Finds a board of at least 4×4 cells, and reads it. Refuses a picture that has none, or whose cells it cannot tell
/// apart. `mines` is the total, if the caller knows it.
Result<PictureReading> read_picture(const Pixels& picture, std::optional<int> mines = {});

/// A part of a picture, shrunk by a whole factor until neither side is longer than `longest_side`.
Pixels excerpt(const Pixels& picture, PictureArea area, int longest_side);

}  // namespace uncover
