#include "records/query/mistakes.hpp"

namespace uncover::records {

std::vector<GameMistake> latest_mistakes(const Library& library, std::size_t most) {
  std::vector<GameMistake> found;
  for (const GameFacts* game : library.games()) {
    const Judgement* judgement = game->bytes > 0 ? library.judgement(*game) : nullptr;
    if (judgement == nullptr) continue;
    for (const Mistake& mistake : judgement->mistakes) {
      if (found.size() == most) return found;
      found.push_back({mistake, game->id});
    }
  }
  return found;
}

}  // namespace uncover::records
