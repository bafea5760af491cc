#pragma once

#include "app/board/board_surface.hpp"
#include "app/storage/large_layouts.hpp"

namespace uncover::app {

/// A board that is only looked at: with its mines and numbers if it has a layout, else covered.
class LayoutView : public BoardSurface {
 public:
  using BoardSurface::BoardSurface;

  void cover(Size size) {
    layout_.reset();
    camera.show_whole(size);
    faces_changed();
  }
  void show(SharedLayout layout) {
    cover(layout->size());
    layout_ = std::move(layout);
  }

  bool uncovered() const { return layout_ != nullptr; }
  Face face(Cell cell) const override {
    if (!layout_) return Face::covered;
    const Square square = (*layout_)[cell];
    return square.is_mine() ? Face::mine : number_face(square.neighbours());
  }

 private:
  SharedLayout layout_;
};

}  // namespace uncover::app
