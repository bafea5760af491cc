// Finds the rows of plain grids among a text's titles and footers. A grid has no header to say where it ends.
#pragma once

#include <optional>
#include <vector>

#include "formats/grid.hpp"

namespace uncover::formats {

inline constexpr Alphabet text_alphabet{"012345678.", "*xm", "* for a mine, and . or 0 to 8 for a safe cell", true};

/// Whether a line is a row, perhaps with a slip in it or a note after it. To pass over one of those as a title would
/// silently give another board. `width` is that of a clean row nearby, if there is one.
bool could_be_row(std::string_view line, std::optional<int> width);

/// Rows with nothing but blank lines between them: one board, or several.
struct GridRun {
  /// Gives the rows, and then `rest`.
  Lines rows;
  Lines rest;
  /// The line above the first row.
  std::string_view title;
  /// The rows in each paragraph. In a text that is double-spaced, only a wider gap begins one.
  std::vector<int> paragraphs;
  int height = 0;
  int width = 0;  ///< Of the last row.
};

/// The first run, if it is near enough to the top to be under a title.
std::optional<GridRun> first_run(std::string_view text);
std::optional<GridRun> run_after(const GridRun& run);

}  // namespace uncover::formats
