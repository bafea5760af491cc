#include "ui/board/board_tiles.hpp"

#include <algorithm>
#include <cmath>

namespace uncover::ui {
namespace {

/// Below this many device pixels a cell is a plain colour.
constexpr int smallest_detailed = 8;

int blocks_for(int cells, app::Scale scale) { return (cells + scale.cells - 1) / scale.cells; }

}  // namespace

const Image& BoardTiles::sprite(Face face, Painter& painter) {
  Image& image = sprites_[static_cast<std::size_t>(face)];
  if (image.pixels.empty()) image = look_.skin->cell(painter, face, look_.scale.pixels);
  return image;
}

void BoardTiles::paint_row(std::span<const Face> faces, int x, int y, Painter& painter) {
  const int side = look_.scale.pixels;
  if (side >= smallest_detailed) {
    for (const Face face : faces) canvas_.copy(sprite(face, painter), std::exchange(x, x + side), y);
    return;
  }
  // Far out there are thousands of blocks to a tile. Their lines of pixels are all alike, so only one is composed.
  std::array<Colour, tile_side + 3 * smallest_detailed> line;
  Colour* end = line.data();
  for (const Face face : faces) {
    std::fill_n(end, smallest_detailed, plain_colours_[static_cast<std::size_t>(face)]);
    end += side;
  }
  const int width = std::min(static_cast<int>(end - line.data()) + x, tile_side);
  for (int down = std::max(y, 0); down < std::min(y + side, tile_side); ++down) {
    std::copy_n(line.data() - x, width, &canvas_.pixels[static_cast<std::size_t>(down) * tile_side]);
  }
}

void BoardTiles::refresh(Patch& tile, Place place, Painter& painter, const app::BoardSurface& surface,
                         std::vector<Cell>& uncovered) {
  const app::Scale scale = look_.scale;
  const auto blocks = [&](std::int64_t index, int cells) {
    return std::pair(
        static_cast<int>(index * tile_side / scale.pixels),
        std::min(static_cast<int>(((index + 1) * tile_side - 1) / scale.pixels) + 1, blocks_for(cells, scale)));
  };
  const auto [left, right] = blocks(place.first, look_.size.width);
  const auto [top, bottom] = blocks(place.second, look_.size.height);

  const auto cells = [&](int row, int column) {
    return look_.turned ? Cell{column * scale.cells, row * scale.cells} : Cell{row * scale.cells, column * scale.cells};
  };
  const Cell extent = cells(bottom - top, right - left);
  if (!surface.changed_since(std::exchange(tile.revision, surface.revision()),
                             {cells(top, left), {extent.column, extent.row}}))
    return;

  std::vector<Face> faces;
  faces.reserve(static_cast<std::size_t>(right - left) * (bottom - top));
  const bool compare = !tile.faces.empty() && scale.pixels >= smallest_detailed;
  for (int row = top; row < bottom; ++row) {
    for (int column = left; column < right; ++column) {
      const Cell cell = cells(row, column);
      const Face face = surface.face(cell);
      if (compare && tile.faces[faces.size()] == Face::covered && face != Face::covered && face != Face::flag)
        uncovered.push_back(cell);
      faces.push_back(face);
    }
  }
  if (faces == tile.faces) return;

  tile.faces = std::move(faces);
  const auto pixel = [&](int block, std::int64_t index) {
    return static_cast<int>(std::int64_t{block} * scale.pixels - index * tile_side);
  };
  const int across = right - left;
  for (int row = top; row < bottom; ++row) {
    paint_row(std::span(tile.faces).subspan(static_cast<std::size_t>(row - top) * across, across),
              pixel(left, place.first), pixel(row, place.second), painter);
  }
  if (!tile.texture) {
    if (spare_.empty()) spare_.push_back(painter.display().create_texture(tile_side, tile_side, /*smooth=*/false));
    tile.texture = std::move(spare_.back());
    spare_.pop_back();
  }
  tile.texture->update(canvas_);
}

std::vector<Cell> BoardTiles::draw(Painter& painter, const Skin& skin, const app::BoardSurface& surface,
                                   const app::Camera& camera) {
  const Look look{&skin, camera.scale(), camera.shown_size(), camera.turned()};
  const bool same_look = look == look_;
  if (look.skin != look_.skin || look.scale.pixels != look_.scale.pixels) sprites_ = {};
  for (std::size_t face = 0; look.skin != look_.skin && face < face_count; ++face)
    plain_colours_[face] = skin.far_colour(static_cast<Face>(face));
  look_ = look;

  // What is in view, in device pixels from the board's corner.
  const auto in_view = [&](float from, float to, std::int64_t origin, int cells) {
    const std::int64_t length = std::int64_t{blocks_for(cells, look.scale)} * look.scale.pixels;
    return std::pair(std::max<std::int64_t>(std::llround(from * painter.ratio()) - origin, 0),
                     std::min<std::int64_t>(std::llround(to * painter.ratio()) - origin, length));
  };
  const auto [left, right] = in_view(camera.view().x, camera.view().right(), camera.left(), look.size.width);
  const auto [top, bottom] = in_view(camera.view().y, camera.view().bottom(), camera.top(), look.size.height);

  for (auto at = tiles_.begin(); at != tiles_.end();) {
    const auto [x, y] = at->first;
    const bool seen = x >= left / tile_side && x * tile_side < right && y >= top / tile_side && y * tile_side < bottom;
    if (seen && same_look) {
      ++at;
      continue;
    }
    spare_.push_back(std::move(at->second.texture));
    at = tiles_.erase(at);
  }

  std::vector<Cell> uncovered;
  for (std::int64_t y = top / tile_side; y * tile_side < bottom; ++y) {
    for (std::int64_t x = left / tile_side; x * tile_side < right; ++x) {
      Patch& tile = tiles_[{x, y}];
      refresh(tile, {x, y}, painter, surface, uncovered);
      const std::int64_t from_x = std::max(left, x * tile_side);
      const std::int64_t from_y = std::max(top, y * tile_side);
      const Rect part{static_cast<float>(from_x - x * tile_side), static_cast<float>(from_y - y * tile_side),
                      static_cast<float>(std::min(right, (x + 1) * tile_side) - from_x),
                      static_cast<float>(std::min(bottom, (y + 1) * tile_side) - from_y)};
      painter.texture(*tile.texture, tile_side, tile_side, part,
                      {static_cast<float>(from_x + camera.left()), static_cast<float>(from_y + camera.top())});
    }
  }
  return uncovered;
}

}  // namespace uncover::ui
