#include "formats/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/grid_runs.hpp"
#include "formats/mine.hpp"
#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr Alphabet zero_one_alphabet{"0", "1", "1 for a mine and 0 for a safe cell"};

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

/// The next `rows` lines as a board, whose numbers must be right. A 0 may stand for any safe cell.
Result<Layout> read_rows(Format format, Lines& lines, int rows) {
  Lines again = lines;
  Grid grid(format == Format::zero_one ? zero_one_alphabet : text_alphabet);
  if (auto added = grid.add_rows(lines, rows); !added) return std::unexpected(added.error());
  Layout layout = grid.layout();
  const auto wrong = format == Format::zero_one ? std::nullopt : grid.wrong_number(layout, '1');
  if (!wrong) return layout;
  for (int row = 0; row <= wrong->row; ++row) again.next();
  return fail_at(again.number(), fmt::format("The cell at row {}, column {} says {}, but has {} around it.", wrong->row,
                                             wrong->column, grid.letters()[grid.size().index(*wrong)] - '0',
                                             counted(layout[*wrong].neighbours(), "mine")));
}

/// A board of each of the `heights`. Its first line may be its size, which is made of a row's letters.
Result<Boards> read_each(Format format, Lines lines, std::span<const int> heights) {
  Boards boards;
  for (const int height : heights) {
    Lines below = lines;
    auto layout = read_rows(format, lines, height);
    if (!layout && height > 1) {
      const Line first = *below.next();
      auto sized = read_rows(format, below, height - 1);
      if (sized && states_size(first.text, *sized)) layout = std::move(sized);
      lines = below;
    }
    if (!layout) return std::unexpected(layout.error());
    boards.push_back({.format = format, .layout = std::move(*layout)});
  }
  return boards;
}

/// A blank line may lie between two boards or within one. Where both would read, paragraphs of one size are a series,
/// as `generate` prints it, and others are one board.
Result<Boards> read_run(Format format, const GridRun& run) {
  const auto as_one = [&] { return read_each(format, run.rows, std::array{run.height}); };
  if (run.paragraphs.size() == 1) return as_one();
  const auto [lowest, highest] = std::ranges::minmax(run.paragraphs);
  auto series = read_each(format, run.rows, run.paragraphs);
  const bool alike = series && std::ranges::all_of(*series, [&](const Contents& board) {
                       return board.layout->size() == series->front().layout->size();
                     });
  if (alike && lowest > 1) return series;

  auto one = as_one();
  if (one && series && lowest > 1) {
    one->front().warning =
        "The rows on both sides of a blank line were read as one board. To keep boards apart, put a title above each.";
  }
  const bool meant_as_series = alike || (lowest > 1 && (series || lowest == highest));
  return !one && meant_as_series ? std::move(series) : std::move(one);
}

Result<Boards> read_runs(Format format, std::string_view text) {
  Boards boards;
  for (auto run = first_run(text); run; run = run_after(*run)) {
    auto found = read_run(format, *run);
    if (!found) return found;
    const int first_line = Lines(run->rows).next()->number;
    if (!boards.empty() && run->height == 1)
      return fail_at(first_line, "This looks like a row, but is set apart from the board above it.");
    if (is_mine_header(run->title) && !states_size(run->title, *found->front().layout)) {
      return fail_at(first_line,
                     fmt::format("The board is not the {} that its title says.", in_quotes(trim(run->title))));
    }
    std::ranges::move(*found, std::back_inserter(boards));
  }
  return boards;
}

}  // namespace

/// Any prose may have a line of dots or a number in it, so one row with more text after it is no board.
bool is_text_grid(std::string_view text) {
  const auto run = first_run(text);
  if (!run) return false;
  Lines lines = run->rows;
  const Grid grid(text_alphabet);
  const Grid::Census first = grid.census(lines.next()->text);
  const auto second = lines.next();
  // Nor is a list with stars for its bullets.
  if (first.cells < 2) return first.strangers == 0 && (!second || grid.census(second->text).strangers == 0);
  return !second || could_be_row(second->text, first.cells);
}

Result<Boards> read_text_grids(std::string_view text) { return read_runs(Format::text, text); }

Result<std::string> write_text_grid(const Layout& layout, const Extras&) {
  std::string text;
  append_rows(text, layout.size(), [squares = layout.squares().data()](int index) {
    return squares[index].is_mine() ? '*' : static_cast<char>('0' + squares[index].neighbours());
  });
  return text;
}

bool is_zero_one(std::string_view text) {
  auto run = has_row_with_mine(text) ? std::nullopt : first_run(text);
  if (!run || run->height < 2) return false;
  const Grid grid(zero_one_alphabet);
  int ones = 0;
  for (int row = 0; row < run->height; ++row) {
    const Grid::Census census = grid.census(run->rows.next()->text);
    if (census.strangers > 0) return false;
    ones += census.mines;
  }
  return ones > 0;
}

Result<Boards> read_zero_one(std::string_view text) {
  auto boards = read_runs(Format::zero_one, text);
  if (boards && !boards->front().warning)
    boards->front().warning = "This grid has only 0 and 1, so each 1 was read as a mine.";
  return boards;
}

bool has_row_with_mine(std::string_view text) {
  const Grid grid(text_alphabet);
  for (Lines lines(text); const auto line = lines.next();) {
    if (const Grid::Census census = grid.census(line->text); census.strangers == 0 && census.mines > 0) return true;
  }
  return false;
}

}  // namespace uncover::formats
