// A board on the screen.
#pragma once

#include "ui/board/board_marks.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

struct BoardOptions {
  std::string label = tr("Minefield");
  /// A picture only: no input, and no cells for a screen reader.
  bool picture = false;
  /// It is on a Stage, where a wide board is turned to fit a phone held upright.
  bool fills_screen = false;
  /// Its hint and its odds are shown.
  const app::Coach* coach = nullptr;
  /// The game so far, for finding it again on a board too large to show each cell.
  std::span<const Event> trail;
  /// Draws on top of the cells, clipped to the view and in window coordinates. Gets the cells that have just opened.
  std::function<void(const std::vector<Cell>&)> marks;
  /// Shown if there is no coach.
  const Analysis* odds = nullptr;
  /// Lets a screen take over the input, or say more about the cells.
  std::function<void(Node&)> adapt;
  /// For a second board on one screen, which needs a cache of its own.
  BoardTiles* tiles = nullptr;
};

inline bool turns_boards(const Ui& ui) { return ui.compact() && ui.view.height > ui.view.width; }

/// Tells the camera where its view is, which is all that drawing changes.
void aim_camera(Ui& ui, app::Camera& camera, Rect rect, bool fills_screen);
/// Returns the board's node.
NodeId board_view(Ui& ui, Graphics& graphics, Rect rect, app::BoardSurface& surface, const BoardOptions& options);
/// How to make that kind of move with what the player is using.
std::string how_to(const Ui& ui, Action action, const app::InputOptions& input);
/// Dig or Flag.
Choice mode_choice(const app::InputOptions& input, std::function<void(bool flag_mode)> set);
/// Zoom out, fit and zoom in.
Buttons zoom_buttons(app::Camera& camera);

}  // namespace uncover::ui
