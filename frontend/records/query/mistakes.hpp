// The mistakes in the games that have been judged.
#pragma once

#include "records/library.hpp"

namespace uncover::records {

struct GameMistake : Mistake {
  Id game = 0;
};

/// Latest first, from the games that still have their moves. An old one's must be loaded from its volume.
std::vector<GameMistake> latest_mistakes(const Library& library,
                                         std::size_t most = std::numeric_limits<std::size_t>::max());

}  // namespace uncover::records
