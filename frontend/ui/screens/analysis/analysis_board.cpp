#include <algorithm>

#include "app/text/words.hpp"
#include "ui/board/board_view.hpp"
#include "ui/screens/analysis/analysis_parts.hpp"

namespace uncover::ui {
namespace {

/// A mark in a corner leaves the cell's odds to be read.
void corner_mark(Ui& ui, Rect square, const Shape& shape, Colour ground, Colour ink) {
  const float side = std::max(square.width * 0.42F, space::s);
  const Rect corner{square.right() - side * 0.85F, square.y - side * 0.15F, side, side};
  ui.painter().fill(corner, ground, side / 2);
  ui.painter().shape(corner, shape, ink);
}

std::span<const DoubtfulCell> doubts_of(const app::AnalysisVisit& visit) {
  return visit.screenshot() != nullptr ? std::span(visit.screenshot()->doubtful) : std::span<const DoubtfulCell>();
}

void mark_survey(Ui& ui, const app::AnalysisVisit& visit, const app::Survey& survey) {
  const app::Camera& camera = visit.camera;
  if (survey.contradiction) {
    for (const Cell cell : survey.contradiction->numbers) {
      fill_cell(ui, camera, cell, mark_colour::mine.faded(0.25F));
      ring_cell(ui, camera, cell, mark_colour::mine);
    }
  }
  if (!visit.odds_on || !camera.playable()) return;
  mark_proof(ui, visit, visit.study.proof());
  if (survey.guess.comparison) badge_cell(ui, camera, survey.guess.comparison->best.cell, Tone::warn, icon::target);
  for (const std::vector<Cell>& cells : survey.guess.coin_flips) {
    for (const Cell cell : cells) mark_coin_flip(ui, tile_of(ui, camera, cell).rect);
  }
  for (const Cell cell : survey.guess.dead) mark_dead(ui, tile_of(ui, camera, cell).rect);
}

void mark_cursor(Ui& ui, const app::AnalysisVisit& visit) {
  const auto ring = [&](Cell cell, float width) {
    const Tile tile = tile_of(ui, visit.camera, cell);
    ui.painter().outline(tile.rect.inset(-width - 1), ui.theme().surface, tile.radius + width + 1, width + 2);
    ui.painter().outline(tile.rect.inset(-width), ui.theme().text, tile.radius + width, width);
  };
  if (const auto pointed = visit.pointed_at()) ring(*pointed, 1);
  ring(visit.input.cursor(), visit.camera.cell_size() < app::Camera::large_cell ? 2 : 3);
}

/// Adds what the marks say to the cells' labels.
void describe_marks(GridCells& cells, const app::AnalysisVisit& visit) {
  const auto add = [&](Cell cell, const std::string& words) {
    const Cell within{cell.row - cells.range.first.row, cell.column - cells.range.first.column};
    if (!cells.range.size.contains(within)) return;
    std::string& label = cells.labels[cells.range.size.index(within)];
    label = listed({label, words});
  };
  for (const DoubtfulCell& doubt : doubts_of(visit)) add(doubt.cell, tr("in doubt"));
  if (!visit.study.survey()) return;
  const app::Survey& survey = *visit.study.survey();
  if (survey.contradiction) {
    for (const Cell cell : survey.contradiction->numbers) add(cell, tr("contradiction"));
  }
  if (!visit.odds_on) return;
  if (survey.guess.comparison) add(survey.guess.comparison->best.cell, tr("best guess"));
  for (const std::vector<Cell>& pair : survey.guess.coin_flips) {
    for (const Cell cell : pair) add(cell, tr("50/50"));
  }
  for (const Cell cell : survey.guess.dead) add(cell, tr("dead"));
}

}  // namespace

void mark_dead(Ui& ui, Rect square) {
  corner_mark(ui, square, icon::cross, mark_colour::dark_ink, mark_colour::light_ink);
}

void mark_coin_flip(Ui& ui, Rect square) {
  static constexpr Shape halves{"O12 12 7 M12 5 L12 19", 2.6F};
  corner_mark(ui, square.moved({-square.width * 0.7F, 0}), halves, mark_colour::light_ink, mark_colour::dark_ink);
}

NodeId analysis_board(Ui& ui, Graphics& graphics, Rect rect, app::AnalysisVisit& visit) {
  const std::optional<app::Survey>& survey = visit.study.survey();
  const auto marks = [&](const std::vector<Cell>& /*opened*/) {
    if (survey) mark_survey(ui, visit, *survey);
    for (const DoubtfulCell& doubt : doubts_of(visit)) mark_doubt(ui, tile_of(ui, visit.camera, doubt.cell).rect);
    mark_cursor(ui, visit);
  };
  const auto adapt = [&](Node& node) {
    describe_marks(*node.cells, visit);
    node.on_pointer = [&visit](const PointerEvent& event) { visit.pointer(event); };
    node.on_key = [&visit](const KeyEvent& event) { return visit.board_key(event); };
  };
  return board_view(
      ui, graphics, rect, visit,
      {.label = tr("Position"), .marks = marks, .odds = visit.odds_on ? visit.study.odds() : nullptr, .adapt = adapt});
}

}  // namespace uncover::ui
