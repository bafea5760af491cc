#include "formats/grid_runs.hpp"

#include <algorithm>
#include <limits>

namespace uncover::formats {
namespace {

Grid::Census census_of(std::string_view line) {
  static const Grid grid(text_alphabet);
  return grid.census(line);
}

bool is_clean_row(std::string_view line) { return census_of(line).strangers == 0; }

/// `gaps` has how far each row is below the one before it.
std::vector<int> paragraphs_of(const std::vector<int>& gaps) {
  std::vector<int> heights{1};
  if (gaps.empty()) return heights;
  const auto [least, most] = std::ranges::minmax(gaps);
  for (const int gap : gaps) {
    if (gap > (least == most ? 1 : least)) heights.push_back(0);
    ++heights.back();
  }
  return heights;
}

/// From the row that `rows` gives next. Only a line that is set apart ends it: any other is a row with a slip.
GridRun run_from(Lines rows, std::string_view title) {
  GridRun run{.rows = rows, .rest = rows, .title = title};
  std::vector<int> gaps;
  Line last = *run.rest.next();
  std::optional<int> least_gap;
  for (Lines ahead = run.rest; const auto line = ahead.next(); run.rest = ahead) {
    const int gap = line->number - last.number;
    if (gap > least_gap.value_or(1) && !could_be_row(line->text, census_of(last.text).cells)) break;
    least_gap = std::min(gap, least_gap.value_or(gap));
    gaps.push_back(gap);
    last = *line;
  }
  run.paragraphs = paragraphs_of(gaps);
  run.height = static_cast<int>(gaps.size()) + 1;
  run.width = census_of(last.text).cells;
  return run;
}

std::optional<GridRun> find_run(Lines lines, std::optional<int> width, int most_passed) {
  if (const auto clean_row = Lines(lines).seek(is_clean_row)) width = census_of(clean_row->text).cells;
  std::string_view title;
  for (int passed = 0; passed <= most_passed; ++passed) {
    const Lines from = lines;
    const auto line = lines.next();
    if (!line) break;
    if (could_be_row(line->text, width)) return run_from(from, title);
    title = line->text;
  }
  return std::nullopt;
}

}  // namespace

bool could_be_row(std::string_view line, std::optional<int> width) {
  const auto [cells, strangers, cells_before_strangers, mines] = census_of(line);
  if (strangers == 0 || cells_before_strangers == width) return true;
  if (!width) return cells >= strangers;
  return cells <= *width && *width <= cells + strangers && (cells >= strangers || line.contains('*'));
}

std::optional<GridRun> first_run(std::string_view text) {
  return find_run(Lines(text), std::nullopt, max_heading_lines);
}

std::optional<GridRun> run_after(const GridRun& run) {
  return find_run(run.rest, run.width, std::numeric_limits<int>::max());
}

}  // namespace uncover::formats
