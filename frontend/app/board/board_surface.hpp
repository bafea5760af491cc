#pragma once

#include "app/board/board_input.hpp"

namespace uncover::app {

/// A board on the screen: what its cells show, which part is in view, and the input aimed at it.
class BoardSurface : public BoardTarget {
 public:
  explicit BoardSurface(Host& host) : input(host, camera, *this) {}

  Camera camera;
  BoardInput input;

  /// The cell to begin on, while it is still covered.
  virtual std::optional<Cell> marked_start() const { return std::nullopt; }

  /// Changes whenever a face may have. No two surfaces ever have the same, so a drawing cache needs nothing else.
  std::uint64_t revision() const { return revision_; }

  /// False only if it is certain that no face in `range` has changed since that revision.
  bool changed_since(std::uint64_t revision, CellRange range) const;

 protected:
  void faces_changed();
  /// No face has changed that is more than `reach` cells from `cell`.
  void faces_changed_near(Cell cell, int reach);

 private:
  struct SmallChange {
    std::uint64_t from_revision = 0;
    Cell cell;
    int reach = 0;
  };

  /// Those that lead up to the present revision, oldest first.
  std::vector<SmallChange> small_changes_;
  static inline std::uint64_t latest_revision = 0;
  std::uint64_t revision_ = ++latest_revision;
};

}  // namespace uncover::app
