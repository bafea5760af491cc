// The size and the mines of a position, as they are typed.
#pragma once

#include "app/text/validation.hpp"

namespace uncover::app {

struct SpecForm {
  SpecFields typed;
  /// The total less the flags.
  std::string left;
  SpecFields errors;
  std::string left_error;

  void show(BoardSpec spec, int flags);
  /// The board that is typed, if it is one that the solver takes. Else the errors say why not.
  std::optional<BoardSpec> check();
  /// The same, after making the total agree with `left`.
  std::optional<BoardSpec> check_left(BoardSpec spec, int flags);
};

}  // namespace uncover::app
