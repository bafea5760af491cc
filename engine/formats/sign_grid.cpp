#include "formats/sign_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "formats/scanning.hpp"
#include "formats/signs.hpp"
#include "uncover/solver.hpp"

namespace uncover::formats {
namespace {

using CellRows = std::vector<BareRow>;

std::u32string_view without_blanks(std::u32string_view text, std::u32string_view blanks = U" ") {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool has_cells(const BareRow& row) { return !row.is_blank(); }

/// A sign for each field of each row, or the first line with a field that is more than a sign.
std::expected<CellRows, int> split_fields(CellRows rows, char32_t separator) {
  for (BareRow& row : rows) {
    std::u32string signs;
    for (std::size_t from = 0, to = 0; !row.text.empty() && from <= row.text.size(); from = to + 1) {
      to = std::min(row.text.find(separator, from), row.text.size());
      const std::u32string_view field = without_blanks(std::u32string_view(row.text).substr(from, to - from));
      const bool minus_one = field == U"-1" || field == U"\u22121";
      if (field.size() > 1 && !minus_one) return std::unexpected(row.line);
      if (field.empty() && separator == ' ') continue;
      signs += minus_one ? minus_one_sign : field.empty() ? blank_sign : field.front();
    }
    row.text = std::move(signs);
  }
  return rows;
}

const BareRow* first_uneven(const CellRows& rows) {
  const std::size_t width = without_blanks(std::ranges::find_if(rows, has_cells)->text).size();
  const auto found = std::ranges::find_if(
      rows, [&](const BareRow& row) { return has_cells(row) && without_blanks(row.text).size() != width; });
  return found == rows.end() ? nullptr : &*found;
}

/// If all the signs stand in every other column, the rest of those columns are blank cells.
std::optional<CellRows> every_other_column(CellRows rows) {
  const std::size_t parity = std::ranges::find_if(rows, has_cells)->text.find_first_not_of(' ') % 2;
  for (BareRow& row : rows) {
    std::u32string signs;
    for (std::size_t column = 0; column < row.text.size(); ++column) {
      if (column % 2 == parity) signs += row.text[column];
      if (column % 2 != parity && row.text[column] != ' ') return std::nullopt;
    }
    row.text = std::move(signs);
  }
  return rows;
}

/// One sign for each cell.
Result<CellRows> cells_of(CellRows rows) {
  const auto is_separated = [](const BareRow& row) { return without_blanks(row.text, U" ,").contains(cell_separator); };
  if (std::ranges::any_of(rows, is_separated)) {
    auto split = split_fields(std::move(rows), cell_separator);
    if (!split) return fail_at(split.error(), "A cell has more than one character.");
    return std::move(*split);
  }
  for (BareRow& row : rows) std::erase(row.text, cell_separator);
  const auto spaced = split_fields(rows, ' ');
  const auto in_columns = every_other_column(rows);
  if (spaced && (first_uneven(*spaced) == nullptr || !in_columns)) return *spaced;
  return in_columns.value_or(rows);
}

/// Short rows are filled with blanks, since editors take spaces off the ends of lines.
void add_way(std::vector<SignGrid>& ways, std::span<const BareRow> rows, std::size_t margin, std::size_t width) {
  if (rows.size() < 2 || width < 2 || rows.size() * width > max_solver_cells) return;
  SignGrid& grid = ways.emplace_back(SignGrid{{static_cast<int>(width), static_cast<int>(rows.size())}, {}});
  for (const BareRow& row : rows) {
    std::u32string signs = row.text.substr(std::min(margin, row.text.size()));
    signs.resize(width, blank_sign);
    grid.signs += signs;
  }
}

std::span<const BareRow> between(const CellRows& rows, bool (*is_end)(const BareRow&)) {
  return {std::ranges::find_if(rows, is_end), std::ranges::find_if(std::views::reverse(rows), is_end).base()};
}

/// With every blank that was written as a cell, and then without the margins.
void add_ways_with_blanks(std::vector<SignGrid>& ways, const CellRows& rows, const GridTitle& title) {
  const std::span written = between(rows, [](const BareRow& row) { return !row.text.empty(); });
  const std::span filled = between(rows, has_cells);
  if (std::ranges::none_of(written, [](const BareRow& row) { return row.text.contains(blank_sign); })) return;
  std::size_t longest = 0;
  std::size_t right = 0;
  std::size_t left = std::u32string::npos;
  for (const BareRow& row : written) {
    longest = std::max(longest, row.text.size());
    right = std::max(right, row.text.find_last_not_of(blank_sign) + 1);
    left = std::min(left, row.text.find_first_not_of(blank_sign));
  }
  add_way(ways, written, 0, longest);
  add_way(ways, filled, 0, right);
  add_way(ways, filled, left, right - left);

  // Zeros that an editor took off altogether are put back only to make a size that is known.
  const std::span from_top(rows.data(), filled.data() + filled.size());
  const std::span to_bottom(filled.data(), rows.data() + rows.size());
  for (const std::span<const BareRow> lines : {filled, from_top, to_bottom, std::span(rows)}) {
    const int height = static_cast<int>(lines.size());
    const bool titled = title.size && title.size->height == height && std::cmp_greater_equal(title.size->width, right);
    if (titled) add_way(ways, lines, 0, title.size->width);
    if (standard_mines({static_cast<int>(right), height})) add_way(ways, lines, 0, right);
  }
}

bool is_known_size(Size size, const GridTitle& title) {
  return title.size ? title.names(size) : standard_mines(size).has_value();
}

/// With blanks only as padding.
Result<void> add_plain_way(std::vector<SignGrid>& ways, const CellRows& rows, const GridTitle& title) {
  CellRows plain;
  std::vector<int> gaps;
  int gap = 0;
  for (const BareRow& row : between(rows, has_cells)) {
    ++gap;
    if (row.is_blank()) continue;
    if (!plain.empty()) gaps.push_back(gap);
    gap = 0;
    plain.push_back({std::u32string(without_blanks(row.text)), row.line});
    if (plain.back().text.contains(blank_sign))
      return fail_at(row.line, "A cell is blank, and fits neither as a zero nor as a covered cell.");
  }
  const std::size_t width = plain.front().text.size();
  if (const BareRow* row = first_uneven(plain)) {
    return fail_at(row->line, fmt::format("This row has {}, but the first has {}.",
                                          counted(std::ssize(row->text), "cell"), width));
  }
  if (plain.size() * width > max_solver_cells)
    return fail(fmt::format("The grid is larger than the solver's limit of {} cells.", with_commas(max_solver_cells)));
  const auto wider = std::ranges::find_if(gaps, [&](int each) { return each != gaps.front(); });
  if (wider != gaps.end() && !is_known_size({static_cast<int>(width), static_cast<int>(plain.size())}, title)) {
    return fail_at(plain[std::ranges::max_element(gaps) - gaps.begin() + 1].line,
                   "A blank line parts this row from the one above. Give one grid at a time, without blank lines.");
  }
  add_way(ways, plain, 0, width);
  return {};
}

}  // namespace

SignGrids cut_into_cells(const BareRows& found) {
  const auto rows = cells_of(found.rows);
  if (!rows) return {{}, rows.error()};
  SignGrids cut;
  add_ways_with_blanks(cut.ways, *rows, found.title);
  if (auto added = add_plain_way(cut.ways, *rows, found.title); !added) cut.fault = added.error();
  const auto unknown = std::ranges::stable_partition(
      cut.ways, [&](const SignGrid& way) { return is_known_size(way.size, found.title); });
  if (!found.title.size || cut.ways.empty()) return cut;
  if (!cut.fault && !found.title.names(cut.ways.back().size)) {
    const auto [width, height] = cut.ways.back().size;
    cut.fault = Error{fmt::format("The grid is {}×{}, not the {}×{} that its title says.", width, height,
                                  found.title.size->width, found.title.size->height)};
  }
  cut.ways.erase(unknown.begin(), unknown.end());
  return cut;
}

}  // namespace uncover::formats
