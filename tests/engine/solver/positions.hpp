// Positions for tests, and a brute-force solver that shares nothing with the real one.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/picture.hpp"
#include "support/random.hpp"
#include "uncover/solver.hpp"

namespace uncover::test {

/// Digits are open, `F` is a flag and anything else is covered.
inline Position position_of(int mines, const std::vector<std::string_view>& rows) {
  Position position{{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, mines}};
  for (const std::string_view row : rows) {
    for (const char c : row) {
      position.faces.push_back(c >= '0' && c <= '8' ? number_face(c - '0') : c == 'F' ? Face::flag : Face::covered);
    }
  }
  return position;
}

/// `*` is a mine and `S` the start.
inline Layout layout_of(const std::vector<std::string_view>& rows) {
  return *uncover::testing::layout_of({rows.begin(), rows.end()});
}

/// The safe cells that `is_open` accepts are open, with no flood.
template <typename IsOpen>
Position partly_open(const Layout& layout, IsOpen is_open) {
  Position position{layout.spec()};
  for (int index = 0; const Square square : layout.squares()) {
    const bool open = is_open(layout.size().cell(index++)) && !square.is_mine();
    position.faces.push_back(open ? number_face(square.neighbours()) : Face::covered);
  }
  return position;
}

/// Up to 6×5, with few enough covered cells for brute force.
inline Position small_position(std::uint64_t seed) {
  constexpr int most_covered = 16;
  Random random(seed);
  for (;;) {
    const Size size{1 + static_cast<int>(random.below(6)), 2 + static_cast<int>(random.below(4))};
    const int mines = static_cast<int>(random.below(static_cast<std::uint32_t>(size.cells() / 2 + 1)));
    const Layout layout = *generate({size, mines}, {}, FirstClick::safe, random.next());
    const std::uint32_t open_tenths = 2 + random.below(7);
    // Covering the zeros leaves the harder deductions.
    const bool zeros = random.below(4) == 0;
    Position position = partly_open(
        layout, [&](Cell cell) { return random.below(10) < open_tenths && (zeros || !layout[cell].is_zero()); });
    if (std::ranges::count(position.faces, Face::covered) <= most_covered) return position;
  }
}

/// Tries every set of mines on the covered cells of a position of at most 64 cells.
class BruteForce {
 public:
  using Mines = std::uint64_t;

  explicit BruteForce(Position position) : position_(std::move(position)) {
    for (int index = 0; index < size().cells(); ++index) {
      if (is_number(position_.faces[index])) {
        numbers_.push_back(size().cell(index));
      } else {
        covered_ |= Mines{1} << index;
      }
    }
  }

  Mines bit(Cell cell) const { return Mines{1} << size().index(cell); }
  Mines bits(const std::vector<Cell>& cells) const {
    Mines all = 0;
    for (const Cell cell : cells) all |= bit(cell);
    return all;
  }
  Mines around(Cell centre) const {
    Mines all = 0;
    size().for_each_neighbour(centre, [&](Cell cell) { all |= bit(cell); });
    return all;
  }
  Mines covered() const { return covered_; }
  const std::vector<Cell>& numbers() const { return numbers_; }

  /// The sets that meet the numbers `uses`, and the mine count if asked, given some cells. Without the count, cells
  /// that touch none of the numbers are left empty.
  std::vector<Mines> fitting(const std::vector<Cell>& uses, bool with_count, Mines safe = 0, Mines mines = 0) const {
    std::vector<std::pair<Mines, int>> sums;
    Mines free = with_count ? covered_ : 0;
    for (const Cell cell : uses) {
      sums.emplace_back(around(cell), number_of(position_.faces[size().index(cell)]));
      free |= around(cell) & covered_;
    }
    if (with_count) sums.emplace(sums.begin(), covered_, position_.spec.mines);
    free &= ~safe & ~mines;
    std::vector<Mines> found;
    const auto* const end = sums.data() + sums.size();
    for (Mines chosen = free;; chosen = (chosen - 1) & free) {
      const auto* sum = sums.data();
      while (sum != end && std::popcount((chosen | mines) & sum->first) == sum->second) ++sum;
      if (sum == end) found.push_back(chosen | mines);
      if (chosen == 0) return found;
    }
  }
  std::vector<Mines> all() const { return fitting(numbers_, true); }

  struct Proved {
    Mines safe = 0;
    Mines mines = 0;
  };
  /// The cells, other than the given ones, on which all of `fitting` agree.
  Proved proved(const std::vector<Cell>& uses, bool with_count, Proved given) const {
    Mines seen = with_count ? covered_ : 0;
    for (const Cell cell : uses) seen |= around(cell) & covered_;
    seen &= ~given.safe & ~given.mines;
    Proved result{seen, seen};
    for (const Mines mines : fitting(uses, with_count, given.safe, given.mines)) {
      result.safe &= ~mines;
      result.mines &= mines;
    }
    return result;
  }

 private:
  Size size() const { return position_.spec.size; }

  Position position_;
  Mines covered_ = 0;
  std::vector<Cell> numbers_;
};

/// Numbers on every other cell of every other row: one region far too wide to count. The top left corner is a zero.
inline Layout tangled_layout() { return *generate({{60, 60}, 1200}, {0, 0}, FirstClick::opening, 1); }
inline bool on_lattice(Cell cell) { return cell.row % 2 == 0 && cell.column % 2 == 0; }

}  // namespace uncover::test
