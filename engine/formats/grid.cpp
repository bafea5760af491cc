#include "formats/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "support/text.hpp"

namespace uncover::formats {
namespace {

constexpr bool is_separator(char letter) { return letter == ',' || letter == ';' || letter == '\t'; }
constexpr bool is_filler(char32_t character) { return character == ' ' || character == '"' || character == U'\u00A0'; }

}  // namespace

Grid::Grid(const Alphabet& alphabet, int width) : alphabet_(alphabet), size_{width, 0} {
  for (std::size_t byte = 0; byte < kinds_.size(); ++byte) {
    const char letter = to_lower(static_cast<char>(byte));
    if (alphabet.safe.contains(letter)) kinds_[byte] = Kind::safe;
    if (alphabet.mines.contains(letter)) kinds_[byte] = Kind::mine;
  }
}

/// `rest` is the end of `line`.
bool Grid::take_minus_one(std::string_view line, std::string_view& rest) const {
  const auto stands_apart = [&](char beside) {
    return is_separator(beside) || is_filler(static_cast<unsigned char>(beside));
  };
  const std::string_view before = text_before(line, rest);
  if (!alphabet_.minus_one || (!before.empty() && !stands_apart(before.back()))) return false;
  for (const std::string_view spelling : {"-1", "\u22121"}) {
    if (!rest.starts_with(spelling) || (rest.size() > spelling.size() && !stands_apart(rest[spelling.size()])))
      continue;
    rest.remove_prefix(spelling.size());
    return true;
  }
  return false;
}

Grid::Census Grid::census(std::string_view line) const {
  Census found;
  for (std::string_view rest = line; !rest.empty();) {
    if (is_cell(rest.front()) || is_separator(rest.front())) {
      found.cells += is_cell(rest.front()) ? 1 : 0;
      found.mines += kinds_[static_cast<unsigned char>(rest.front())] == Kind::mine ? 1 : 0;
      rest.remove_prefix(1);
    } else if (take_minus_one(line, rest)) {
      ++found.cells;
      ++found.mines;
    } else if (!is_filler(take_character(rest))) {
      ++found.strangers;
    }
    if (found.strangers == 0) found.cells_before_strangers = found.cells;
  }
  return found;
}

/// Passing over a spreadsheet's empty cell would move the cells after it, so one is refused, unless it is in a margin.
Result<void> Grid::add_cells(Line line) {
  const auto empty_cell = [&] {
    return fail_at(line.number, fmt::format("A cell is empty: use {}.", alphabet_.advice));
  };
  std::string_view rest = unpadded(line.text);
  const std::string_view margin = text_before(line.text, rest);
  const bool separated = rest.contains(',') || rest.contains(';') || rest.contains('\t');
  const auto empty_columns = static_cast<int>(std::ranges::count_if(margin, is_separator) -
                                              (separated ? 0 : std::ranges::count(margin, '\t')));
  if (size_.height > 0 && empty_columns != empty_columns_before_) return empty_cell();
  empty_columns_before_ = empty_columns;

  for (bool field_filled = false; !rest.empty();) {
    const std::string_view from = rest;
    std::string_view cells(rest.begin(), std::ranges::find_if_not(rest, [&](char at) { return is_cell(at); }));
    rest.remove_prefix(cells.size());
    if (cells.empty() && take_minus_one(line.text, rest)) cells = alphabet_.mines.substr(0, 1);
    if (!cells.empty()) {
      if (separated && (field_filled || cells.size() > 1)) {
        return fail_at(line.number, fmt::format("A cell has more than one character, at {}.", in_quotes(from)));
      }
      letters_ += cells;
      field_filled = true;
    } else if (is_separator(rest.front())) {
      if (!std::exchange(field_filled, false)) return empty_cell();
      rest.remove_prefix(1);
    } else if (!is_filler(take_character(rest))) {
      return fail_at(line.number, fmt::format("{} is not a cell: use {}.", quote_first(from), alphabet_.advice));
    }
  }
  return {};
}

Result<void> Grid::add_row(Line line) {
  const std::size_t before = letters_.size();
  if (auto added = add_cells(line); !added) return added;
  const std::span row = std::span(letters_).subspan(before);
  std::ranges::transform(row, row.begin(), [](char letter) { return to_lower(letter); });

  const auto width = static_cast<int>(row.size());
  if (size_.width == 0) size_.width = width;
  if (width != size_.width) {
    return fail_at(line.number, fmt::format("This row has {}, but the board is {} wide.", counted(width, "cell"),
                                            with_commas(size_.width)));
  }
  ++size_.height;
  if (auto checked = check(size_); !checked) return fail_at(line.number, checked.error().message);
  return {};
}

Result<void> Grid::add_rows(Lines& lines, int count) {
  while (size_.height < count) {
    const auto line = lines.next();
    if (!line) {
      return fail_at(lines.number(), fmt::format("The board ends after {}, but should have {}.",
                                                 counted(size_.height, "row"), with_commas(count)));
    }
    if (auto added = add_row(*line); !added) return added;
  }
  return {};
}

Layout Grid::layout() const {
  std::vector<std::uint8_t> bitmap((letters_.size() + 7) / 8);
  for (std::size_t index = 0; index < letters_.size(); ++index) {
    const bool mine = kinds_[static_cast<unsigned char>(letters_[index])] == Kind::mine;
    bitmap[index / 8] |= static_cast<int>(mine) << (index % 8);
  }
  return *Layout::from_bitmap(size_, bitmap);
}

std::optional<Cell> Grid::wrong_number(const Layout& layout, char least) const {
  const std::span squares = layout.squares();
  for (int index = 0; const char letter : letters_) {
    if (letter != '0' + squares[index].neighbours() && letter >= least && letter <= '8') return size_.cell(index);
    ++index;
  }
  return std::nullopt;
}

}  // namespace uncover::formats
