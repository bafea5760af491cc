#pragma once

#include "app/play/board_input.hpp"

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

 protected:
  void faces_changed() { revision_ = ++latest_revision; }

 private:
  static inline std::uint64_t latest_revision = 0;
  std::uint64_t revision_ = ++latest_revision;
};

}  // namespace uncover::app
