// A position as a picture to pass on, in the player's skin and without the solver's marks, so that it reads back.
#pragma once

#include <array>

#include "ui/kit/frame/ui.hpp"

namespace uncover::ui {

class PositionPicture {
 public:
  /// Call in each frame: a handler has no painter to draw the cells with.
  void prepare(Ui& ui, Size size);
  Image of(const Position& position) const;

 private:
  const Skin* skin_ = nullptr;
  std::array<Image, std::to_underlying(Face::flag) + 1> cells_;
};

}  // namespace uncover::ui
