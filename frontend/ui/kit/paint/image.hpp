// Pixels in memory, and the few shapes that everything is drawn from. Shapes are rasterised at the size that they are
// shown, so they are sharp at any pixel ratio and look the same with WebGL as without.
#pragma once

#include <cstdint>
#include <vector>

namespace uncover::ui {

struct Colour {
  std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;

  Colour faded(float opacity) const { return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)}; }
  friend bool operator==(const Colour&, const Colour&) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
          255};
}

/// `share` of the way from `from` to `to`.
Colour mix(Colour from, Colour to, float share);

/// How much of each pixel a shape covers, from 0 to 255.
struct Mask {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

/// A drawing on a grid of 24×24. The path has the absolute commands M, L, Q, C and Z of SVG, and two more:
/// `O x y r` is a circle, and `A x y r from to` continues along an arc, in degrees clockwise from the right.
struct Shape {
  const char* path = nullptr;
  float stroke = 2;
  /// Closed parts are filled, even-odd.
  bool filled = false;
};

Mask rasterise(const Shape& shape, int size);
/// Filled if `stroke` is zero. The edge fades over `blur` pixels.
Mask rounded_rectangle(int width, int height, float radius, float stroke = 0, float blur = 1);

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;

  Image() = default;
  Image(int across, int down, Colour fill = {})
      : width(across), height(down), pixels(static_cast<std::size_t>(across) * down, fill) {}

  /// Both clip to the image. `paint` expects opaque pixels underneath.
  void paint(const Mask& mask, int left, int top, Colour colour);
  void copy(const Image& source, int left, int top);
};

}  // namespace uncover::ui
