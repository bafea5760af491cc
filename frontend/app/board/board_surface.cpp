#include "app/board/board_surface.hpp"

#include <algorithm>

namespace uncover::app {

void BoardSurface::faces_changed() {
  small_changes_.clear();
  revision_ = ++latest_revision;
}

void BoardSurface::faces_changed_near(Cell cell, int reach) {
  constexpr std::size_t most_kept = 64;
  if (small_changes_.size() == most_kept) small_changes_.erase(small_changes_.begin());
  small_changes_.push_back({revision_, cell, reach});
  revision_ = ++latest_revision;
}

bool BoardSurface::changed_since(std::uint64_t revision, CellRange range) const {
  if (revision == revision_) return false;
  const auto first = std::ranges::find(small_changes_, revision, &SmallChange::from_revision);
  return first == small_changes_.end() ||
         std::ranges::any_of(first, small_changes_.end(), [&](const SmallChange& change) {
           const auto touches = [&](int centre, int from, int length) {
             return centre + change.reach >= from && centre - change.reach < from + length;
           };
           return touches(change.cell.row, range.first.row, range.size.height) &&
                  touches(change.cell.column, range.first.column, range.size.width);
         });
}

}  // namespace uncover::app
