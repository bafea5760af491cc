#include "app/jobs/replay_requests.hpp"

#include <algorithm>

#include "app/storage/large_layouts.hpp"
#include "uncover/teaching.hpp"

namespace uncover::app {
namespace {

Result<std::vector<replay::Recording>> recordings_in(std::string_view bytes) {
  return formats::read_all(bytes).transform([](std::vector<formats::Contents> all) {
    std::vector<replay::Recording> recordings;
    for (formats::Contents& contents : all) {
      if (contents.recording) recordings.push_back(std::move(*contents.recording));
    }
    return recordings;
  });
}

}  // namespace

Result<ReplaysRequest::Answer> ReplaysRequest::run(const Progress& /*progress*/) const {
  const auto recordings = recordings_in(bytes);
  if (!recordings) return std::unexpected(recordings.error());
  // A file's times may be anything, and a record's may not.
  const auto storable = [](std::int64_t time) { return std::clamp<std::int64_t>(time, 0, records::latest_time); };
  Answer found;
  for (const replay::Recording& recording : *recordings) {
    const Result<replay::Summary> game = replay::summarise(recording);
    if (!game) return std::unexpected(game.error());
    found.push_back({game->spec, game->status, storable(game->counters.time_ms), game->bbbv, game->counters.solved_bbbv,
                     storable(recording.credits.date_ms.value_or(0)), recording.credits.player});
  }
  return found;
}

Result<replay::Recording> RecordingRequest::run(const Progress& /*progress*/) const {
  auto recordings = recordings_in(bytes);
  if (!recordings) return std::unexpected(recordings.error());
  if (game >= std::ssize(*recordings)) return fail("The file does not hold this game.");
  return std::move((*recordings)[game]);
}

Result<BoardMeasures> MeasuresRequest::run(const Progress& /*progress*/) const {
  return unpack_layout(layout).transform([](const Layout& mines) {
    const Measures measures = measure(mines);
    return BoardMeasures{measures.bbbv, measures.openings, replay::islands(mines), replay::zini(mines),
                         replay::zini(mines, replay::Zini::human)};
  });
}

Result<replay::Recording> ZiniRequest::run(const Progress& /*progress*/) const {
  return unpack_layout(layout).and_then([&](const Layout& mines) { return replay::zini_recording(mines, kind); });
}

Result<Hint> SightRequest::run(const Progress& /*progress*/) const {
  auto answer = cell ? ask_about(position, *cell) : CellAnswer{};
  if (!answer || answer->steps.empty()) return hint(position);
  return Hint{.steps = std::move(answer->steps), .pattern = answer->pattern};
}

Result<std::string> WriteReplayRequest::run(const Progress& /*progress*/) const {
  return formats::write(format, recording);
}

}  // namespace uncover::app
