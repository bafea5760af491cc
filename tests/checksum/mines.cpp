#include "support/bytes.hpp"
#include "uncover/game.hpp"
#include "workloads.hpp"

namespace uncover::checksum {

void mines_workload(Checksum& checksum) {
  Random random(2026);
  const auto below = [&](int bound) { return static_cast<int>(random.below(static_cast<std::uint32_t>(bound))); };
  for (int round = 0; round < 300; ++round) {
    const Size size{2 + below(90), 2 + below(90)};
    const int mines = below(size.cells()) / (1 + round % 8);
    Game game = *Game::deal({size, mines}, round % 2 == 0 ? FirstClick::safe : FirstClick::opening, random.next());
    Action action = Action::reveal;
    while (game.log().size() < 50 && game.play({action, size.cell(below(size.cells()))})) {
      action = static_cast<Action>(below(3));
    }
    checksum.add(text_of(game.layout()->bitmap()));
    for (const Face face : game.position().faces) checksum.add(static_cast<std::uint64_t>(face));
    checksum.add(static_cast<std::uint64_t>(measure(*game.layout()).bbbv));
  }
}

}  // namespace uncover::checksum
