#pragma once

#include <cstdint>
#include <vector>

#include "support/random.hpp"
#include "uncover/layout.hpp"

namespace uncover {

/// The mines of `generate`, placed a little at a time so that a huge board need not stall its caller.
class MinePlacer {
 public:
  /// The arguments must be valid.
  MinePlacer(BoardSpec spec, Cell start, FirstClick first_click, std::uint64_t seed);

  /// Does the work of about so many cells, and returns whether all is done. How it is cut up changes no mine.
  bool advance(int cells);
  /// From 0 to 1.
  double progress() const;
  /// The mines as Layout::bitmap gives them.
  std::vector<std::uint8_t> finish() &&;

 private:
  int scattered() const { return static_cast<int>(chosen_.size()) * 8; }
  bool is_chosen(int index) const { return ((chosen_[index / 8] >> (index % 8)) & 1) != 0; }
  void toggle(int index);
  void scatter(int cells);
  void correct(int tries);
  void clear_what_cannot_be_chosen();

  int cells_;
  std::vector<int> kept_free_;
  /// Whether the safe cells are chosen instead of the mines, which keeps the correction short.
  bool crowded_ = false;
  int wanted_ = 0;
  unsigned density_ = 0;
  Random random_;
  /// A bit a cell, in whole 64-bit words.
  std::vector<std::uint8_t> chosen_;
  int count_ = 0;
};

}  // namespace uncover
