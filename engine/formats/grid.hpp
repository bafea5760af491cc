// Boards written as rows of one letter a cell: text grids, `.mine`, and the board of a RAWVF replay.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "formats/scanning.hpp"

namespace uncover::formats {

/// The letters that a format has for its cells, in lower case. Either case is read.
struct Alphabet {
  std::string_view safe;
  std::string_view mines;
  /// Ends the sentence "... is not a cell: use ".
  std::string_view advice;
  /// Whether -1 is a mine too, where it stands apart from the other cells.
  bool minus_one = false;
};

/// Gathers rows, and grows only as they arrive, whatever a header claims.
class Grid {
 public:
  /// Without a width, the first row sets it.
  explicit Grid(const Alphabet& alphabet, int width = 0);

  /// Cells may stand side by side, or apart as a spreadsheet saves them.
  Result<void> add_row(Line line);
  /// Adds the next `count` lines.
  Result<void> add_rows(Lines& lines, int count);

  /// How many characters of a line are cells, and how many are neither cells nor what stands between cells.
  struct Census {
    int cells = 0;
    int strangers = 0;
    int cells_before_strangers = 0;
    int mines = 0;
  };
  Census census(std::string_view line) const;

  Size size() const { return size_; }
  /// In row-major order and lower case.
  std::string_view letters() const { return letters_; }
  /// There must be a row.
  Layout layout() const;
  /// The first cell whose digit is at least `least` and is not its number in `layout`.
  std::optional<Cell> wrong_number(const Layout& layout, char least) const;

 private:
  enum class Kind : std::uint8_t { other, safe, mine };

  bool is_cell(char letter) const { return kinds_[static_cast<unsigned char>(letter)] != Kind::other; }
  bool take_minus_one(std::string_view line, std::string_view& rest) const;
  Result<void> add_cells(Line line);

  std::array<Kind, 256> kinds_{};
  Alphabet alphabet_;
  Size size_;
  int empty_columns_before_ = 0;
  std::string letters_;
};

/// Appends a line for each row of a board, with `letter(index)` for each cell.
template <typename Letter>
void append_rows(std::string& text, Size size, Letter letter) {
  const std::size_t from = text.size();
  text.resize(from + static_cast<std::size_t>(size.cells() + size.height), '\n');
  char* out = text.data() + from;
  for (int row = 0; row < size.height; ++row, out += size.width + 1) {
    for (int column = 0; column < size.width; ++column) out[column] = letter(size.index({row, column}));
  }
}

}  // namespace uncover::formats
