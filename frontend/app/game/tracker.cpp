#include "app/game/tracker.hpp"

#include <cmath>

namespace uncover::app {
namespace {

/// A mouse may report a thousand times a second, which nobody can see.
constexpr std::int64_t least_gap_ms = 10;
/// About an hour of a pointer that never rests. The rest of such a game plays as one without a pointer does.
constexpr std::size_t most_track_bytes = 900'000;

replay::Input input_of(const PointerEvent& event) {
  using enum replay::Input;
  if (event.phase == PointerEvent::Phase::move) return move;
  const bool press = event.phase == PointerEvent::Phase::press;
  if (event.touch || event.button == Button::left) return press ? left_press : left_release;
  if (event.button == Button::right) return press ? right_press : right_release;
  return press ? middle_press : middle_release;
}

}  // namespace

Tracker::Tracker(Services services, Runner& runner, const Recorder& recorder)
    : services_(services), runner_(runner), recorder_(recorder), soon_(services.host) {
  runner.input.on_pointer = [this](const PointerEvent& event) { follow(event); };
}

void Tracker::follow(const PointerEvent& event) {
  if (!runner_.clock_running() || event.phase == PointerEvent::Phase::cancel) return;
  const auto [across, down] = runner_.camera.place_at(event.at);
  const auto pixel = [](double cells) { return static_cast<int>(std::floor(cells * replay::usual_cell_size)); };
  const replay::PointerEvent now{runner_.time_at(event.time), input_of(event), {pixel(across), pixel(down)}};
  const replay::PointerEvent& last = track_.last();
  const bool says_nothing = now.input == replay::Input::move && !track_.view().empty() &&
                            (now.at == last.at || now.time_ms - last.time_ms < least_gap_ms);
  if (!says_nothing && track_.view().size() < most_track_bytes) track_.add(now);
}

void Tracker::store() {
  const records::TrackWriter track = std::exchange(track_, {});
  // A speed player gives up most games within seconds, and those have no replay.
  if (track.view().empty() || recorder_.id == 0 || recorder_.record.given_up) return;
  services_.store.reels().add({recorder_.record.started, recorder_.id, {track.view().begin(), track.view().end()}});
}

void Tracker::store_soon() {
  constexpr double delay_ms = 100;
  soon_.start(delay_ms, [this] { store(); });
}

}  // namespace uncover::app
