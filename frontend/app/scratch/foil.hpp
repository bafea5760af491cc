// The foil over a scratch card, as spots that a pointer rubs off. Positions are in cells from the card's corner.
#pragma once

#include <optional>
#include <vector>

#include "app/input.hpp"

namespace uncover::app {

class Foil {
 public:
  /// The spots along the longer side of the card, at most.
  static constexpr int spots_across = 384;

  void cover(Size card);

  /// Rubs from where the stroke was last. A cell that is mostly bare loses the rest of its foil.
  void rub(Point to);
  void end_stroke() { last_.reset(); }
  void reveal(Cell cell);
  void reveal_all();

  bool is_revealed(Cell cell) const { return rubbed_[card_.index(cell)] == side_ * side_; }
  bool all_revealed() const { return covered_cells_ == 0; }
  /// The spots along one side of a cell.
  int side() const { return side_; }
  /// Whether the foil is still on a spot, counted over the whole card.
  bool has_spot(int x, int y) const { return spots_[(y * card_.width * side_) + x] != 0; }
  std::uint64_t revision() const { return revision_; }

 private:
  void dab(Point at);

  Size card_;
  int side_ = 1;
  std::vector<std::uint8_t> spots_;
  std::vector<int> rubbed_;
  int covered_cells_ = 0;
  std::optional<Point> last_;
  std::uint64_t revision_ = 1;
};

}  // namespace uncover::app
