// Colours as vectors, with channels from 0 to 255.
#pragma once

#include <cmath>
#include <cstdint>

#include "uncover/picture.hpp"

namespace uncover::vision {

struct Rgb {
  float red = 0;
  float green = 0;
  float blue = 0;

  constexpr Rgb operator+(Rgb other) const { return {red + other.red, green + other.green, blue + other.blue}; }
  constexpr Rgb operator*(float factor) const { return {red * factor, green * factor, blue * factor}; }
  constexpr Rgb operator-(Rgb other) const { return *this + other * -1; }
  constexpr float dot(Rgb other) const { return red * other.red + green * other.green + blue * other.blue; }
  /// JPEG keeps this at full sharpness, and blurs the rest.
  constexpr float luma() const { return dot({0.299F, 0.587F, 0.114F}); }
  /// Red and yellow are warm.
  constexpr float warmth() const { return red - blue; }
  float length() const { return std::sqrt(dot(*this)); }
};

constexpr Rgb hex(std::uint32_t code) {
  return {static_cast<float>(code >> 16), static_cast<float>(code >> 8 & 255), static_cast<float>(code & 255)};
}

/// As it looks on white paper.
inline Rgb colour_at(const Pixels& picture, int x, int y) {
  const std::uint8_t* pixel = &picture.rgba[4 * (static_cast<std::size_t>(y) * picture.width + x)];
  const Rgb colour{static_cast<float>(pixel[0]), static_cast<float>(pixel[1]), static_cast<float>(pixel[2])};
  if (pixel[3] == 255) return colour;
  constexpr Rgb paper = hex(0xFFFFFF);
  return paper + (colour - paper) * (static_cast<float>(pixel[3]) / 255);
}

}  // namespace uncover::vision
