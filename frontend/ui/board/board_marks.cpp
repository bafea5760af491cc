#include "ui/board/board_marks.hpp"

#include <algorithm>

#include "app/core/words.hpp"
#include "ui/kit/paint/icons.hpp"

namespace uncover::ui {
namespace {

// A cell's side, in logical pixels, from which on it has room for these.
constexpr float room_for_digits = 12;
constexpr float room_for_corners = 20;
constexpr float room_for_percent = 34;

void mark_chance(Ui& ui, const app::BoardSurface& surface, Cell cell, double chance) {
  const app::Camera& camera = surface.camera;
  const float side = camera.cell_size();
  const Face face = surface.face(cell);
  const Tile tile = tile_of(ui, camera, cell);
  const bool certain = chance == 0 || chance == 1;
  const Colour ground =
      certain ? (chance == 0 ? mark_colour::safe : mark_colour::mine)
              : mix(mark_colour::unlikely, mark_colour::likely, std::min(1.0F, static_cast<float>(chance) * 1.6F));
  // The cells that touch no number all have one chance, and stay plain so that the others stand out.
  bool plain = face == Face::covered && !certain;
  camera.board().for_each_neighbour(cell, [&](Cell other) { plain = plain && !is_number(surface.face(other)); });
  if (!plain) ui.painter().fill(tile.rect, ground, side < room_for_corners ? 0 : tile.radius);
  if (face == Face::flag) ui.painter().outline(tile.rect, ui.theme().flag, tile.radius, 2);
  // Three digits do not fit, and colour alone would not tell safe from a mine.
  if (side < room_for_percent && certain)
    return ui.painter().shape(tile.rect.inset(side / 10), chance == 0 ? icon::tick : icon::mine,
                              mark_colour::light_ink);
  if (side < room_for_digits) return;
  const std::string text = side < room_for_percent ? app::percent_digits(chance) : app::percent_text(chance);
  const float share = side >= room_for_percent  ? 0.29F
                      : text.size() > 2         ? 0.42F
                      : side < room_for_corners ? 0.62F
                                                : 0.52F;
  ui.painter().text(tile.rect.inset(-space::xs, 0), text, {side * share, !plain},
                    plain ? ui.theme().pole : mark_colour::light_ink, Align::centre);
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

void mark_wrong_flag(Ui& ui, const app::Camera& camera, Cell cell) {
  badge_cell(ui, camera, cell, Tone::warn, icon::flag);
  ui.painter().shape(tile_of(ui, camera, cell).rect, icon::cross, mark_colour::mine);
}

void mark_proof(Ui& ui, const app::BoardSurface& surface, const app::ProofWalk& proof) {
  const app::Camera& camera = surface.camera;
  if (proof.step() == nullptr) return;
  // What earlier steps proved stays on the board, as the later ones rest on it.
  for (const Step& step : std::span(proof.steps).first(proof.at + 1)) {
    for (const Cell cell : step.mines) {
      const bool flagged = surface.face(cell) == Face::flag;
      if (&step == proof.step()) {
        badge_cell(ui, camera, cell, Tone::bad, flagged ? icon::flag : icon::mine);
      } else if (!flagged) {
        fill_cell(ui, camera, cell, ui.theme().cover_lip);
        ui.painter().shape(tile_of(ui, camera, cell).rect, icon::mine, ui.theme().pole);
      }
    }
    for (const Cell cell : step.safe) badge_cell(ui, camera, cell, Tone::good, icon::tick);
  }
  for (const Cell cell : proof.step()->uses) {
    fill_cell(ui, camera, cell, mark_colour::attention.faded(0.3F));
    ring_cell(ui, camera, cell, mark_colour::ring);
  }
}

void mark_hint(Ui& ui, const app::BoardSurface& surface, const app::Coach& coach) {
  if (!coach.hint()) return;
  mark_proof(ui, surface, coach.proof());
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

void mark_odds(Ui& ui, const app::BoardSurface& surface, const Analysis& odds) {
  if (!surface.camera.playable()) return;
  surface.camera.visible().for_each([&](Cell cell) {
    const auto chance = chance_of_mine(surface, odds, cell);
    if (chance && (surface.face(cell) != Face::flag || *chance != 1)) mark_chance(ui, surface, cell, *chance);
  });
}

}  // namespace uncover::ui
