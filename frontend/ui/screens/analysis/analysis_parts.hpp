// The parts of the analysis screen.
#pragma once

#include "app/analysis/analysis_visit.hpp"
#include "ui/page/screen.hpp"

namespace uncover::ui {

/// The board with the solver's marks. Returns its node.
NodeId analysis_board(Ui& ui, Graphics& graphics, Rect rect, app::AnalysisVisit& visit);
void mark_dead(Ui& ui, Rect square);
void mark_coin_flip(Ui& ui, Rect square);

/// A key for each face, then the brush, undo and redo.
void keypad(Ui& ui, Column& column, app::AnalysisVisit& visit);
void draw_face_key(Ui& ui, const Node& node, Face face, bool chosen);
/// A cell by itself, on the ground that the board gives it.
void sample_cell(Ui& ui, Rect square, Face face);

void upload_screenshot(Ui& ui, Graphics& graphics, const Pixels& pixels);
void mark_doubt(Ui& ui, Rect square);
/// Each is for a visit that has a screenshot.
void screenshot_view(Ui& ui, const Texture& texture, Rect room, const app::AnalysisVisit& visit);
void screenshot_card(Ui& ui, const Texture& texture, Column& column, app::AnalysisVisit& visit);

/// What to open, and why.
void answer_card(Ui& ui, Column& column, app::AnalysisVisit& visit);
/// The proof of the cell at the cursor, and what it could show.
void cell_card(Ui& ui, Column& column, app::AnalysisVisit& visit);

}  // namespace uncover::ui
