// The short animations of a game. They are drawn over a board that already shows the result, and never delay input.
#pragma once

#include "app/board/runner.hpp"
#include "ui/kit/frame/ui.hpp"

namespace uncover::ui {

class BoardEffects {
 public:
  /// A flood spreads, a flag drops, and a loss shows its mines outward. `uncovered` are the cells that have just
  /// opened.
  void draw_cells(Ui& ui, const app::Runner& runner, const std::vector<Cell>& uncovered);
  /// Confetti for a win, a shock wave for a loss.
  static void draw_ending(Ui& ui, const app::Runner& runner);
  /// A ring around the finger that fills up during a long press, large enough to be seen past the finger.
  static void draw_hold(Ui& ui, const app::BoardInput& input);

 private:
  struct Moving {
    Cell cell;
    double from = 0;
  };

  void draw_flood(Ui& ui, const app::Runner& runner, const std::vector<Cell>& uncovered);
  void draw_flags(Ui& ui, const app::Runner& runner, std::span<const Event> news);

  std::vector<Moving> covers_;
  std::vector<Moving> flags_;
  /// How much of the log had been played at the last frame.
  std::optional<std::size_t> events_seen_;
};

/// An optional aid: fades the numbers that have nothing left to say.
void dim_done_numbers(Ui& ui, const app::Runner& runner);

}  // namespace uncover::ui
