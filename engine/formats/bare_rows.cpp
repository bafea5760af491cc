#include "formats/bare_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "formats/scanning.hpp"
#include "formats/signs.hpp"

namespace uncover::formats {
namespace {

struct BareLine : BareRow {
  std::string_view raw;
};
using BareLines = std::vector<BareLine>;

bool is_box_drawing(char32_t character) { return character >= U'─' && character <= U'╿'; }
bool is_mark(char32_t character) { return character != ' ' && character != cell_separator; }
bool is_stranger(char32_t character) { return is_mark(character) && !meaning_of(character); }
std::ptrdiff_t marks_in(const BareRow& row) { return std::ranges::count_if(row.text, is_mark); }

/// Spreadsheets add separators after whatever is on a line, so those say nothing.
bool is_rule_or_fence(std::u32string_view line) {
  const auto draws = [](char32_t character) {
    return is_box_drawing(character) || std::u32string_view(U"+-=|: ,;\t").contains(character);
  };
  const bool is_rule = line.contains('+') || line.contains('=') || line.contains(U'─') || line.contains(U'═') ||
                       (line.contains('|') && line.contains(U"--"));
  return line.starts_with(U"```") || (is_rule && std::ranges::all_of(line, draws));
}

std::u32string without_frame(std::u32string_view line) {
  constexpr std::u32string_view bars = U"|│┃║";
  if (line.contains('[') && line.contains(']')) {
    line = line.substr(0, line.rfind(']'));
    if (line.find_first_not_of(U" \t") == line.find('[')) line.remove_prefix(line.find('[') + 1);
  }
  const std::size_t last = line.find_last_not_of(' ');
  if (last != std::u32string_view::npos && bars.contains(line[last])) line = line.substr(0, last);
  const std::size_t first = line.find_first_not_of(' ');
  if (first != std::u32string_view::npos && bars.contains(line[first])) line.remove_prefix(first + 1);

  std::u32string plain;
  for (char32_t before = 0; const char32_t character : line) {
    const bool separates =
        bars.contains(character) || character == ';' || character == '\t' || (character == '[' && before == ']');
    if (separates || !std::u32string_view(U"[]\"'`").contains(character))
      plain += separates ? cell_separator : character;
    if (character != ' ') before = character;
  }
  return plain;
}

BareLines bare_lines(std::string_view text) {
  // These only choose how an emoji looks, or are not seen at all.
  constexpr std::u32string_view unseen = U"\uFE0F\u20E3\u200B";
  BareLines lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view raw = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(raw.size() + 1, text.size()));
    std::u32string line;
    for (std::string_view rest = raw; !rest.empty();) {
      const char32_t character = take_character(rest);
      if (unseen.contains(character)) continue;
      line += character < 0x80 ? to_lower(static_cast<char>(character)) : character == U'\u00A0' ? ' ' : character;
    }
    if (!is_rule_or_fence(line)) lines.push_back({{without_frame(line), number}, raw});
  }
  return lines;
}

/// Whether the line counts columns: 0 1 2…, 1 2 3… or a b c…, perhaps by their last digits.
bool counts_columns(const BareRow& row) {
  constexpr std::size_t fewest = 3;
  std::string marks;
  for (const char32_t character : row.text) {
    if (is_mark(character)) marks += character < 0x80 ? static_cast<char>(character) : '?';
  }
  std::array<std::string, 5> ways;
  for (int column = 0; column < std::ssize(marks); ++column) {
    ways[0] += static_cast<char>('a' + column % 26);
    for (const int first : {0, 1}) {
      ways[1 + first] += std::to_string(first + column);
      ways[3 + first] += std::to_string((first + column) % 10);
    }
  }
  return marks.size() >= fewest && std::ranges::any_of(ways, [&](const auto& way) { return way.starts_with(marks); });
}

/// How long the row's number is, with what parts it from the cells. Zero unless it begins with that number.
std::size_t label_length(const BareRow& row, int number) {
  const std::string digits = std::to_string(number);
  std::u32string_view rest = row.text;
  rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
  if (!rest.starts_with(std::u32string(digits.begin(), digits.end()))) return 0;
  rest.remove_prefix(digits.size());
  const std::size_t next = rest.find_first_not_of(' ');
  const bool marked = next != std::u32string_view::npos && (rest[next] == cell_separator || rest[next] == ':');
  return marked || rest.starts_with(' ') ? row.text.size() - rest.size() + (marked ? next : 0) + 1 : 0;
}

/// Numbered rows under a line that counts the columns lose both. Neither alone can be told from cells.
void drop_coordinates(BareLines& lines) {
  const auto heading = std::ranges::find_if(lines, counts_columns);
  if (heading == lines.end()) return;
  const std::span rows(heading + 1, lines.end());
  for (const int first : {0, 1}) {
    int count = 0;
    while (count < std::ssize(rows) && label_length(rows[count], first + count) > 0) ++count;
    const bool more_rows =
        count < std::ssize(rows) && !rows[count].is_blank() && std::ranges::none_of(rows[count].text, is_stranger);
    if (count < 3 || more_rows) continue;
    for (int row = 0; row < count; ++row) rows[row].text.erase(0, label_length(rows[row], first + row));
    lines.erase(heading);
    return;
  }
}

bool is_bare_row(const BareRow& row) { return !row.is_blank() && std::ranges::none_of(row.text, is_stranger); }

/// The rows from `first` on that have only blank lines between them.
std::span<const BareLine> rows_from(const BareLines& lines, BareLines::const_iterator first) {
  auto end = std::find_if(first, lines.end(), [](const BareRow& row) { return !row.is_blank() && !is_bare_row(row); });
  while (end != first && (end - 1)->is_blank()) --end;
  return {first, end};
}

/// "8 8 10" and "5x5x3" are made of a row's characters, and so is the "--" above a signature.
std::span<const BareLine> without_title_and_footer(std::span<const BareLine> rows) {
  const auto trimmed = [](std::span<const BareLine> lines) {
    while (lines.front().is_blank()) lines = lines.subspan(1);
    while (lines.back().is_blank()) lines = lines.first(lines.size() - 1);
    return lines;
  };
  if (rows.size() < 3) return rows;
  const std::span rest = trimmed(rows.subspan(1));
  const bool uses_x = std::ranges::any_of(rest, [](const BareRow& row) { return row.text.contains('x'); });
  const auto height = std::ranges::count_if(rest, is_bare_row);
  GridTitle title;
  const bool in_figures = rows.front().text.find_first_not_of(U"012345678x ,") == std::u32string::npos;
  if (in_figures && title.read(rows.front().raw)) {
    const auto width = marks_in(rest.back());
    const bool fits =
        marks_in(rows.front()) != width && title.names({static_cast<int>(width), static_cast<int>(height)});
    if (fits || (rows.front().text.contains('x') && !uses_x)) rows = rest;
  }
  const bool set_apart = rows.size() > 2 && rows[rows.size() - 2].is_blank();
  if (set_apart && rows.back().text.find_first_not_of(U"-_*. ,") == std::u32string::npos &&
      marks_in(rows.back()) != marks_in(rows.front()))
    rows = trimmed(rows.first(rows.size() - 1));
  return rows;
}

/// To pass over a row with a slip in it would silently give another board.
Result<void> check_is_no_row(const BareLine& line, const BareRow& nearest_row, std::span<const BareLine> grid) {
  const auto is_foreign = [&](char32_t character) {
    return is_mark(character) && (character < '0' || character > '8') &&
           std::ranges::none_of(grid, [&](const BareRow& row) { return row.text.contains(character); });
  };
  const auto marks = marks_in(line);
  const bool as_long = marks == marks_in(nearest_row) || line.text.size() == nearest_row.text.size();
  const auto stranger = std::ranges::find_if(line.text, is_stranger);
  const bool has_note = std::count_if(line.text.begin(), stranger, is_mark) == marks_in(nearest_row) &&
                        std::none_of(line.text.begin(), stranger, is_foreign);
  const bool has_slip = as_long && 2 * std::ranges::count_if(line.text, is_foreign) <= marks;
  if (stranger == line.text.end() || (!has_slip && !has_note)) return {};
  std::string text;
  append_utf8(text, *stranger);
  return fail_at(line.line,
                 fmt::format("{} is not a cell: use 0 to 8, H for a covered cell and F for a flag.", in_quotes(text)));
}

}  // namespace

Result<BareRows> find_bare_rows(std::string_view text) {
  BareLines lines = bare_lines(text);
  drop_coordinates(lines);
  std::vector<std::span<const BareLine>> grids;
  for (auto line = lines.cbegin(); line != lines.cend();) {
    const std::span rows = rows_from(lines, line);
    const bool begins = is_bare_row(*line);
    if (begins && std::ranges::count_if(rows, is_bare_row) > 1) grids.push_back(without_title_and_footer(rows));
    line += begins ? std::ssize(rows) : 1;
  }
  if (grids.empty()) return BareRows{};

  const std::span grid = grids.front();
  auto first = lines.cbegin() + (grid.data() - lines.data());
  auto end = first + std::ssize(grid);
  const auto is_text = [](const BareRow& row) { return !row.is_blank(); };
  const auto above = std::find_if(std::reverse_iterator(first), lines.crend(), is_text);
  const auto below = std::find_if(end, lines.cend(), is_text);
  BareRows found;
  if (above != lines.crend() && !GridTitle().read(above->raw)) {
    if (auto checked = check_is_no_row(*above, grid.front(), grid); !checked) return std::unexpected(checked.error());
  }
  if (below != lines.cend() && !GridTitle().read(below->raw)) {
    if (auto checked = check_is_no_row(*below, grid.back(), grid); !checked) return std::unexpected(checked.error());
  }
  if (grids.size() > 1) return fail_at(grids[1].front().line, "A second grid begins here. Give one at a time.");

  first = above.base();
  end = below;
  found.rows.assign(first, end);
  for (const std::span around : {std::span(lines.cbegin(), first), std::span(end, lines.cend())}) {
    for (const BareLine& line : around) {
      if (found.title.read(line.raw) || !is_bare_row(line) || marks_in(line) != marks_in(grid.back())) continue;
      return fail_at(line.line, "This looks like a row, but is set apart from the others.");
    }
  }
  return found;
}

}  // namespace uncover::formats
