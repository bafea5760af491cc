#include "app/replay/projector.hpp"

#include <algorithm>
#include <cmath>

namespace uncover::app {
namespace {

/// Playing from the start shows the covered board for this long.
constexpr double lead_in_ms = 400;

}  // namespace

void Projector::load(replay::Playback playback, const std::function<void()>& ready) {
  coming_ = std::move(playback);
  advance(ready);
}

void Projector::advance(const std::function<void()>& ready) {
  constexpr double slice_ms = 10;
  constexpr std::int64_t work_a_step = 50'000;
  const double deadline = host_.uptime() + slice_ms;
  for (coming_->advance(work_a_step); !coming_->ready(); coming_->advance(work_a_step)) {
    if (host_.uptime() >= deadline) return next_slice_.start(0, [this, ready] { advance(ready); });
  }
  next_slice_.stop();
  const int made = playback_ ? clicks_made() : 0;
  playback_ = std::exchange(coming_, std::nullopt);
  before_click_ ? stop_before(made) : playback_->seek_click(made);
  faces_changed();
  host_.redraw();
  if (ready) ready();
}

void Projector::note_change() {
  host_.redraw();
  if (std::exchange(clicks_shown_, clicks_made()) == clicks_made()) return;
  faces_changed();
  if (changed_) changed_();
}

void Projector::seek(double time_ms) {
  time_ms_ = std::clamp(time_ms, -lead_in_ms, static_cast<double>(playback_->duration_ms()));
  before_click_ = false;
  playback_->seek(static_cast<std::int64_t>(std::floor(time_ms_)));
  note_change();
}

void Projector::stop_before(int click) {
  pause();
  click = std::max(click, 0);
  if (click >= clicks()) return seek(static_cast<double>(playback_->duration_ms()));
  const std::int64_t time_ms = playback_->clicks()[click].time_ms;
  // A moment earlier the pointer is in its place, unless other clicks share the millisecond.
  playback_->seek(time_ms - 1);
  if (clicks_made() != click) playback_->seek_click(click);
  time_ms_ = static_cast<double>(time_ms);
  before_click_ = true;
  note_change();
}

void Projector::play() {
  const bool at_end = !before_click_ && time_ms_ >= static_cast<double>(playback_->duration_ms());
  ticked_ = host_.uptime();
  seek(at_end || clicks_made() == 0 ? -lead_in_ms : before_click_ ? time_ms_ - 1 : time_ms_);
}

void Projector::pause() {
  ticked_.reset();
  host_.redraw();
}

void Projector::tick() {
  if (!ticked_) return;
  const double now = host_.uptime();
  seek(time_ms_ + std::ldexp(now - *std::exchange(ticked_, now), speed_));
  if (time_ms_ >= static_cast<double>(playback_->duration_ms())) pause();
}

void Projector::set_speed(int speed) {
  tick();
  speed_ = std::clamp(speed, slowest, fastest);
}

}  // namespace uncover::app
