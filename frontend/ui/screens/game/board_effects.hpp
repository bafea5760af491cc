// The short animations of a game. They are drawn over a board that already shows the result, and never delay input.
#pragma once

#include "app/board/runner.hpp"
#include "ui/kit/frame/ui.hpp"

namespace uncover::ui {

class BoardEffects {
 public:
  /// Covers that shrink away in a wave from the move. `uncovered` are the cells that have just opened.
  void draw_flood(Ui& ui, const app::Runner& runner, const std::vector<Cell>& uncovered);
  /// Confetti for a win, a shock wave for a loss.
  static void draw_ending(Ui& ui, const app::Runner& runner);
  /// A ring around the finger that fills up during a long press, large enough to be seen past the finger.
  static void draw_hold(Ui& ui, const app::BoardInput& input);

 private:
  struct Fading {
    Cell cell;
    double from = 0;
  };
  std::vector<Fading> fading_;
};

}  // namespace uncover::ui
