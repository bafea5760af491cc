// Made-up games with a mouse path, for the tests, the checksum and the benchmark.
#pragma once

#include "support/random.hpp"
#include "uncover/replay.hpp"

namespace uncover::testing {

/// A win along the human ZiNi line. The hand takes `moves` steps of 10 ms to each click, and shakes a little.
inline replay::Recording played_by_hand(BoardSpec spec, std::uint64_t seed, int moves) {
  using enum replay::Input;
  Random random(seed);
  const Layout layout = generate(spec, spec.size.middle(), FirstClick::opening, seed).value();
  replay::Recording recording{.size = spec.size, .mines = layout.bitmap()};
  std::vector<replay::PointerEvent>& events = recording.events;
  const auto somewhere_in = [&](int index) { return index * recording.cell_size + static_cast<int>(random.below(16)); };
  std::int64_t time_ms = 0;
  const auto add = [&](replay::Input input, replay::Pixel at) {
    // Some formats know no time before the clock starts, which is with the second event.
    events.push_back({events.size() < 2 ? 0 : time_ms += 10, input, at});
  };
  for (const Event& click : replay::zini_line(layout, replay::Zini::human)) {
    const replay::Pixel to{somewhere_in(click.cell.column), somewhere_in(click.cell.row)};
    for (int left = events.empty() ? 0 : moves; left > 0; --left) {
      const replay::Pixel from = events.back().at;
      add(move, {from.x + (to.x - from.x) / left, from.y + (to.y - from.y) / left});
    }
    if (click.action != Action::flag) add(left_press, to);
    if (click.action != Action::reveal) add(right_press, to);
    if (click.action != Action::flag) add(left_release, to);
    if (click.action != Action::reveal) add(right_release, to);
  }
  return recording;
}

}  // namespace uncover::testing
