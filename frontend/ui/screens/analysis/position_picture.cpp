#include "ui/screens/analysis/position_picture.hpp"

#include <algorithm>

namespace uncover::ui {
namespace {

/// The largest square board then has 17 million pixels.
int picture_cell_side(Size size) {
  constexpr int most_cells_drawn_large = 10'000;
  return size.cells() <= most_cells_drawn_large ? 32 : 16;
}

}  // namespace

void PositionPicture::prepare(Ui& ui, Size size) {
  const int side = picture_cell_side(size);
  if (std::exchange(skin_, &ui.skin()) == &ui.skin() && cells_.front().width == side) return;
  for (int face = 0; Image& cell : cells_) cell = skin_->cell(ui.painter(), static_cast<Face>(face++), side);
}

Image PositionPicture::of(const Position& position) const {
  const Size size = position.spec.size;
  const int side = cells_.front().width;
  const int frame = side / 8;
  const int margin = side / 2;
  Image picture(size.width * side + 2 * margin, size.height * side + 2 * margin, skin_->theme.page);
  picture.paint(
      rounded_rectangle(size.width * side + 2 * frame, size.height * side + 2 * frame, static_cast<float>(frame)),
      margin - frame, margin - frame, skin_->theme.board);
  CellRange{{}, size}.for_each([&](Cell cell) {
    picture.copy(cells_[std::to_underlying(position.faces[size.index(cell)])], margin + cell.column * side,
                 margin + cell.row * side);
  });
  return picture;
}

}  // namespace uncover::ui
