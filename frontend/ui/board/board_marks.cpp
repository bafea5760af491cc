#include "ui/board/board_marks.hpp"

#include <algorithm>

#include "app/text/words.hpp"
#include "ui/kit/paint/icons.hpp"

namespace uncover::ui {
namespace {

// A cell's side, in logical pixels, from which on it has room for these.
constexpr float room_for_digits = 12;
constexpr float room_for_corners = 20;
constexpr float room_for_percent = 34;

bool touches_a_number(const app::BoardSurface& surface, Cell cell) {
  bool touches = false;
  surface.camera.board().for_each_neighbour(cell,
                                            [&](Cell other) { touches = touches || is_number(surface.face(other)); });
  return touches;
}

/// Never in the red of a mine that went off.
void mark_proved_mine(Ui& ui, const app::BoardSurface& surface, Cell cell) {
  badge_cell(ui, surface.camera, cell, Tone::warn, surface.face(cell) == Face::flag ? icon::flag : icon::mine);
}

void shade_neighbours(Ui& ui, const app::BoardSurface& surface, const Step& step) {
  const app::Camera& camera = surface.camera;
  for (const Cell number : step.uses) {
    // Cells that two numbers share are shaded twice, and so stand out.
    camera.board().for_each_neighbour(number, [&](Cell cell) {
      if (surface.face(cell) == Face::covered)
        fill_cell(ui, camera, cell, mark_colour::attention.faded(step.uses.size() > 2 ? 0.2F : 0.36F));
    });
  }
}

void mark_chance(Ui& ui, const app::BoardSurface& surface, Cell cell, double chance) {
  const app::Camera& camera = surface.camera;
  const bool flagged = surface.face(cell) == Face::flag;
  if (chance == 1) return flagged ? void() : mark_proved_mine(ui, surface, cell);
  // The cells that touch no number all have one chance, which is said once, so that the edge stands out.
  if (chance > 0 && !flagged && !touches_a_number(surface, cell)) return;
  chance == 0 ? badge_cell(ui, camera, cell, Tone::good, icon::tick) : mark_risk(ui, camera, cell, chance);
  const Tile tile = tile_of(ui, camera, cell);
  if (flagged) ui.painter().outline(tile.rect, ui.theme().flag, tile.radius, 2);
}

}  // namespace

Tile tile_of(const Ui& ui, const app::Camera& camera, Cell cell) {
  const Rect square = camera.cell_rect(cell);
  return camera.scale().cells > 1 ? Tile{square} : ui.skin().tile(square, camera.scale().pixels);
}

void fill_cell(Ui& ui, const app::Camera& camera, Cell cell, Colour colour) {
  const Tile tile = tile_of(ui, camera, cell);
  ui.painter().fill(tile.rect, colour, tile.radius);
}

void ring_cell(Ui& ui, const app::Camera& camera, Cell cell, Colour colour) {
  const Tile tile = tile_of(ui, camera, cell);
  ui.painter().outline(tile.rect.inset(-1), colour, tile.radius + 1, std::max(2.0F, camera.cell_size() / 11));
}

void badge_cell(Ui& ui, const app::Camera& camera, Cell cell, Tone tone, const Shape& shape) {
  const Colour ground = tone == Tone::good  ? mark_colour::safe
                        : tone == Tone::bad ? mark_colour::mine
                                            : mark_colour::attention;
  const Tile tile = tile_of(ui, camera, cell);
  const float side = std::max(tile.rect.width, space::s);
  ui.painter().fill(tile.rect.centred(side, side), ground, tile.radius);
  ui.painter().shape(tile.rect.inset(tile.rect.width / 10), shape,
                     tone == Tone::warn ? mark_colour::dark_ink : mark_colour::light_ink);
}

void ring_numbers(Ui& ui, const app::Camera& camera, const std::vector<Cell>& numbers) {
  for (const Cell number : numbers) {
    fill_cell(ui, camera, number, mark_colour::attention.faded(0.3F));
    ring_cell(ui, camera, number, mark_colour::ring);
  }
}

void mark_risk(Ui& ui, const app::Camera& camera, Cell cell, double chance) {
  const float side = camera.cell_size();
  const Tile tile = tile_of(ui, camera, cell);
  const Colour ground = mix(mark_colour::unlikely, mark_colour::likely, std::min(1.0F, static_cast<float>(chance) * 2));
  ui.painter().fill(tile.rect, ground, side < room_for_corners ? 0 : tile.radius);
  if (side < room_for_digits) return;
  const std::string text = side < room_for_percent ? app::percent_digits(chance) : app::percent_text(chance);
  const float share = side >= room_for_percent  ? 0.31F
                      : text.size() > 2         ? 0.42F
                      : side < room_for_corners ? 0.62F
                                                : 0.52F;
  ui.painter().text(tile.rect.inset(-space::xs, 0), text, {side * share, true}, mark_colour::light_ink, Align::centre);
}

void mark_move(Ui& ui, const app::Camera& camera, Cell cell, Action action) {
  fill_cell(ui, camera, cell, ui.theme().text);
  ui.painter().shape(tile_of(ui, camera, cell).rect.inset(camera.cell_size() / 8),
                     action == Action::reveal ? icon::shovel : icon::flag, ui.theme().surface);
}

void mark_wrong_flag(Ui& ui, const app::Camera& camera, Cell cell) {
  badge_cell(ui, camera, cell, Tone::warn, icon::flag);
  ui.painter().shape(tile_of(ui, camera, cell).rect, icon::cross, mark_colour::mine);
}

void mark_proof(Ui& ui, const app::BoardSurface& surface, const app::ProofWalk& proof) {
  if (proof.step() == nullptr) return;
  ring_numbers(ui, surface.camera, proof.numbers());
  if (proof.stage != app::HintStage::where) shade_neighbours(ui, surface, *proof.step());
  // What earlier steps proved stays on the board, as the later ones rest on it.
  for (const Step& step : proof.concluded()) {
    for (const Cell cell : step.mines) mark_proved_mine(ui, surface, cell);
    for (const Cell cell : step.safe) badge_cell(ui, surface.camera, cell, Tone::good, icon::tick);
  }
}

void mark_reason(Ui& ui, const app::BoardSurface& surface, const ReviewedMove& losing_move) {
  const app::Camera& camera = surface.camera;
  if (!losing_move.proof.empty()) {
    for (const Cell number : losing_move.proof.back().uses) ring_cell(ui, camera, number, mark_colour::ring);
    for (const Cell cell : losing_move.proof.back().safe) {
      if (surface.face(cell) == Face::covered) badge_cell(ui, camera, cell, Tone::good, icon::tick);
    }
  }
  mark_safer_guess(ui, camera, losing_move);
}

void mark_safer_guess(Ui& ui, const app::Camera& camera, const ReviewedMove& move) {
  if (move.best && move.taken && move.best->cell != move.taken->cell)
    badge_cell(ui, camera, move.best->cell, Tone::warn, icon::target);
}

void mark_hint(Ui& ui, const app::BoardSurface& surface, const app::Coach& coach) {
  const app::HintMarks& left = coach.marks();
  for (const Cell cell : left.mines) {
    if (surface.face(cell) == Face::covered) mark_proved_mine(ui, surface, cell);
  }
  for (const Cell cell : left.safe)
    surface.face(cell) == Face::flag ? mark_wrong_flag(ui, surface.camera, cell)
                                     : badge_cell(ui, surface.camera, cell, Tone::good, icon::tick);
  if (left.guess) badge_cell(ui, surface.camera, *left.guess, Tone::warn, icon::target);
  mark_proof(ui, surface, coach.proof());
  if (coach.answer()) ring_cell(ui, surface.camera, coach.answer()->cell, ui.theme().text);
  if (!coach.hint()) return;
  for (const Cell cell : coach.hint()->wrong_flags) mark_wrong_flag(ui, surface.camera, cell);
  if (const auto& guess = coach.hint()->best_guess)
    badge_cell(ui, surface.camera, guess->cell, Tone::warn, icon::target);
}

std::optional<double> chance_of_mine(const app::BoardSurface& surface, const Analysis& odds, Cell cell) {
  if (is_number(surface.face(cell))) return std::nullopt;
  if (odds.exact) return odds.probabilities[surface.camera.board().index(cell)];
  if (std::ranges::binary_search(odds.safe, cell)) return 0;
  return std::ranges::binary_search(odds.mines, cell) ? std::optional(1.0) : std::nullopt;
}

std::string odds_elsewhere(const app::BoardSurface& surface, const app::Coach& coach) {
  return coach.odds() ? odds_elsewhere(surface, *coach.odds()) : "";
}

std::string odds_elsewhere(const app::BoardSurface& surface, const Analysis& odds) {
  if (!odds.exact) return {};
  const Size size = surface.camera.board();
  for (int index = 0; index < size.cells(); ++index) {
    const double chance = odds.probabilities[index];
    if (chance > 0 && chance < 1 && !touches_a_number(surface, size.cell(index)))
      return tr("Unmarked cells: {chance}", {{"chance", app::percent_text(chance)}});
  }
  return {};
}

void mark_odds(Ui& ui, const app::BoardSurface& surface, const Analysis& odds) {
  if (!surface.camera.playable()) return;
  surface.camera.visible().for_each([&](Cell cell) {
    const auto chance = chance_of_mine(surface, odds, cell);
    if (chance) mark_chance(ui, surface, cell, *chance);
  });
}

}  // namespace uncover::ui
