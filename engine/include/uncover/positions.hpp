// Positions in whatever form people pass them on. docs/formats.md lists the forms.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "uncover/game.hpp"

namespace uncover::formats {

/// Where a position's total of mines comes from.
enum class MineTotal : std::uint8_t {
  stated,     ///< The text, or the caller.
  standard,   ///< The standard level of that size.
  estimated,  ///< Nowhere: it is a likely number, to be used only until the player has been asked.
};

/// A character that people use in more than one way, and what it was taken for.
struct Sign {
  std::string text;  ///< A space also stands for a spreadsheet's empty cell.
  Face face = Face::covered;

  friend bool operator==(const Sign&, const Sign&) = default;
};

/// One way to read a text.
struct Reading {
  Position position;
  MineTotal total = MineTotal::stated;
  std::vector<Sign> signs = {};

  friend bool operator==(const Reading&, const Reading&) = default;
};

struct FoundPosition {
  /// The likeliest first. There are several only if they all fit the rules of the game.
  std::vector<Reading> readings;
  /// The text is also a grid that shows all its mines, which is how `read` takes it.
  bool also_layout = false;
  /// As in Contents.
  std::optional<std::string> warning = std::nullopt;
};

/// Reads a bare grid, or any format that holds a position. Of a replay it gives the last position, before the move that
/// lost it. `mines` is the total for a text that states none. Whether the numbers can all be true is for the solver.
Result<FoundPosition> find_position(std::string_view bytes, std::optional<int> mines = {});

/// Sets the total of a position that came without one, and says where it is from.
MineTotal assume_mines(Position& position);

}  // namespace uncover::formats
