#include <algorithm>
#include <cmath>

#include "ui/widgets/board_view.hpp"

namespace uncover::ui {

Rect tile_rect(const app::Camera& camera, Cell cell) {
  const Rect square = camera.cell_rect(cell);
  if (camera.scale().cells > 1) return square;
  // The same whole pixels as the sprite underneath.
  const auto pixels = static_cast<float>(camera.scale().pixels);
  const float gap = std::max(1.0F, std::round(2 * cell_gap * pixels));
  const float pixel = square.width / pixels;
  const float corner = std::floor(gap / 2) * pixel;
  return {square.x + corner, square.y + corner, square.width - gap * pixel, square.width - gap * pixel};
}

float tile_radius(const app::Camera& camera) { return camera.cell_size() * cell_radius; }

void ring_cell(Ui& ui, const app::Camera& camera, Cell cell, Colour colour) {
  ui.painter().outline(tile_rect(camera, cell).inset(-1), colour, tile_radius(camera) + 1,
                       std::max(2.0F, camera.cell_size() / 11));
}

void badge_cell(Ui& ui, const app::Camera& camera, Cell cell, Tone tone, const Shape& shape) {
  // The same in every theme, as they sit on the board's own colours.
  const Colour ground = rgb(tone == Tone::good ? 0x0E9354 : tone == Tone::bad ? 0xD42A3A : 0xFFD84D);
  const Rect tile = tile_rect(camera, cell);
  const float side = std::max(tile.width, 8.0F);
  ui.painter().fill(tile.centred(side, side), ground, tile_radius(camera));
  ui.painter().shape(tile.inset(tile.width * 0.1F), shape, rgb(tone == Tone::warn ? 0x181B2C : 0xFFFFFF));
}

void mark_proof(Ui& ui, const app::BoardSurface& surface, const app::ProofWalk& proof) {
  const app::Camera& camera = surface.camera;
  if (proof.step() == nullptr) return;
  // What earlier steps proved stays on the board, as the later ones rest on it.
  for (const Step& step : std::span(proof.steps).first(proof.at + 1)) {
    const bool earlier = &step != proof.step();
    for (const Cell cell : step.mines) {
      const bool flagged = surface.face(cell) == Face::flag;
      if (!earlier) {
        badge_cell(ui, camera, cell, Tone::bad, flagged ? icon::flag : icon::mine);
      } else if (!flagged) {
        ui.painter().fill(tile_rect(camera, cell), ui.theme().cover_lip, tile_radius(camera));
        ui.painter().shape(tile_rect(camera, cell), icon::mine, ui.theme().pole);
      }
    }
    for (const Cell cell : step.safe) badge_cell(ui, camera, cell, Tone::good, icon::tick);
  }
  for (const Cell cell : proof.step()->uses) {
    ui.painter().fill(tile_rect(camera, cell), rgb(0xFFC400).faded(0.22F), tile_radius(camera));
    ring_cell(ui, camera, cell, rgb(0xF29D00));
  }
}

void mark_hint(Ui& ui, const app::BoardSurface& surface, const app::Coach& coach) {
  const app::Camera& camera = surface.camera;
  if (!coach.hint()) return;
  mark_proof(ui, surface, coach.proof());
  for (const Cell cell : coach.hint()->wrong_flags) {
    badge_cell(ui, camera, cell, Tone::warn, icon::flag);
    ui.painter().shape(tile_rect(camera, cell), icon::cross, rgb(0xD42A3A));
  }
  if (const auto& guess = coach.hint()->best_guess) badge_cell(ui, camera, guess->cell, Tone::warn, icon::target);
}

}  // namespace uncover::ui
