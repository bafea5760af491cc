// Ink is centred on its centre of mass and scaled by its spread, which blur hardly moves. It is then compared with
// model digits, drawn here with a pen in a square and a round hand.
#include "picture/glyphs.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>
#include <vector>

namespace uncover::vision {
namespace {

constexpr int outline_side = 12;
/// Its mean is 0 and its length 1, so that the product of two is their correlation.
using Outline = std::array<float, std::size_t{outline_side} * outline_side>;

struct Spread {
  float centre = 0;
  float deviation = 0;
};

std::array<Spread, 2> spread_of(const Patch<float>& ink) {
  float mass = 1e-6F;
  std::array<float, 2> sums{};
  std::array<float, 2> squares{};
  for (int y = 0; y < patch_side; ++y) {
    for (int x = 0; x < patch_side; ++x) {
      mass += ink[y][x];
      for (int axis = 0; axis < 2; ++axis) {
        const auto place = static_cast<float>(axis == 0 ? x : y);
        sums[axis] += ink[y][x] * place;
        squares[axis] += ink[y][x] * place * place;
      }
    }
  }
  const auto along = [&](int axis) {
    const float centre = sums[axis] / mass;
    return Spread{centre, std::sqrt(std::max(squares[axis] / mass - centre * centre, 0.0F))};
  };
  return {along(0), along(1)};
}

float ink_between(const Patch<float>& ink, float x, float y) {
  if (x < 0 || y < 0 || x >= patch_side - 1 || y >= patch_side - 1) return 0;
  const auto left = static_cast<int>(x);
  const auto top = static_cast<int>(y);
  const auto in_row = [&](int row) {
    return ink[row][left] + (ink[row][left + 1] - ink[row][left]) * (x - static_cast<float>(left));
  };
  return in_row(top) + (in_row(top + 1) - in_row(top)) * (y - static_cast<float>(top));
}

Outline outline_of(const Patch<float>& ink) {
  auto [across, down] = spread_of(ink);
  // A 1 stays narrow.
  across.deviation = std::max(across.deviation, down.deviation * 0.55F);
  const auto place = [](Spread spread, int index) {
    return spread.centre + spread.deviation * 4.4F * ((static_cast<float>(index) + 0.5F) / outline_side - 0.5F);
  };
  Outline outline{};
  for (int index = 0; float& point : outline) {
    point = ink_between(ink, place(across, index % outline_side), place(down, index / outline_side));
    ++index;
  }
  const float mean = std::accumulate(outline.begin(), outline.end(), 0.0F) / static_cast<float>(outline.size());
  for (float& point : outline) point -= mean;
  const float length = std::sqrt(std::inner_product(outline.begin(), outline.end(), outline.begin(), 1e-6F));
  for (float& point : outline) point /= length;
  return outline;
}

/// The pen goes through points, each a column and a row from 0 to 9. A comma lifts it.
struct Handwriting {
  int digit;
  std::string_view strokes;
};

constexpr std::array<Handwriting, 23> handwritings{{
    {1, "22 50 59,19 99"},
    {1, "10 50 59,19 99"},
    {1, "22 50 60 69"},
    {1, "50 59"},
    {2, "01 10 80 92 83 16 08 09 99"},
    {2, "12 21 40 60 81 83 75 19 99"},
    {2, "00 90 94 05 09 99"},
    {3, "00 80 91 93 74 44,75 96 98 89 09"},
    {3, "11 30 60 81 83 64 44,64 86 87 78 59 39 18"},
    {4, "30 04 94,70 79"},
    {4, "79 70 60 06 07 97"},
    {4, "00 05 95,80 89"},
    {5, "90 00 04 84 95 98 89 09"},
    {5, "80 20 14 53 74 86 87 78 59 39 18"},
    {6, "80 10 01 08 19 89 98 95 84 04"},
    {6, "81 60 40 21 13 17 28 49 69 88 97 85 64 44 15"},
    {7, "00 90 92 59"},
    {7, "00 90 91 39"},
    {8, "14 03 01 10 80 91 93 84 14 05 08 19 89 98 95 84"},
    {8, "44 23 12 21 40 50 71 82 73 54 44 15 07 18 49 59 88 97 85 54"},
    // Mines.
    {0, "33 63 66 36 33 66"},
    {0, "32 62 73 76 67 37 26 23 32,33 66,36 63,40 59,50 49,04 95,05 94"},
    {0, "31 61 83 86 68 38 16 13 31,33 63 66 36 33 66"},
}};

struct Model {
  int digit;
  Outline outline;
};

Patch<float> written(std::string_view strokes, float width, float pen) {
  constexpr float height = 13;
  const auto point = [&](std::size_t at) {
    const auto place = [](char mark, float extent) {
      return (patch_side - 1) / 2.0F + extent * (static_cast<float>(mark - '0') / 9 - 0.5F);
    };
    return std::pair(place(strokes[at], width), place(strokes[at + 1], height));
  };
  Patch<float> ink{};
  for (std::size_t at = 0; at + 3 < strokes.size(); at += 3) {
    if (strokes[at + 2] == ',') continue;
    const auto [from_x, from_y] = point(at);
    const auto [to_x, to_y] = point(at + 3);
    const float run = to_x - from_x;
    const float rise = to_y - from_y;
    for (int y = 0; y < patch_side; ++y) {
      for (int x = 0; x < patch_side; ++x) {
        float right = static_cast<float>(x) - from_x;
        float down = static_cast<float>(y) - from_y;
        const float share = std::clamp((right * run + down * rise) / (run * run + rise * rise), 0.0F, 1.0F);
        right -= share * run;
        down -= share * rise;
        const float inside = pen / 2 - std::sqrt(right * right + down * down);
        ink[y][x] = std::clamp(0.5F + inside / 2, ink[y][x], 1.0F);
      }
    }
  }
  return ink;
}

const std::vector<Model>& models() {
  static const std::vector<Model> all = [] {
    std::vector<Model> drawn;
    for (const auto& [digit, strokes] : handwritings) {
      for (const auto& [width, pen] : {std::pair(8.5F, 2.4F), {8.5F, 3.6F}, {12.0F, 3.0F}, {12.0F, 4.2F}})
        drawn.push_back({digit, outline_of(written(strokes, width, pen))});
    }
    return drawn;
  }();
  return all;
}

}  // namespace

Likeness likeness_of(const Patch<float>& ink) {
  const Outline seen = outline_of(ink);
  Likeness likeness;
  for (const auto& [digit, outline] : models()) {
    float& best = digit == 0 ? likeness.mine : likeness.digits[digit - 1];
    best = std::max(best, std::inner_product(seen.begin(), seen.end(), outline.begin(), 0.0F));
  }
  return likeness;
}

}  // namespace uncover::vision
