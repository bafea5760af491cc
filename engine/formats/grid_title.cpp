#include "formats/grid_title.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "formats/scanning.hpp"

namespace uncover::formats {
namespace {

constexpr auto words_for_mines = std::to_array<std::string_view>({"mine", "mines", "bomb", "bombs"});
constexpr auto words_for_left = std::to_array<std::string_view>({"left", "remaining"});
constexpr auto idle_words = std::to_array<std::string_view>(
    {"x", "by", "with", "total", "count", "size", "board", "beginner", "intermediate", "expert", "custom"});

/// Letters beyond ASCII count as marks, as × is one.
bool is_plain_letter(char letter) { return !is_digit(letter) && digit_value(letter) < 36; }

}  // namespace

bool GridTitle::read(std::string_view line) {
  std::vector<int> numbers;
  bool of_mines = false;
  bool left = false;
  // Whether the mines come before the size, as in "99 mines, 30x16".
  bool mines_first = false;
  while (!line.empty()) {
    const std::string_view word(line.begin(), std::ranges::find_if_not(line, is_plain_letter));
    const auto is_among = [&](const auto& words) {
      return std::ranges::any_of(words, [&](std::string_view known) { return spells(word, known); });
    };
    if (is_digit(line.front())) {
      const auto number = parse_whole_number("", take_digits(line), 0, max_cells);
      if (!number) return false;
      numbers.push_back(static_cast<int>(*number));
      continue;
    }
    if (is_among(words_for_mines)) {
      of_mines = true;
      mines_first = numbers.size() < 2;
    } else if (is_among(words_for_left)) {
      left = true;
    } else if (!word.empty() && !is_among(idle_words)) {
      return false;
    }
    line.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }

  const bool has_mines = numbers.size() == 3 || (numbers.size() == 1 && of_mines);
  if (!has_mines && (numbers.size() != 2 || of_mines)) return false;
  if (mines_first) std::ranges::rotate(numbers, numbers.begin() + 1);
  if (has_mines) (left ? mines_left : mines) = numbers.back();
  if (numbers.size() > 1) size = Size{numbers[0], numbers[1]};
  return true;
}

std::optional<int> standard_mines(Size size) {
  // Beginner was 8×8 before Windows 2000, and still is in competition.
  for (const BoardSpec level : {beginner, BoardSpec{{8, 8}, beginner.mines}, intermediate, expert}) {
    if (GridTitle{level.size}.names(size)) return level.mines;
  }
  return std::nullopt;
}

}  // namespace uncover::formats
