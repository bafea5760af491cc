#include "ui/screens/settings/help_pictures.hpp"

#include "ui/board/board_marks.hpp"
#include "ui/board/diagram.hpp"
#include "ui/kit/widgets/prose.hpp"

namespace uncover::ui {
namespace {

using app::Camera;
using Marks = std::function<void(const Camera&)>;

void explain(Ui& ui, Column& column, const DiagramRows& rows, const std::string& text, const Marks& marks) {
  const float side = rows.size() == 1 ? control_height - space::s : space::xl + space::xs;
  const float width = side * static_cast<float>(rows[0].size());
  const float height = side * static_cast<float>(rows.size());
  const float words_width = column.width - width - space::m;
  const float words_height = paragraph_height(ui, text, font::body, words_width);
  Rect row = column.take(std::max(height, words_height), rows.size() == 1 ? space::s : space::m);
  const Rect place = row.cut_left(width, space::m).centred(width, height);
  ui.painter().fill(place.inset(-2), ui.theme().board, radius::mark * 2);
  draw_diagram(ui, place, rows, marks);
  Column words{row.x, row.centre().y - words_height / 2, words_width};
  paragraph(ui, words, text, font::body, ui.theme().muted);
}

}  // namespace

void rules_in_pictures(Ui& ui, Column& column) {
  const auto ring = [&ui](Cell number, const std::vector<Cell>& safe = {}) {
    return [&ui, number, safe](const Camera& camera) {
      ring_numbers(ui, camera, {number});
      for (const Cell cell : safe) badge_cell(ui, camera, cell, Tone::good, icon::tick);
    };
  };
  explain(ui, column, {"000", "011", "01#"},
          tr("Open every cell that is not a mine. A number tells how many of the eight cells around it are mines. Your "
             "first click is always safe."),
          ring({1, 1}));
  explain(ui, column, {"000", "011", "01F"},
          tr("Flag the mines that you have worked out. A flagged cell cannot be opened."), ring({1, 1}));
  explain(ui, column, {"###", "#1F", "###"},
          tr("When a number has all its flags, chord it to open its other neighbours at once."),
          ring({1, 1}, {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {2, 0}, {2, 1}, {2, 2}}));
}

void legend_of_marks(Ui& ui, Column& column) {
  const auto badge = [&](Tone tone, Shape shape, const std::string& text) {
    explain(ui, column, {"#"}, text, [&](const Camera& camera) { badge_cell(ui, camera, {}, tone, shape); });
  };
  explain(ui, column, {"1"}, tr("A number that this step of a proof uses."),
          [&](const Camera& camera) { ring_numbers(ui, camera, {Cell{}}); });
  explain(ui, column, {"#"}, tr("A cell that such a number touches. Those that two share are brighter."),
          [&](const Camera& camera) { fill_cell(ui, camera, {}, mark_colour::attention.faded(0.36F)); });
  badge(Tone::good, icon::tick, tr("Proved safe."));
  badge(Tone::warn, icon::mine, tr("Proved to be a mine."));
  badge(Tone::warn, icon::flag, tr("A flag of yours that is proved right."));
  explain(ui, column, {"#"}, tr("A flag on a safe cell."),
          [&](const Camera& camera) { mark_wrong_flag(ui, camera, {}); });
  explain(ui, column, {"#"}, tr("The chance of a mine."),
          [&](const Camera& camera) { mark_risk(ui, camera, {}, 1.0 / 3); });
  badge(Tone::warn, icon::target, tr("The best guess, or in a review a safer one than yours."));
  badge(Tone::good, icon::target, tr("The cell to start on."));
  explain(ui, column, {"#"}, tr("The cell that you asked about, or that a move acts on."),
          [&](const Camera& camera) { ring_cell(ui, camera, {}, ui.theme().text); });
  explain(ui, column, {"#"}, tr("The cell that a move opens."),
          [&](const Camera& camera) { mark_move(ui, camera, {}, Action::reveal); });
  badge(Tone::bad, icon::mine, tr("A mine that a move opens."));
}

}  // namespace uncover::ui
