#include "ui/kit/paint/image.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include "base/geometry.hpp"

namespace uncover::ui {
namespace {

struct Contour {
  std::vector<Point> points;
  bool closed = false;
};

class PathReader {
 public:
  explicit PathReader(const char* path) : rest_(path) {}

  std::vector<Contour> read() {
    while (*rest_ != '\0') {
      switch (*rest_++) {
        case 'M': contours_.push_back({{point()}}); break;
        case 'L': points().push_back(point()); break;
        case 'Q': curve({points().back(), point(), point()}); break;
        case 'C': curve({points().back(), point(), point(), point()}); break;
        case 'Z': contours_.back().closed = true; break;
        case 'A': arc(/*whole=*/false); break;
        case 'O':
          contours_.push_back({.closed = true});
          arc(/*whole=*/true);
          break;
        default: break;
      }
    }
    return contours_;
  }

 private:
  std::vector<Point>& points() { return contours_.back().points; }
  float number() {
    char* end = nullptr;
    const float value = std::strtof(rest_, &end);
    rest_ = end;
    return value;
  }
  Point point() { return {number(), number()}; }

  void curve(const std::vector<Point>& controls) {
    constexpr int steps = 10;
    for (int step = 1; step <= steps; ++step) {
      std::vector<Point> between = controls;
      for (; between.size() > 1; between.pop_back()) {
        for (std::size_t i = 0; i + 1 < between.size(); ++i) {
          between[i] = between[i] + (between[i + 1] - between[i]) * (static_cast<float>(step) / steps);
        }
      }
      points().push_back(between[0]);
    }
  }

  void arc(bool whole) {
    constexpr int steps = 36;
    const Point centre = point();
    const float radius = number();
    const float from = whole ? 0 : number();
    const float to = whole ? 360 : number();
    for (int step = 0; step <= steps; ++step) {
      const float angle = std::lerp(from, to, static_cast<float>(step) / steps) * std::numbers::pi_v<float> / 180;
      points().push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
  }

  const char* rest_;
  std::vector<Contour> contours_;
};

float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

/// Each pixel's distance to the nearest line, where that is short, and whether it is inside the closed ones.
struct DistanceField {
  int size;
  std::vector<float> distance;
  std::vector<bool> inside;

  void add_line(Point from, Point to, float reach) {
    const auto span = [&](float a, float b) {
      return std::pair(std::max(0, static_cast<int>(std::min(a, b) - reach)),
                       std::min(size - 1, static_cast<int>(std::max(a, b) + reach)));
    };
    const auto [left, right] = span(from.x, to.x);
    const auto [top, bottom] = span(from.y, to.y);
    const Point line = to - from;
    for (int y = top; y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        const Point offset = Point{x + 0.5F, y + 0.5F} - from;
        const Point away = offset - line * std::clamp(dot(offset, line) / std::max(dot(line, line), 1e-6F), 0.0F, 1.0F);
        distance[y * size + x] = std::min(distance[y * size + x], std::sqrt(dot(away, away)));
      }
    }
  }

  void flip_right_of(Point from, Point to) {
    for (int y = 0; y < size; ++y) {
      const float level = y + 0.5F;
      if ((from.y <= level) == (to.y <= level)) continue;
      const float crossing = std::lerp(from.x, to.x, (level - from.y) / (to.y - from.y));
      for (int x = std::max(0, static_cast<int>(std::lround(crossing))); x < size; ++x) inside[y * size + x].flip();
    }
  }
};

std::uint8_t to_coverage(float share) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
}

}  // namespace

Colour mix(Colour from, Colour to, float share) {
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>(static_cast<float>(a) + static_cast<float>(b - a) * share);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

Mask rasterise(const Shape& shape, int size) {
  const auto pixels = static_cast<std::size_t>(size) * size;
  const float scale = size / 24.0F;
  const float half_stroke = shape.stroke * scale / 2;
  DistanceField field{size, std::vector<float>(pixels, 1e6F), std::vector<bool>(pixels)};
  for (Contour& contour : PathReader(shape.path).read()) {
    if (contour.closed || contour.points.size() == 1) contour.points.push_back(contour.points.front());
    for (std::size_t i = 0; i + 1 < contour.points.size(); ++i) {
      const Point from = contour.points[i] * scale;
      const Point to = contour.points[i + 1] * scale;
      field.add_line(from, to, half_stroke + 1);
      if (contour.closed && shape.filled) field.flip_right_of(from, to);
    }
  }
  Mask mask{size, size, std::vector<std::uint8_t>(pixels)};
  for (std::size_t i = 0; i < pixels; ++i) {
    mask.coverage[i] = to_coverage(half_stroke + 0.5F + (field.inside[i] ? field.distance[i] : -field.distance[i]));
  }
  return mask;
}

Mask rounded_rectangle(int width, int height, float radius, float stroke, float blur) {
  Mask mask{width, height};
  mask.coverage.reserve(static_cast<std::size_t>(width) * height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const float across = std::abs(x + 0.5F - width / 2.0F) - (width / 2.0F - radius);
      const float down = std::abs(y + 0.5F - height / 2.0F) - (height / 2.0F - radius);
      const float past_corner =
          across > 0 && down > 0 ? std::sqrt(across * across + down * down) : std::max(across, down);
      const float depth = radius - past_corner;
      const float edge = std::clamp((depth + 0.5F) / blur, 0.0F, 1.0F);
      const float outer = blur > 1 ? edge * edge : edge;
      mask.coverage.push_back(to_coverage(stroke > 0 ? std::min(outer, stroke - depth + 0.5F) : outer));
    }
  }
  return mask;
}

void Image::paint(const Mask& mask, int left, int top, Colour colour) {
  const Colour opaque{colour.red, colour.green, colour.blue, 255};
  for (int y = std::max(top, 0); y < std::min(top + mask.height, height); ++y) {
    for (int x = std::max(left, 0); x < std::min(left + mask.width, width); ++x) {
      const int coverage = mask.coverage[(y - top) * mask.width + x - left] * colour.alpha;
      Colour& pixel = pixels[y * width + x];
      if (coverage > 0) pixel = mix(pixel, opaque, static_cast<float>(coverage) / (255 * 255));
    }
  }
}

void Image::copy(const Image& source, int left, int top) {
  const int from = std::max(left, 0);
  const int count = std::min(left + source.width, width) - from;
  for (int y = std::max(top, 0); count > 0 && y < std::min(top + source.height, height); ++y) {
    const Colour* in = &source.pixels[(y - top) * source.width + from - left];
    Colour* out = &pixels[y * width + from];
    // In WebAssembly a call of memcpy costs more than copying the few pixels of a small cell.
    for (int x = 0; x < count; ++x) out[x] = in[x];
  }
}

}  // namespace uncover::ui
