#include "picture/traits.hpp"

#include <algorithm>
#include <vector>

namespace uncover::vision {
namespace {

/// In points of a patch from its side: a bevel ends by the first, and the second is clear of any blur from it.
constexpr int rim = 3;
constexpr int margin = 5;
constexpr float plain = 10;

Rgb colour_between(const Pixels& picture, float x, float y) {
  x = std::clamp(x - 0.5F, 0.0F, static_cast<float>(picture.width - 1));
  y = std::clamp(y - 0.5F, 0.0F, static_cast<float>(picture.height - 1));
  const auto left = static_cast<int>(x);
  const auto top = static_cast<int>(y);
  const auto in_row = [&](int row) {
    const Rgb first = colour_at(picture, left, row);
    return first +
           (colour_at(picture, std::min(left + 1, picture.width - 1), row) - first) * (x - static_cast<float>(left));
  };
  const Rgb upper = in_row(top);
  return upper + (in_row(std::min(top + 1, picture.height - 1)) - upper) * (y - static_cast<float>(top));
}

Patch<Rgb> patch_of(const Pixels& picture, Span columns, Span rows) {
  const int samples = std::clamp(static_cast<int>(std::lround(columns.length() / patch_side)), 1, 3);
  const int side = patch_side * samples;
  const auto place = [side](Span span, int index) {
    return span.from + span.length() * (static_cast<float>(index) + 0.5F) / static_cast<float>(side);
  };
  Patch<Rgb> patch{};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      Rgb& point = patch[y / samples][x / samples];
      point = point +
              colour_between(picture, place(columns, x), place(rows, y)) * (1 / static_cast<float>(samples * samples));
    }
  }
  return patch;
}

/// Calls `visit(x, y)` for the points that are at least `inset` from each side.
template <typename Visit>
void for_each_within(int inset, Visit visit) {
  for (int y = inset; y < patch_side - inset; ++y)
    for (int x = inset; x < patch_side - inset; ++x) visit(x, y);
}

Rgb ring_median(const Patch<Rgb>& patch, int near) {
  const int far = patch_side - 1 - near;
  std::vector<Rgb> points;
  for (int at = near; at < far; ++at)
    points.insert(points.end(), {patch[near][at], patch[at][far], patch[far][at + 1], patch[at + 1][near]});
  const auto median = [&](float Rgb::* channel) {
    const auto middle = points.begin() + std::ssize(points) / 2;
    std::ranges::nth_element(points, middle, {}, channel);
    return (*middle).*channel;
  };
  return {median(&Rgb::red), median(&Rgb::green), median(&Rgb::blue)};
}

/// The ring must pass inside a bevel, but outside a wide digit or a flag on a coloured disc.
Rgb ground_of(const Patch<Rgb>& patch, float relief) {
  constexpr float other_hue = 40;
  const Rgb outer = ring_median(patch, rim - 1);
  if (relief <= least_bevel) return outer;
  const Rgb inner = ring_median(patch, rim + 1);
  return (inner - outer).warmth() > other_hue ? outer : inner;
}

/// The lesser of the two ways, as a frame or a neighbour may lend a cell one light or dark side.
float relief_of(const Patch<Rgb>& patch) {
  float across = 0;
  float down = 0;
  for (int at = margin; at < patch_side - margin; ++at) {
    for (int depth = 0; depth < 2; ++depth) {
      across += (patch[at][depth] - patch[at][patch_side - 1 - depth]).luma();
      down += (patch[depth][at] - patch[patch_side - 1 - depth][at]).luma();
    }
  }
  return std::min(across, down) / (2 * (patch_side - 2 * margin));
}

/// How far each point's lightness is from the ground's, towards the ink's. What is faint is dropped as blur or noise.
Patch<float> ink_of(const Patch<Rgb>& patch, const Traits& traits) {
  const float direction = traits.ink.luma() < 0 ? -1 : 1;
  const auto depth = [&](int x, int y) { return (patch[y][x] - traits.ground).luma() * direction; };
  float deepest = 0;
  for_each_within(margin, [&](int x, int y) { deepest = std::max(deepest, depth(x, y)); });
  Patch<float> ink{};
  for_each_within(rim,
                  [&](int x, int y) { ink[y][x] = std::clamp(depth(x, y) - deepest * 0.25F, 0.0F, deepest * 0.6F); });
  return ink;
}

}  // namespace

Traits traits_of(const Pixels& picture, Span columns, Span rows) {
  const Patch<Rgb> patch = patch_of(picture, columns, rows);
  constexpr float share = 1.0F / ((patch_side - 2 * margin) * (patch_side - 2 * margin));
  Rgb middle;
  for_each_within(margin, [&](int x, int y) { middle = middle + patch[y][x] * share; });
  float variance = 0;
  for_each_within(margin,
                  [&](int x, int y) { variance += (patch[y][x] - middle).dot(patch[y][x] - middle) * share / 3; });
  Traits traits{.ground = middle, .relief = relief_of(patch), .busyness = std::sqrt(variance)};
  if (traits.busyness < plain) return traits;
  traits.ground = ground_of(patch, traits.relief);
  traits.ink = middle - traits.ground;
  traits.likeness = likeness_of(ink_of(patch, traits));
  return traits;
}

}  // namespace uncover::vision
