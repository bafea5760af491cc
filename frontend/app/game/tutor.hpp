// Tells a newcomer how to open, flag and chord: one at a time, and each only until they have done it.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

class Tutor {
 public:
  explicit Tutor(Services services);

  /// Call for each move that changed the board.
  void saw(Action move);
  /// The kind of move to explain next.
  std::optional<Action> lesson() const;

 private:
  Settings& settings_;
  bool is_first_game_;
  bool teaching_;
};

}  // namespace uncover::app
