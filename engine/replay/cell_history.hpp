// What each cell looked like after any number of clicks, so that seeking changes nothing but that number.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <limits>
#include <map>
#include <vector>

namespace uncover::replay {

enum class CellMark : std::uint8_t { none, flag, question };

/// Cells are indexes in row-major order. Clicks count from 1, and come in order.
class CellHistory {
 public:
  static constexpr int latest = std::numeric_limits<int>::max();

  explicit CellHistory(int cells) : bands_(static_cast<std::size_t>((cells - 1) / band_cells) + 1) {}

  bool is_open(int cell) const { return (word(cell) & stamp_bits) != 0; }
  bool is_open(int cell, int clicks) const {
    const int stamp = word(cell) & stamp_bits;
    return stamp != 0 && bands_[cell / band_cells].clicks[stamp - 1] <= clicks;
  }
  bool was_ever_marked(int cell) const { return (word(cell) & marked_bit) != 0; }
  bool is_flagged(int cell) const { return (word(cell) & (flag_bit | stamp_bits)) == flag_bit; }

  /// Meaningful for a cell that is not open.
  CellMark mark(int cell, int clicks = latest) const {
    if (!was_ever_marked(cell)) return CellMark::none;
    const std::vector<Change>& changes = marks_.find(cell)->second;
    const auto later = std::ranges::upper_bound(changes, clicks, {}, &Change::click);
    return later == changes.begin() ? CellMark::none : std::prev(later)->mark;
  }

  void open(int cell, int click) {
    Band& band = band_to_change(cell);
    if (band.clicks.empty() || band.clicks.back() != click) band.clicks.push_back(click);
    band.words[cell % band_cells] |= static_cast<std::uint16_t>(band.clicks.size());
  }

  void set_mark(int cell, CellMark mark, int click) {
    std::uint16_t& bits = band_to_change(cell).words[cell % band_cells];
    bits = (bits & stamp_bits) | marked_bit | (mark == CellMark::flag ? flag_bit : 0);
    marks_[cell].push_back({click, mark});
  }

 private:
  /// A band has no more opening clicks than cells, so two bytes a cell can name them. An untouched band is empty.
  struct Band {
    std::vector<std::uint16_t> words;
    std::vector<int> clicks;
  };
  struct Change {
    int click;
    CellMark mark;
  };

  static constexpr int band_cells = 4096;
  static constexpr std::uint16_t marked_bit = 0x8000;
  /// The latest mark is a flag. A chord asks this of eight cells, which would be slow to look up in `marks_`.
  static constexpr std::uint16_t flag_bit = 0x4000;
  static constexpr std::uint16_t stamp_bits = flag_bit - 1;

  std::uint16_t word(int cell) const {
    const Band& band = bands_[cell / band_cells];
    return band.words.empty() ? 0 : band.words[cell % band_cells];
  }

  Band& band_to_change(int cell) {
    Band& band = bands_[cell / band_cells];
    if (band.words.empty()) band.words.resize(band_cells);
    return band;
  }

  std::vector<Band> bands_;
  std::map<int, std::vector<Change>> marks_;
};

}  // namespace uncover::replay
