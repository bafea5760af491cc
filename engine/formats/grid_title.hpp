// What the lines above and below a bare grid say about it.
#pragma once

#include <optional>
#include <string_view>

#include "uncover/layout.hpp"

namespace uncover::formats {

struct GridTitle {
  /// Perhaps with its height first.
  std::optional<Size> size;
  std::optional<int> mines;
  /// Not counting the flags.
  std::optional<int> mines_left;

  /// Takes in a line such as "30x16x99", "16 30 99", "Expert, 99 mines" or "Mines left: 7". One with any other word
  /// might mean anything, and is passed over. Returns whether the line said something.
  bool read(std::string_view line);
  bool names(Size other) const { return size == other || size == Size{other.height, other.width}; }
};

/// The total of the standard level that has this size, either way up.
std::optional<int> standard_mines(Size size);

}  // namespace uncover::formats
