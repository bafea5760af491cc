#include <algorithm>
#include <deque>

#include "replay/lone.hpp"
#include "uncover/replay.hpp"

namespace uncover::replay {

int islands(const Layout& layout) {
  const Size size = layout.size();
  std::vector<bool> unvisited(layout.squares().size());
  for (Cell cell; cell.row < size.height; ++cell.row) {
    for (cell.column = 0; cell.column < size.width; ++cell.column) unvisited[size.index(cell)] = is_lone(layout, cell);
  }

  int count = 0;
  std::deque<Cell> shore;
  const auto visit = [&](Cell cell) {
    if (!unvisited[size.index(cell)]) return;
    unvisited[size.index(cell)] = false;
    shore.push_back(cell);
  };
  for (int index = 0; index < size.cells(); ++index) {
    if (!unvisited[index]) continue;
    ++count;
    for (visit(size.cell(index)); !shore.empty(); shore.pop_front()) size.for_each_neighbour(shore.front(), visit);
  }
  return count;
}

Result<Summary> summarise(const Recording& recording) {
  auto playback = Playback::of(recording);
  if (!playback) return std::unexpected(playback.error());
  playback->advance();
  playback->seek(playback->duration_ms());

  const Layout& layout = *playback->layout();
  const Measures measures = measure(layout);
  const auto changes_a_mark = [](const Click& click) {
    return click.action == Action::flag && click.waste != Waste::off_board && click.waste != Waste::already_open;
  };
  return Summary{.spec = layout.spec(),
                 .status = playback->status(),
                 .counters = playback->counters(),
                 .rates = rates(playback->counters(), layout.spec(), measures.bbbv),
                 .bbbv = measures.bbbv,
                 .openings = measures.openings,
                 .islands = islands(layout),
                 .zini = zini(layout, Zini::greedy),
                 .human_zini = zini(layout, Zini::human),
                 .used_flags = std::ranges::any_of(playback->clicks(), changes_a_mark)};
}

}  // namespace uncover::replay
