#include "solver/play/autoplay.hpp"

#include <algorithm>
#include <cmath>

namespace uncover::solver {
namespace {

/// For a position too tangled to count: the cell whose most demanding number asks least of it.
Spot rough_guess(const Knowledge& knowledge) {
  const double density = static_cast<double>(knowledge.mines_left()) / knowledge.unknown_cells();
  Spot best = 0;
  double least = 2;
  knowledge.for_each_spot([&](Spot spot) {
    if (knowledge.state(spot) != State::unknown) return;
    double risk = 0;
    knowledge.for_each_neighbour(spot, [&](Spot clue) {
      if (!knowledge.is_clue(clue)) return;
      risk = std::max(risk, static_cast<double>(knowledge.need(clue)) / count(knowledge.unknown_around(clue)));
    });
    if (risk == 0) risk = density;
    if (risk >= least) return;
    best = spot;
    least = risk;
  });
  return best;
}

}  // namespace

bool Autoplayer::wins(const Layout& layout, Cell start) {
  const Knowledge& knowledge = player_.knowledge();
  player_.begin(layout);
  for (Spot move = knowledge.spot(start); player_.reveal(move);) {
    const Fairness stop = *player_.play();
    if (stop == Fairness::no_guess) return true;
    move = stop == Fairness::needs_guess ? guess() : rough_guess(knowledge);
  }
  return false;
}

Spot Autoplayer::guess() {
  return effort_ == Effort::deep ? deep_guesser_.choose(player_.knowledge(), player_.counter())
                                 : guesser_.choose(player_.knowledge(), player_.counter());
}

std::array<double, 2> win_rate_interval(std::int64_t wins, std::int64_t games) {
  constexpr double z = 1.959963984540054;
  const auto won = static_cast<double>(wins);
  const auto played = static_cast<double>(games);
  const double centre = won + z * z / 2;
  const double spread = z * std::sqrt(won * (played - won) / played + z * z / 4);
  return {wins == 0 ? 0 : (centre - spread) / (played + z * z),
          wins == games ? 1 : (centre + spread) / (played + z * z)};
}

}  // namespace uncover::solver
