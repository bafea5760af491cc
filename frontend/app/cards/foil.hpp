// The foil over a scratch card, as spots that a pointer rubs off. Positions are in cells from the card's corner.
#pragma once

#include <map>
#include <vector>

#include "base/geometry.hpp"
#include "support/bytes.hpp"

namespace uncover::app {

class Foil {
 public:
  /// The spots along the longer side of the card, at most.
  static constexpr int spots_across = 384;

  void cover(Size card);

  /// Rubs from where that finger was last. A cell that is mostly bare loses the rest of its foil.
  /// Returns whether any came off.
  bool rub(Point to, int finger);
  void end_stroke(int finger) { strokes_.erase(finger); }
  void reveal(Cell cell);
  void reveal_all();

  /// The lengths of the runs of spots, with foil and without in turn.
  Bytes runs() const;
  /// Rubs off what `runs` found bare.
  void rub_runs(ByteView runs);

  bool is_revealed(Cell cell) const { return rubbed_[card_.index(cell)] == side_ * side_; }
  bool all_revealed() const { return covered_cells_ == 0; }
  /// The spots along one side of a cell.
  int side() const { return side_; }
  /// Whether the foil is still on a spot, counted over the whole card.
  bool has_spot(int x, int y) const { return spots_[(y * card_.width * side_) + x] != 0; }
  std::uint64_t revision() const { return revision_; }

 private:
  /// Each returns whether any foil came off.
  bool dab(Point at);
  bool rub_spot(int x, int y);

  Size card_;
  int side_ = 1;
  std::vector<std::uint8_t> spots_;
  std::vector<int> rubbed_;
  int covered_cells_ = 0;
  std::map<int, Point> strokes_;
  /// No two foils ever have the same, so a texture needs nothing else to know that it is current.
  static inline std::uint64_t latest_revision = 0;
  std::uint64_t revision_ = 0;
};

}  // namespace uncover::app
