#include "ui/screens/game/board_effects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/random.hpp"
#include "ui/board/board_marks.hpp"

namespace uncover::ui {
namespace {

void draw_arc(Ui& ui, Point centre, float radius, float share, Colour colour, float width) {
  constexpr int steps = 48;
  std::vector<Point> points;
  for (int step = 0; step <= steps; ++step) {
    const float angle = 2 * std::numbers::pi_v<float> * share * static_cast<float>(step) / steps;
    points.push_back(centre + Point{std::sin(angle), -std::cos(angle)} * radius);
  }
  ui.painter().polyline(points, colour, width);
}

void draw_confetti(Ui& ui, Rect board, float age) {
  Random random(7);
  const auto spread = [&] { return static_cast<float>(random.below(2001)) / 1000 - 1; };
  const float reach = std::min(board.width, 700.0F);
  for (int piece = 0; piece < 70; ++piece) {
    const Point velocity{spread() * reach * 0.7F, (spread() * 0.45F - 0.9F) * reach};
    const Point at = board.centre() + velocity * age + Point{0, reach * 1.3F * age * age};
    const float height = 3 + 7 * std::abs(std::sin(age * 14 + static_cast<float>(piece)));
    const Colour colour = piece % 3 == 0 ? mark_colour::attention : theme_for(true, false).numbers[piece % 6];
    ui.painter().fill({at.x, at.y, 9, height}, colour.faded(std::min(1.0F, 4 * (1 - age))));
  }
}

}  // namespace

void BoardEffects::draw_flood(Ui& ui, const app::Runner& runner, const std::vector<Cell>& uncovered) {
  constexpr double shrink_ms = 110;
  constexpr double longest_delay_ms = 120;
  // A chord opens at most eight, and a fast player needs those numbers at once.
  constexpr std::size_t fewest = 10;
  constexpr std::size_t most = 1500;
  const auto& move = runner.last_opening();
  if (!move || !ui.motion()) return fading_.clear();
  if (uncovered.size() >= fewest && uncovered.size() <= most) {
    for (const Cell cell : uncovered) {
      const double distance = std::hypot(cell.row - move->move.cell.row, cell.column - move->move.cell.column);
      if (distance > 1.5) fading_.push_back({cell, move->time + std::min(distance * 9, longest_delay_ms)});
    }
  }
  std::erase_if(fading_, [&](const Fading& fading) { return ui.now() >= fading.from + shrink_ms; });
  for (const Fading& fading : fading_) {
    const auto gone = static_cast<float>(std::max(ui.now() - fading.from, 0.0) / shrink_ms);
    const auto [tile, round] = tile_of(ui, runner.camera, fading.cell);
    ui.painter().fill(tile.inset(tile.width * gone / 2), ui.theme().cover.faded(0.75F * (1 - gone)), round);
  }
  if (!fading_.empty()) ui.redraw_in(0);
}

void BoardEffects::draw_ending(Ui& ui, const app::Runner& runner) {
  if (!runner.over() || !runner.last_opening() || !ui.motion()) return;
  const bool won = runner.game()->status() == Status::won;
  const auto age = static_cast<float>(std::max(ui.now() - runner.last_opening()->time, 0.0) / (won ? 1100 : 450));
  if (age >= 1) return;
  ui.redraw_in(0);
  if (won) return draw_confetti(ui, runner.camera.board_rect(), age);
  const float radius = std::max(runner.camera.cell_size(), 24.0F) * (0.6F + 4 * std::sqrt(age));
  draw_arc(ui, runner.camera.cell_rect(runner.last_opening()->move.cell).centre(), radius, 1,
           ui.theme().blast.faded(1 - age), 3 + 8 * (1 - age));
}

void BoardEffects::draw_hold(Ui& ui, const app::BoardInput& input) {
  constexpr float radius = 46;
  // A plain tap is over before this, and shows no ring.
  constexpr double quiet_ms = 70;
  const auto& hold = input.hold();
  if (!hold) return;
  const double held_ms = ui.now() - hold->since;
  const auto share =
      static_cast<float>(std::clamp((held_ms - quiet_ms) / (input.options.long_press_ms - quiet_ms), 0.0, 1.0));
  if (share < 1 && !hold->is_long) ui.redraw_in(0);
  if (share == 0 && !hold->is_long) return;
  draw_arc(ui, hold->at, radius, 1, ui.theme().text.faded(0.55F), 10);
  draw_arc(ui, hold->at, radius, hold->is_long ? 1 : share, hold->is_long ? mark_colour::attention : ui.theme().surface,
           6);
}

}  // namespace uncover::ui
