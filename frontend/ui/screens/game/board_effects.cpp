#include "ui/screens/game/board_effects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/game/aids.hpp"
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

constexpr double lift_ms = 110;

double cells_apart(Cell a, Cell b) { return std::hypot(a.row - b.row, a.column - b.column); }

/// A cell that still looks as `before` until `from`, when its cover shrinks away.
void draw_lifting(Ui& ui, const app::Camera& camera, Cell cell, double from, Face before = Face::covered) {
  const auto gone = static_cast<float>((ui.now() - from) / lift_ms);
  if (gone >= 1) return;
  ui.redraw_in(0);
  if (gone <= 0) return ui.skin().loose_cell(ui.painter(), camera.cell_rect(cell), before);
  const auto [tile, round] = tile_of(ui, camera, cell);
  ui.painter().fill(tile.inset(tile.width * gone / 2), ui.theme().cover.faded(1 - gone), round);
}

void draw_loss(Ui& ui, const app::Runner& runner) {
  constexpr double spread_ms = 650;
  const auto& move = runner.last_opening();
  if (!move || runner.game()->status() != Status::lost || ui.now() >= move->time + spread_ms + lift_ms) return;
  // A chord hits a mine beside the cell that was played.
  Cell hit = move->move.cell;
  runner.camera.board().for_each_neighbour(move->move.cell, [&](Cell other) {
    if (runner.face(other) == Face::exploded) hit = other;
  });
  const CellRange visible = runner.camera.visible();
  const double across = std::hypot(visible.size.width, visible.size.height);
  visible.for_each([&](Cell cell) {
    const Face face = runner.face(cell);
    if (face != Face::mine && face != Face::wrong_flag) return;
    draw_lifting(ui, runner.camera, cell, move->time + spread_ms * std::min(cells_apart(cell, hit) / across, 1.0),
                 face == Face::mine ? Face::covered : Face::flag);
  });
}

}  // namespace

void dim_done_numbers(Ui& ui, const app::Runner& runner) {
  if (runner.over() || !runner.camera.playable()) return;
  runner.camera.visible().for_each([&](Cell cell) {
    if (!app::is_done(*runner.game(), cell)) return;
    const Tile tile = tile_of(ui, runner.camera, cell);
    ui.painter().fill(tile.rect.inset(tile.radius / 2), ui.theme().open.faded(0.62F));
  });
}

void BoardEffects::draw_cells(Ui& ui, const app::Runner& runner, const std::vector<Cell>& uncovered) {
  const std::span<const Event> log = runner.game()->log();
  const auto news = log.subspan(std::exchange(events_seen_, log.size()).value_or(log.size()));
  if (!ui.motion() || !runner.camera.playable()) return;
  draw_flood(ui, runner, uncovered);
  draw_flags(ui, runner, news);
  draw_loss(ui, runner);
}

void BoardEffects::draw_flood(Ui& ui, const app::Runner& runner, const std::vector<Cell>& uncovered) {
  constexpr double ms_a_cell = 14;
  constexpr double longest_delay_ms = 220;
  // A chord opens at most eight, and a fast player needs those numbers at once.
  constexpr std::size_t fewest = 10;
  constexpr std::size_t most = 1000;
  const auto& move = runner.last_opening();
  if (move && uncovered.size() >= fewest && uncovered.size() <= most) {
    for (const Cell cell : uncovered) {
      const double distance = cells_apart(cell, move->move.cell);
      if (distance > 1.5 && is_number(runner.face(cell)))
        covers_.push_back({cell, move->time + std::min(distance * ms_a_cell, longest_delay_ms)});
    }
  }
  std::erase_if(covers_, [&](const Moving& cover) { return ui.now() >= cover.from + lift_ms; });
  for (const Moving& cover : covers_) draw_lifting(ui, runner.camera, cover.cell, cover.from);
}

void BoardEffects::draw_flags(Ui& ui, const app::Runner& runner, std::span<const Event> news) {
  constexpr double drop_ms = 130;
  for (const Event& event : news) {
    if (event.action != Action::flag) continue;
    std::erase_if(flags_, [&](const Moving& flag) { return flag.cell == event.cell; });
    flags_.push_back({event.cell, ui.now()});
  }
  std::erase_if(flags_, [&](const Moving& flag) {
    return ui.now() >= flag.from + drop_ms || runner.face(flag.cell) != Face::flag;
  });
  // The board already shows each flag at rest, so that is covered before any is drawn in the air.
  for (const Moving& flag : flags_)
    ui.skin().loose_cell(ui.painter(), runner.camera.cell_rect(flag.cell), Face::covered);
  for (const Moving& flag : flags_) {
    const auto age = static_cast<float>((ui.now() - flag.from) / drop_ms);
    const Rect square = runner.camera.cell_rect(flag.cell);
    ui.skin().loose_flag(ui.painter(), square.moved({0, -0.45F * square.height * (1 - age * age)}));
    ui.redraw_in(0);
  }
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
