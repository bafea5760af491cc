#include "uncover/positions.hpp"

#include <algorithm>
#include <cmath>

#include "formats/bare_grid.hpp"
#include "formats/grid_title.hpp"
#include "uncover/replay.hpp"
#include "uncover/solver.hpp"

namespace uncover::formats {
namespace {

/// A cell beside numbers has its share of what they show, and any other the density of Intermediate.
int likely_mines(const Position& position) {
  const Size size = position.spec.size;
  const auto face = [&](Cell cell) { return position.faces[size.index(cell)]; };
  const auto share_of = [&](Cell number) {
    int closed = 0;
    size.for_each_neighbour(number, [&](Cell cell) { closed += is_number(face(cell)) ? 0 : 1; });
    return std::min(static_cast<double>(number_of(face(number))) / closed, 1.0);
  };
  double mines = 0;
  for (int index = 0; index < size.cells(); ++index) {
    if (is_number(position.faces[index])) continue;
    double shares = 0;
    int numbers = 0;
    size.for_each_neighbour(size.cell(index), [&](Cell cell) {
      if (!is_number(face(cell))) return;
      shares += share_of(cell);
      ++numbers;
    });
    mines += numbers > 0 ? shares / numbers : static_cast<double>(intermediate.mines) / intermediate.size.cells();
  }
  return static_cast<int>(std::lround(mines));
}

Result<Position> last_position(const replay::Recording& recording) {
  auto playback = replay::Playback::of(recording);
  if (!playback) return std::unexpected(playback.error());
  playback->advance();
  const auto clicks = static_cast<int>(playback->clicks().size());
  playback->seek_click(clicks);
  if (playback->status() == Status::lost) playback->seek_click(clicks - 1);
  return playback->position();
}

}  // namespace

MineTotal assume_mines(Position& position) {
  int& mines = position.spec.mines;
  if (const auto standard = standard_mines(position.spec.size)) {
    mines = *standard;
    return MineTotal::standard;
  }
  // The estimate is seldom far from a total that the numbers allow.
  const int likely = likely_mines(position);
  for (const int off : {0, 1, -1, 2, -2, 3, -3, 4, -4}) {
    mines = likely + off;
    if (check(position.spec) && analyze(position)) return MineTotal::estimated;
  }
  mines = likely;
  return MineTotal::estimated;
}

Result<FoundPosition> find_position(std::string_view bytes, std::optional<int> mines) {
  auto found = read_board_or_grid(bytes, /*expected=*/true, mines);
  if (!found) return std::unexpected(found.error());
  auto& [contents, readings] = *found;
  if (!readings.empty()) return FoundPosition{std::move(readings), contents.has_value()};
  const bool is_replay = contents->recording && !contents->recording->events.empty();
  if (!contents->position && !is_replay)
    return fail("This is a layout, not a position: it shows where the mines are, and not which cells are open.");
  auto position = is_replay ? last_position(*contents->recording) : std::move(*contents->position);
  if (!position) return std::unexpected(position.error());
  return FoundPosition{{{std::move(*position)}}, false, std::move(contents->warning)};
}

}  // namespace uncover::formats
