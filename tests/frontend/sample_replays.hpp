#pragma once

#include "frontend/tab.hpp"
#include "uncover/formats.hpp"
#include "uncover/replay.hpp"

namespace uncover::testing {

/// A won Expert game by one who knows the mines, with a pointer, a few pauses and a few wasted clicks.
inline replay::Recording sample_recording(std::uint64_t seed = 1) {
  const auto layout = std::make_shared<const Layout>(*generate(expert, {0, 0}, FirstClick::opening, seed));
  Game game = *Game::on(layout);
  Random random(seed);
  std::vector<replay::PointerEvent> track;
  std::int64_t time_ms = 0;
  const auto click = [&](Action action, Cell cell) {
    if (game.status() != Status::in_progress) return;
    const auto jitter = [&] { return 3 + static_cast<int>(random.next() % 10); };
    const replay::Pixel at{cell.column * replay::usual_cell_size + jitter(),
                           cell.row * replay::usual_cell_size + jitter()};
    track.push_back({time_ms - 40, replay::Input::move, at});
    game.play({action, cell, time_ms}).value();
    time_ms += 120 + static_cast<std::int64_t>(random.next() % (game.log().size() % 37 == 0 ? 2500 : 150));
  };
  click(Action::reveal, {0, 0});
  for (const Event& event : replay::zini_line(*layout, replay::Zini::human)) {
    if (game.log().size() % 29 == 0) click(Action::chord, {0, 0});
    click(event.action, event.cell);
  }
  replay::Recording recording = *replay::record(layout, game.log(), track);
  recording.credits = {
      .player = "Ada", .program = "Sample", .date_ms = 1'700'000'000'000 + static_cast<std::int64_t>(seed) * 1000};
  return recording;
}

/// As if they were dropped together. Each is a name and its bytes.
inline void open_files(Tab& tab, const std::vector<std::pair<std::string, std::string>>& files) {
  tab.app.importer().open_many(static_cast<int>(files.size()), [files](int number, const auto& done) {
    done(app::PickedFile{files[number].first, files[number].second, std::ssize(files[number].second)});
  });
  tab.host.run_for(100);
}

}  // namespace uncover::testing
