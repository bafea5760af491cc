// The value is in base 62: two digits each for width and height, four for the mines, then runs of equal cells. Each
// kind of cell has digits of its own, in which the length of its run is written. A number is written less the mines
// around it that the writer knew of.
#include "formats/analysis_url.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/scanning.hpp"
#include "uncover/solver.hpp"

namespace uncover::formats {
namespace {

constexpr std::string_view base62 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

struct RunKind {
  Face face = Face::covered;
  /// How many digits it has. With only one, that is repeated for each cell.
  int base = 1;
  bool taken_off_numbers = false;
};

/// In the order in which they share out the digits.
constexpr auto run_kinds = std::to_array<RunKind>({{number_face(0), 10},
                                                   {number_face(1), 7},
                                                   {number_face(2), 5},
                                                   {number_face(3), 5},
                                                   {number_face(4), 4},
                                                   {number_face(5), 3},
                                                   {number_face(6), 3},
                                                   {number_face(7), 1},
                                                   {number_face(8), 1},
                                                   {Face::covered, 4, true},
                                                   {Face::covered, 10},
                                                   {Face::flag, 8, true},
                                                   {Face::flag, 1}});

struct RunDigit {
  const RunKind* kind = nullptr;
  int value = 0;
};

RunDigit run_digit(char letter) {
  RunDigit digit{run_kinds.data(), static_cast<int>(base62.find(letter))};
  while (digit.value >= digit.kind->base) digit.value -= digit.kind++->base;
  return digit;
}

int base62_number(std::string_view digits) {
  int number = 0;
  for (const char digit : digits) number = number * std::ssize(base62) + static_cast<int>(base62.find(digit));
  return number;
}

/// Stops soon after `cells` of them.
std::vector<const RunKind*> expand_runs(std::string_view runs, int cells) {
  std::vector<const RunKind*> kinds;
  while (!runs.empty() && std::ssize(kinds) <= cells) {
    const RunKind* kind = run_digit(runs.front()).kind;
    int length = 0;
    for (; !runs.empty() && run_digit(runs.front()).kind == kind && length <= cells; runs.remove_prefix(1))
      length = kind->base == 1 ? length + 1 : length * kind->base + run_digit(runs.front()).value;
    kinds.insert(kinds.end(), length, kind);
  }
  return kinds;
}

}  // namespace

bool is_analysis_url(std::string_view word) { return parameter(word, "analysis").has_value(); }

Result<Boards> read_analysis_url(std::string_view word) {
  constexpr std::size_t header_digits = 8;
  const auto broken = [] { return fail("This JSMinesweeper address is cut short or damaged. Copy all of it again."); };
  const std::string_view value = *parameter(word, "analysis");
  if (value.size() <= header_digits || value.find_first_not_of(base62) != std::string_view::npos) return broken();
  const BoardSpec spec{{base62_number(value.substr(0, 2)), base62_number(value.substr(2, 2))},
                       base62_number(value.substr(4, 4))};
  if (!check(spec) || spec.size.cells() > max_solver_cells) return broken();
  const std::vector kinds = expand_runs(value.substr(header_digits), spec.size.cells());
  if (std::ssize(kinds) != spec.size.cells()) return broken();

  Position position{spec, {}};
  for (int index = 0; const RunKind* kind : kinds) {
    const Cell cell = spec.size.cell(index++);
    position.faces.push_back(kind->face);
    if (!is_number(kind->face)) continue;
    int number = number_of(kind->face);
    spec.size.for_each_neighbour(cell, [&](Cell other) { number += kinds[spec.size.index(other)]->taken_off_numbers; });
    if (number > number_of(Face::eight)) return broken();
    position.faces.back() = number_face(number);
  }
  return just(Contents{.format = Format::analysis_url, .position = std::move(position)});
}

}  // namespace uncover::formats
