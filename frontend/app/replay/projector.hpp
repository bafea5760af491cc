// Shows a playback on a board, and runs it against the clock.
#pragma once

#include "app/board/board_surface.hpp"
#include "uncover/replay.hpp"

namespace uncover::app {

class Projector : public BoardSurface {
 public:
  /// The speed is 2 to the power of a number between these.
  static constexpr int slowest = -2;
  static constexpr int fastest = 3;

  /// `changed` is called whenever a click is made or taken back.
  explicit Projector(Host& host, std::function<void()> changed = {})
      : BoardSurface(host), host_(host), changed_(std::move(changed)), next_slice_(host) {}

  /// Goes through it in slices, and then calls `ready`. Until then a playback that was loaded before stays in use.
  void load(replay::Playback playback, const std::function<void()>& ready);
  /// Null until one is ready.
  const replay::Playback* playback() const { return playback_ ? &*playback_ : nullptr; }
  Face face(Cell cell) const override { return playback_ ? playback_->face(cell) : Face::covered; }

  // The rest needs a playback.
  int clicks() const { return static_cast<int>(playback_->clicks().size()); }
  int clicks_made() const { return playback_->clicks_made(); }
  /// On the game's clock. It is negative while the pointer is on its way to the first click.
  double time_ms() const { return time_ms_; }

  void seek(double time_ms);
  /// Stops with so many clicks made, at the moment of the next.
  void stop_before(int click);
  /// Whether it was stopped in that way, and so is about that click.
  bool is_before_a_click() const { return before_click_; }

  /// From the start, if it is at the end.
  void play();
  void pause();
  bool playing() const { return ticked_.has_value(); }
  /// Moves on by the time that has passed. Call it before each frame.
  void tick();
  int speed() const { return speed_; }
  void set_speed(int speed);

 private:
  void advance(const std::function<void()>& ready);
  void note_change();

  Host& host_;
  std::function<void()> changed_;
  std::optional<replay::Playback> playback_;
  std::optional<replay::Playback> coming_;
  Timer next_slice_;
  double time_ms_ = 0;
  bool before_click_ = false;
  /// While it plays: when it last moved on, on the host's clock.
  std::optional<double> ticked_;
  int speed_ = 0;
  int clicks_shown_ = -1;
};

}  // namespace uncover::app
