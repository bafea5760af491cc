#pragma once

#include "solver/guess/deep_guesser.hpp"
#include "solver/guess/guesser.hpp"
#include "solver/play/player.hpp"
#include "uncover/guesses.hpp"

namespace uncover::solver {

/// Plays whole games on layouts of one size, guessing when it must. A game does not depend on the ones before it.
class Autoplayer {
 public:
  /// `check_solvable_size` accepts the size.
  explicit Autoplayer(BoardSpec spec, Effort effort = Effort::quick) : player_(spec), effort_(effort) {}

  bool wins(const Layout& layout, Cell start);

 private:
  Spot guess();

  Player player_;
  Effort effort_;
  Guesser guesser_;
  DeepGuesser deep_guesser_;
};

/// The 95% Wilson interval of a win rate. `games` is above 0.
std::array<double, 2> win_rate_interval(std::int64_t wins, std::int64_t games);

}  // namespace uncover::solver
