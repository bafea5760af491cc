// Makes pointer events for clicks that are already known.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "uncover/replay.hpp"

namespace uncover::replay {

/// The input that stands for an action that is no move, and the reverse.
constexpr Input input_of(Action action) {
  return static_cast<Input>(static_cast<int>(Input::pause) + static_cast<int>(action) -
                            static_cast<int>(Action::pause));
}
constexpr Action action_of(Input input) {
  return static_cast<Action>(static_cast<int>(Action::pause) + static_cast<int>(input) -
                             static_cast<int>(Input::pause));
}
static_assert(input_of(Action::known_layout) == Input::known_layout);

inline bool has_moves(std::span<const PointerEvent> events) {
  return std::ranges::find(events, Input::move, &PointerEvent::input) != events.end();
}

/// The events of `record`, in time that does not grow with the board.
Result<std::vector<PointerEvent>> events_of(const std::shared_ptr<const Layout>& layout, std::span<const Event> log,
                                            std::span<const PointerEvent> track);

/// The events of a game for a format that has no question marks, Shift, SuperClick or destructive openings. They make
/// the same moves along the same path. `played` must be ready.
std::vector<PointerEvent> with_plain_rules(const Playback& played);

/// Lays clicks over the track of a pointer, so that the default rules give back exactly those clicks.
class Strokes {
 public:
  Strokes(Size size, int cell_size, std::span<const PointerEvent> track)
      : size_(size), cell_size_(cell_size), track_(track) {}

  /// The part of the track that no click has passed yet.
  std::span<const PointerEvent> ahead() const { return track_; }
  /// Follows `steps` events of the track, and then clicks: where the pointer is, if that is in `cell`.
  void click(Action action, std::optional<Cell> cell, std::int64_t time_ms, std::size_t steps);
  /// The same for an action that is no move.
  void note(Action action, std::int64_t time_ms, std::size_t steps);
  /// Follows the rest of the track, up to `time_ms`.
  std::vector<PointerEvent> finish(std::int64_t time_ms) &&;

 private:
  void follow(std::size_t steps);
  void add(std::int64_t time_ms, Input input, Pixel at);
  std::optional<std::size_t> held_since(std::size_t steps) const;

  Size size_;
  int cell_size_;
  std::span<const PointerEvent> track_;
  std::vector<PointerEvent> events_;
  std::optional<Pixel> at_;
};

}  // namespace uncover::replay
