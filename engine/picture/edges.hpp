// The straight edges of a picture that run one way. A place `across` them is a row for level edges and a column for
// upright ones, and a place `along` them is the other.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "uncover/picture.hpp"

namespace uncover::vision {

/// A range of places, in pixels.
struct Span {
  float from = 0;
  float to = 0;

  float length() const { return to - from; }
  float middle() const { return (from + to) / 2; }
  Span inset(float margin) const { return {from + margin, to - margin}; }
};

class Edges {
 public:
  /// The upright edges, which part columns, and the level ones, which part rows.
  static std::array<Edges, 2> of(const Pixels& picture);

  int breadth() const { return breadth_; }
  int length() const { return length_; }

  /// How much edge there is at each pixel of `across`, counting only edges of at least `shortest` pixels.
  std::vector<float> profile(int first, int count, Span along, float shortest) const;
  /// The least step in lightness of the best edge that lies within `across` and runs all through `along`.
  float contrast(Span across, Span along) const;

 private:
  /// It lies before the pixels at `across`.
  struct Run {
    int across, from, to;
    float weight;
  };

  Edges(int breadth, int length, std::vector<std::uint8_t> luma);
  const std::uint8_t* line(int across) const { return &luma_[static_cast<std::size_t>(across) * length_]; }
  void find_runs(int across);

  int breadth_;
  int length_;
  std::vector<std::uint8_t> luma_;
  /// In order of `across`.
  std::vector<Run> runs_;
};

}  // namespace uncover::vision
