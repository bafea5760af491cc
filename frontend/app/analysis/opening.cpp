#include "app/analysis/opening.hpp"

#include "app/analysis/analysis_visit.hpp"
#include "app/core/position_route.hpp"

namespace uncover::app {

std::unique_ptr<Visit> open_analysis(Services services, AnalysisMemory& memory) {
  const Route& route = services.router.route();
  if (!memory.editor || (!route.argument.empty() && memory.editor->route() != route)) {
    Result<Position> position =
        route.argument.empty() ? untouched_position(beginner) : formats::position_from_code(route.argument);
    if (!position) {
      auto refusal = std::make_unique<Visit>(services);
      refusal->refuse({tr("No position"), worded(position.error())});
      return refusal;
    }
    memory = {PositionEditor(std::move(*position), PositionEditor::total_in(route))};
  }
  return std::make_unique<AnalysisVisit>(services, memory);
}

Route adopt_position(AnalysisMemory& memory, BoardFile file) {
  if (file.readings.empty()) file.readings = {{*file.position}};
  // Its name is "image", or the time at which it was taken.
  if (file.screenshot) file.name.reset();
  PositionEditor editor(file.readings.front().position, file.readings.front().total);
  // That route says why it cannot be opened.
  if (!check_solvable_size(editor.position().spec.size)) return route_of({editor.position().spec, {}});
  memory = {std::move(editor), std::move(file)};
  return memory.editor->route();
}

}  // namespace uncover::app
