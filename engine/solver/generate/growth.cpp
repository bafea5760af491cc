#include "solver/generate/growth.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace uncover::solver {
namespace {

/// With fewer numbers than this to go on from, mines would soon close the last way out.
constexpr int fewest_for_mines = 12;

class Growth {
 public:
  Growth(BoardSpec spec, Random& random)
      : spec_(spec), random_(random), fates_(static_cast<std::size_t>(spec.size.cells()), Fate::not_yet) {}

  std::optional<Layout> run(Cell start, double mine_share) {
    decide(start, Fate::safe);
    std::vector<Cell> too_wide;
    while (safe_left() > 0 && !edge_.empty()) {
      const Cell number = take_any(edge_);
      const std::vector<Cell> cells = undecided_around(number);
      const auto count = static_cast<int>(cells.size());
      const bool wants_mines = mines_ + count <= std::min<double>(spec_.mines, mine_share * (mines_ + safe_ + count));
      if (wants_mines && std::ssize(edge_) >= fewest_for_mines) {
        for (const Cell cell : cells) decide(cell, Fate::mine);
      } else if (count <= safe_left()) {
        for (const Cell cell : cells) decide(cell, Fate::safe);
      } else {
        too_wide.push_back(number);
      }
    }
    while (safe_left() > 0 && !too_wide.empty()) {
      std::vector<Cell> cells = undecided_around(take_any(too_wide));
      while (safe_left() > 0 && !cells.empty()) decide(take_any(cells), Fate::safe);
    }
    return safe_left() == 0 ? std::optional(layout(start)) : std::nullopt;
  }

 private:
  enum class Fate : std::uint8_t { not_yet, safe, mine };

  int safe_left() const { return spec_.size.cells() - spec_.mines - safe_; }

  void decide(Cell cell, Fate fate) {
    fates_[spec_.size.index(cell)] = fate;
    ++(fate == Fate::safe ? safe_ : mines_);
    if (fate == Fate::safe) edge_.push_back(cell);
  }

  std::vector<Cell> undecided_around(Cell centre) const {
    std::vector<Cell> cells;
    spec_.size.for_each_neighbour(centre, [&](Cell cell) {
      if (fates_[spec_.size.index(cell)] == Fate::not_yet) cells.push_back(cell);
    });
    return cells;
  }

  Cell take_any(std::vector<Cell>& cells) {
    const Cell taken = std::exchange(cells[random_.below(static_cast<std::uint32_t>(cells.size()))], cells.back());
    cells.pop_back();
    return taken;
  }

  Layout layout(Cell start) const {
    std::vector<Cell> mines;
    for (int index = 0; index < spec_.size.cells(); ++index) {
      if (fates_[index] != Fate::safe) mines.push_back(spec_.size.cell(index));
    }
    return *Layout::from_mines(spec_.size, mines, start);
  }

  BoardSpec spec_;
  Random& random_;
  std::vector<Fate> fates_;
  /// Safe cells whose neighbours have not been looked at.
  std::vector<Cell> edge_;
  int safe_ = 0;
  int mines_ = 0;
};

}  // namespace

std::optional<Layout> grow(BoardSpec spec, Cell start, double mine_share, Random& random) {
  return Growth(spec, random).run(start, mine_share);
}

}  // namespace uncover::solver
