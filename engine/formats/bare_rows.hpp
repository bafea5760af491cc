// Finds the rows of a bare grid among a text's titles, frames and coordinates.
#pragma once

#include <string>
#include <vector>

#include "formats/grid_title.hpp"

namespace uncover::formats {

/// Between the cells of a row, for any separator but a space.
inline constexpr char32_t cell_separator = ',';

struct BareRow {
  /// In lower case, without quotes, brackets or a frame.
  std::u32string text;
  int line = 0;

  bool is_blank() const { return text.find_first_not_of(U" ,") == std::u32string::npos; }
};

struct BareRows {
  /// With the blank lines between and around them, which may be rows of zeros. None if the text has no grid.
  std::vector<BareRow> rows;
  GridTitle title;
};

Result<BareRows> find_bare_rows(std::string_view text);

}  // namespace uncover::formats
