// A board on the screen, and the marks that hints, odds and reviews put on it.
#pragma once

#include "ui/widgets/widgets.hpp"

namespace uncover::ui {

struct BoardOptions {
  std::string label = "Minefield";
  /// A picture only: no input, and no cells for a screen reader.
  bool picture = false;
  /// It is on a Stage, where a wide board is turned to fit a phone held upright.
  bool fills_screen = false;
  /// A cell that is being explained, and so must be in view and large enough to read.
  std::optional<Cell> subject;
  const Analysis* odds = nullptr;
  /// The game so far, for finding it again on a board too large to show each cell.
  std::span<const Event> trail;
  /// Draws on top of the cells, clipped to the view and in window coordinates. Gets the cells that have just opened.
  std::function<void(const std::vector<Cell>&)> marks;
};

/// Returns the board's node.
NodeId board_view(Ui& ui, Rect rect, app::BoardSurface& surface, const BoardOptions& options);
/// Zoom out, fit and zoom in.
std::vector<Action> zoom_actions(app::Camera& camera);

/// The tile inside a cell's square, and how round it is.
Rect tile_rect(const app::Camera& camera, Cell cell);
float tile_radius(const app::Camera& camera);

void ring_cell(Ui& ui, const app::Camera& camera, Cell cell, Colour colour);
/// Paints a cell over with a shape on a colour, so that its meaning does not rest on the colour.
void badge_cell(Ui& ui, const app::Camera& camera, Cell cell, Tone tone, const Shape& shape);
void mark_proof(Ui& ui, const app::BoardSurface& surface, const app::ProofWalk& proof);
void mark_hint(Ui& ui, const app::BoardSurface& surface, const app::Coach& coach);

}  // namespace uncover::ui
