// From the traits of a board's cells to the faces that they may have.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "picture/traits.hpp"

namespace uncover::vision {

/// What speaks against each face of a cell, from a zero to a flag.
struct Evidence {
  /// A face that is this much worse than the best is ruled out, unless the rules of the game call for it.
  static constexpr float clear = 1;

  std::array<float, static_cast<std::size_t>(Face::flag) + 1> against{};
  /// It is like no face: a mine, a pointer, or a mark that some program has put there.
  bool strange = false;

  float& operator[](Face face) { return against[static_cast<std::size_t>(face)]; }
  float operator[](Face face) const { return against[static_cast<std::size_t>(face)]; }
  /// The likeliest face, or the likeliest of the others.
  Face best(std::optional<Face> except = {}) const;
};

/// Nothing if the cells are not those of a board in a known look.
std::optional<std::vector<Evidence>> weigh_faces(std::span<const Traits> cells);

}  // namespace uncover::vision
