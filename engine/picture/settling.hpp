// The rules of the game, as a check on what was seen.
#pragma once

#include "picture/faces.hpp"

namespace uncover::vision {

struct SettledFaces {
  std::vector<Face> faces;
  std::vector<DoubtfulCell> doubtful;
};

/// Takes each cell's likeliest face, changes those that must change for the numbers to agree, and lists what is still
/// in doubt. Nothing if too much is. The mine total plays no part, as it may be the thing that is wrong.
std::optional<SettledFaces> settle_faces(Size size, std::span<const Evidence> evidence);

}  // namespace uncover::vision
