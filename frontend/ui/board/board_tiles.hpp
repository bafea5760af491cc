// Draws a board from cached square textures, so a frame costs by the pixel and not by the cell, at any zoom.
#pragma once

#include <array>
#include <map>

#include "app/board/board_surface.hpp"
#include "ui/kit/look/skin.hpp"

namespace uncover::ui {

class BoardTiles {
 public:
  /// Draws what `camera` sees of `surface`, and returns the cells in view that were covered when last drawn and are
  /// open now.
  std::vector<Cell> draw(Painter& painter, const Skin& skin, const app::BoardSurface& surface,
                         const app::Camera& camera);

 private:
  static constexpr int tile_side = 256;
  static constexpr std::size_t face_count = static_cast<std::size_t>(Face::wrong_flag) + 1;
  using Place = std::pair<std::int64_t, std::int64_t>;

  /// If any of this changes, no tile can be kept.
  struct Look {
    const Skin* skin = nullptr;
    app::Scale scale;
    Size size;
    bool turned = false;

    friend bool operator==(const Look&, const Look&) = default;
  };
  struct Patch {
    std::unique_ptr<Texture> texture;
    std::vector<Face> faces;
    std::uint64_t revision = 0;
  };

  void refresh(Patch& tile, Place place, Painter& painter, const app::BoardSurface& surface,
               std::vector<Cell>& uncovered);
  /// `x` and `y` are those of the first block on the canvas, which may begin outside it.
  void paint_row(std::span<const Face> faces, int x, int y, Painter& painter);
  const Image& sprite(Face face, Painter& painter);

  Look look_;
  std::map<Place, Patch> tiles_;
  std::vector<std::unique_ptr<Texture>> spare_;
  std::array<Image, face_count> sprites_;
  std::array<Colour, face_count> plain_colours_{};
  Image canvas_{tile_side, tile_side};
};

}  // namespace uncover::ui
