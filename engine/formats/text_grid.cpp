#include "formats/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/grid.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr Alphabet alphabet{"012345678.", "*xm", "* for a mine, and . or 0 to 8 for a safe cell"};

bool is_text_row(std::string_view line) {
  static const Grid grid(alphabet);
  return grid.census(line).strangers == 0;
}

/// Whether a line is a row, perhaps with a slip in it or a note after it. To pass over one of those as a title would
/// silently give another board. `width` is that of the first clean row, if there is one.
bool could_be_row(std::string_view line, std::optional<int> width) {
  const auto [cells, strangers, cells_before_strangers] = Grid(alphabet).census(line);
  if (strangers == 0 || cells_before_strangers == width) return true;
  if (!width) return cells >= strangers;
  return cells <= *width && *width <= cells + strangers && (cells >= strangers || line.contains('*'));
}

Result<Line> first_row(std::string_view text) {
  std::optional<int> width;
  if (const auto clean_row = Lines(text).seek(is_text_row)) width = Grid(alphabet).census(clean_row->text).cells;
  Lines lines(text);
  for (int passed = 0; passed <= max_heading_lines; ++passed) {
    const auto line = lines.next();
    if (!line) break;
    if (could_be_row(line->text, width)) return *line;
  }
  const auto line = Lines(text).next();
  if (!line) return fail("There is no board here: the text is empty.");
  return fail_at(line->number, fmt::format("{} does not begin a board in any format that Uncover reads.",
                                           in_quotes(trim(line->text))));
}

struct Board {
  Layout layout;
  /// Every digit is its cell's number, even the zeros, which may stand for any safe cell.
  bool numbered = false;
};

/// The next `rows` lines as a board, or all that are left.
Result<Board> read_board(Lines& lines, int rows = max_cells + 1) {
  Lines again = lines;
  Grid grid(alphabet);
  while (grid.size().height < rows) {
    const auto line = lines.next();
    if (!line) break;
    if (auto added = grid.add_row(*line); !added) return std::unexpected(added.error());
  }
  if (grid.size().height == 0) return fail_at(lines.number(), "The board has no rows.");

  Board board{grid.layout()};
  board.numbered = !grid.wrong_number(board.layout, '0');
  const auto wrong = board.numbered ? std::nullopt : grid.wrong_number(board.layout, '1');
  if (!wrong) return board;
  for (int row = 0; row <= wrong->row; ++row) again.next();
  return fail_at(again.number(), fmt::format("The cell at row {}, column {} says {}, but has {} around it.", wrong->row,
                                             wrong->column, grid.letters()[grid.size().index(*wrong)] - '0',
                                             counted(board.layout[*wrong].neighbours(), "mine")));
}

/// The lengths of the runs of lines that blank lines keep apart.
std::vector<int> paragraphs(Lines lines) {
  std::vector<int> lengths;
  for (int previous = -1; lines.next(); previous = lines.number()) {
    if (lines.number() != previous + 1) lengths.push_back(0);
    ++lengths.back();
  }
  return lengths;
}

Contents contents_of(Board board) { return {.format = Format::text, .layout = std::move(board.layout)}; }

/// Each paragraph as a board, if all are right as they stand and of one size, as `generate` prints them.
std::vector<Contents> read_series(Lines lines) {
  const std::vector<int> heights = paragraphs(lines);
  if (heights.size() < 2) return {};
  std::vector<Contents> boards;
  for (const int height : heights) {
    if (height != heights.front()) return {};
    auto board = read_board(lines, height);
    if (!board || !board->numbered) return {};
    if (!boards.empty() && board->layout.size() != boards.front().layout->size()) return {};
    boards.push_back(contents_of(std::move(*board)));
  }
  return boards;
}

/// Whether `line` gives the size of `layout` and perhaps its mines, as "30x16" and "16 30 40" do.
bool states_size(std::string_view line, const Layout& layout) {
  std::string numbers;
  for (line = unpadded(line); !line.empty(); line = unpadded(line)) {
    const std::string_view digits = take_digits(line);
    if (digits.empty() && !take_letter(line, 'x')) return false;
    if (!digits.empty()) numbers.append(digits).push_back(' ');
  }
  const auto matches = [&](int first, int second) {
    return numbers == fmt::format("{} {} ", first, second) ||
           numbers == fmt::format("{} {} {} ", first, second, layout.mines());
  };
  const Size size = layout.size();
  return matches(size.width, size.height) || matches(size.height, size.width);
}

}  // namespace

Result<std::vector<Contents>> read_text_grids(std::string_view text) {
  const auto first = first_row(text);
  if (!first) return std::unexpected(first.error());
  const Lines rows(text_from(text, first->text), first->number);

  Lines lines = rows;
  auto board = read_board(lines);
  // Blank lines within one board are more usual than a series, so that reading wins whenever its numbers add up.
  if (!board || !board->numbered) {
    if (auto series = read_series(rows); !series.empty()) return series;
  }
  if (!board) {
    lines = rows;
    lines.next();
    auto below = read_board(lines);
    if (!below || !states_size(first->text, below->layout)) return std::unexpected(board.error());
    board = std::move(below);
  }
  std::vector<Contents> boards;
  boards.push_back(contents_of(std::move(*board)));
  return boards;
}

std::string write_text_grid(const Layout& layout) {
  std::string text;
  append_rows(text, layout.size(), [squares = layout.squares().data()](int index) {
    return squares[index].is_mine() ? '*' : static_cast<char>('0' + squares[index].neighbours());
  });
  return text;
}

}  // namespace uncover::formats
