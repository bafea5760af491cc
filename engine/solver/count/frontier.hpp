// The unknown cells beside some clues, arranged for counting.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "solver/count/knowledge.hpp"
#include "solver/count/pile.hpp"

namespace uncover::solver {

/// Up to eight indices: nothing on a board has more neighbours.
class Links {
 public:
  void add(int index) { indices_[size_++] = index; }
  int size() const { return size_; }
  const int* begin() const { return indices_.data(); }
  const int* end() const { return indices_.data() + size_; }

 private:
  std::array<int, 8> indices_{};
  int size_ = 0;
};

/// The ways to put some mines in a box: `binomials[cells][mines]`.
inline constexpr auto binomials = [] {
  std::array<std::array<double, 9>, 9> table{};
  for (int n = 0; n < 9; ++n) {
    table[n][0] = 1;
    for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

/// Cells that touch the same clues, and so have the same odds.
struct Box {
  int cells = 0;
  Links clues;
  int region = -1;
};

struct Clue {
  int need = 0;
  int cells = 0;
  Links boxes;
};

class Frontier {
 public:
  static constexpr int no_box = -1;

  void build(const Knowledge& knowledge, std::span<const Spot> clues);

  std::span<const Spot> cells() const { return cells_; }
  int box_of(Spot spot) const { return groups_[group_of_[spot]].box; }
  std::span<const Box> boxes() const { return boxes_; }
  std::span<const Clue> clues() const { return clues_; }

  /// A region is boxes joined by clues. Regions affect each other only through the mine count.
  int regions() const { return static_cast<int>(region_starts_.size()) - 1; }
  /// Its boxes, in an order that leaves few clues half done at any time.
  std::span<const int> region(int index) const {
    return std::span(order_).subspan(region_starts_[index], region_starts_[index + 1] - region_starts_[index]);
  }

 private:
  /// The cells that touch `clue` and exactly the clues of `parent`. Group 0 touches none.
  struct Group {
    int parent = 0;
    int clue = -1;
    int cells = 0;
    int child = 0;  ///< The latest group split from this one.
    int box = no_box;
  };

  void split_groups(const Knowledge& knowledge, std::span<const Spot> clues);
  void make_boxes();
  void find_region(int first_clue);
  double sweep(int first_clue, std::vector<int>& order);
  void order_region();

  Pile<Spot> cells_;
  std::vector<int> group_of_;
  Pile<Group> groups_;
  std::vector<Box> boxes_;
  std::vector<Clue> clues_;
  std::vector<int> order_;
  std::vector<int> region_starts_;

  // Working memory, kept between calls.
  Pile<int> region_clues_;
  std::vector<int> boxes_to_place_;
  std::vector<int> placed_in_sweep_;
  Pile<int> half_done_;
  std::vector<int> best_order_;
  std::vector<int> tried_order_;
  int sweeps_ = 0;
};

}  // namespace uncover::solver
