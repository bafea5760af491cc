#include "ui/graphics/board_tiles.hpp"

#include <algorithm>
#include <cmath>

#include "ui/graphics/icons.hpp"

namespace uncover::ui {
namespace {

/// Below this many device pixels a cell is a plain colour.
constexpr int smallest_detailed = 8;

Colour plain_colour(Face face, const Theme& theme) {
  switch (face) {
    case Face::zero: return theme.open;
    case Face::covered: return theme.cover;
    case Face::flag: return theme.flag;
    case Face::mine: return theme.mine;
    case Face::exploded:
    case Face::wrong_flag: return theme.blast;
    default: return mix(theme.open, theme.numbers[number_of(face) - 1], 0.35F);
  }
}

Image draw_sprite(Face face, int side, const Theme& theme, Painter& painter) {
  Image image(side, side, theme.board);
  const auto length = static_cast<float>(side);
  const int gap = std::max(1, static_cast<int>(std::lround(2 * cell_gap * length)));
  const int corner = gap / 2;
  const int inner = side - gap;
  const auto tile = [&](int height, Colour colour) {
    image.paint(rounded_rectangle(inner, height, length * cell_radius), corner, corner, colour);
  };
  const auto draw = [&](const Shape& shape, Colour colour) {
    image.paint(rasterise(shape, inner), corner, corner, colour);
  };

  const bool raised = face == Face::covered || face == Face::flag;
  const Colour ground = face == Face::exploded ? theme.blast : face == Face::wrong_flag ? theme.bad_soft : theme.open;
  tile(inner, raised ? theme.cover_lip : ground);
  if (raised) tile(inner - std::max(1, side / 14), theme.cover);

  if (face == Face::flag || face == Face::wrong_flag) {
    const Colour faint = theme.muted.faded(0.7F);
    draw(icon::flag_pole, raised ? theme.pole : faint);
    draw(icon::flag_cloth, raised ? theme.flag : faint);
    if (!raised) draw(icon::cross, theme.bad);
  } else if (face == Face::mine || face == Face::exploded) {
    draw(icon::mine, face == Face::exploded ? rgb(0xFFFFFF) : theme.mine);
    draw(icon::mine_glint, ground);
  } else if (is_number(face) && face != Face::zero) {
    // A small cell gives more of itself to the digit.
    const float share = length < 24 * painter.ratio() ? 0.72F : 0.6F;
    const Mask digit = painter.glyph(static_cast<char>('0' + number_of(face)), static_cast<int>(length * share));
    image.paint(digit, corner + (inner - digit.width) / 2, corner + (inner - digit.height + 1) / 2,
                theme.numbers[number_of(face) - 1]);
  }
  return image;
}

int blocks_for(int cells, app::Scale scale) { return (cells + scale.cells - 1) / scale.cells; }

}  // namespace

const Image& BoardTiles::sprite(Face face, Painter& painter) {
  Image& image = sprites_[static_cast<std::size_t>(face)];
  if (image.pixels.empty()) image = draw_sprite(face, look_.scale.pixels, *look_.theme, painter);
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

void BoardTiles::refresh(Tile& tile, Place place, Painter& painter, const app::BoardSurface& surface,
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

std::vector<Cell> BoardTiles::draw(Painter& painter, const Theme& theme, const app::BoardSurface& surface,
                                   const app::Camera& camera) {
  const Look look{&theme, camera.scale(), camera.shown_size(), camera.turned()};
  const bool same_look = look == look_;
  if (look.theme != look_.theme || look.scale.pixels != look_.scale.pixels) sprites_ = {};
  for (std::size_t face = 0; look.theme != look_.theme && face < face_count; ++face)
    plain_colours_[face] = plain_colour(static_cast<Face>(face), theme);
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
      Tile& tile = tiles_[{x, y}];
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
