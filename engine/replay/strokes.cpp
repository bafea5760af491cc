#include "replay/strokes.hpp"

#include "replay/buttons.hpp"

namespace uncover::replay {
namespace {

constexpr bool is_release(Input input) {
  return input == Input::left_release || input == Input::right_release || input == Input::middle_release;
}

std::size_t steps_until(std::span<const PointerEvent> track, std::int64_t time_ms) {
  const auto later = std::ranges::find_if(track, [&](const PointerEvent& event) { return event.time_ms > time_ms; });
  return static_cast<std::size_t>(later - track.begin());
}

/// The log as `Game` keeps it, whose first reveal is on the cell that it opened, and how much of it precedes that.
Result<std::pair<std::vector<Event>, std::size_t>> as_played(const std::shared_ptr<const Layout>& layout,
                                                             std::span<const Event> log) {
  auto game = Game::on(layout);
  if (!game) return std::unexpected(game.error());
  for (; !log.empty() && !game->started(); log = log.subspan(1)) {
    if (auto played = game->play(log.front(), 0); !played) return std::unexpected(played.error());
  }
  std::vector<Event> events(game->log().begin(), game->log().end());
  const std::size_t early = events.size() - (game->started() ? 1 : 0);
  for (Event event : log) {
    if (is_move(event.action)) {
      if (auto checked = check(layout->size(), event.cell); !checked) return std::unexpected(checked.error());
    }
    event.time_ms = std::max(event.time_ms, events.back().time_ms);
    events.push_back(event);
  }
  return std::pair(std::move(events), early);
}

}  // namespace

void Strokes::add(std::int64_t time_ms, Input input, Pixel at) {
  events_.push_back({events_.empty() ? time_ms : std::max(time_ms, events_.back().time_ms), input, at});
  if (has_position(input)) at_ = at;
}

void Strokes::follow(std::size_t steps) {
  for (const PointerEvent& event : track_.first(steps)) {
    if (has_position(event.input) && event.at != at_) add(event.time_ms, Input::move, event.at);
  }
  track_ = track_.subspan(steps);
}

/// Of the next `steps` events, the press on the board that is still held when the last of them happens.
std::optional<std::size_t> Strokes::held_since(std::size_t steps) const {
  for (std::size_t step = steps; step-- > 0;) {
    const PointerEvent& event = track_[step];
    if (event.input == Input::move || !has_position(event.input)) continue;
    if (!is_release(event.input)) return cell_under(event.at, size_, cell_size_) ? std::optional(step) : std::nullopt;
    if (event.time_ms < track_[steps - 1].time_ms) break;
  }
  return std::nullopt;
}

void Strokes::click(Action action, std::optional<Cell> cell, std::int64_t time_ms, std::size_t steps) {
  const auto [press, release] = action == Action::reveal ? std::pair(Input::left_press, Input::left_release)
                                : action == Action::flag ? std::pair(Input::right_press, Input::right_release)
                                                         : std::pair(Input::middle_press, Input::middle_release);
  // A right click acts when the button goes down, so its press cannot come sooner.
  const auto held = action == Action::flag ? std::nullopt : held_since(steps);
  if (held) {
    follow(*held);
    add(track_.front().time_ms, press, track_.front().at);
  }
  follow(steps - held.value_or(0));

  const auto middle = [&](int index) { return index * cell_size_ + cell_size_ / 2; };
  Pixel at = cell ? Pixel{middle(cell->column), middle(cell->row)} : Pixel{-1, -1};
  if (at_ && cell_under(*at_, size_, cell_size_) == cell) at = *at_;
  if (!held) add(time_ms, press, at);
  add(time_ms, release, at);
}

void Strokes::note(Action action, std::int64_t time_ms, std::size_t steps) {
  follow(steps);
  add(time_ms, input_of(action), {});
}

std::vector<PointerEvent> Strokes::finish(std::int64_t time_ms) && {
  follow(steps_until(track_, time_ms));
  return std::move(events_);
}

Result<std::vector<PointerEvent>> events_of(const std::shared_ptr<const Layout>& layout, std::span<const Event> log,
                                            std::span<const PointerEvent> track) {
  const auto played = as_played(layout, log);
  if (!played) return std::unexpected(played.error());
  const auto& [events, early] = *played;

  Strokes strokes(layout->size(), usual_cell_size, track);
  for (std::size_t index = 0; index < events.size(); ++index) {
    const Event& event = events[index];
    auto passed = strokes.ahead().first(steps_until(strokes.ahead(), event.time_ms));
    std::int64_t time_ms = event.time_ms;
    if (index < early) {
      // The log has no times before the clock starts, but the track may have seen the click.
      const auto seen = std::ranges::find_if(passed, [&](const PointerEvent& step) {
        return is_move(event.action) && cell_under(step.at, layout->size(), usual_cell_size) == event.cell &&
               (event.action == Action::flag ? step.input == Input::right_press : is_release(step.input));
      });
      const auto steps = seen == passed.end() ? std::min<std::size_t>(passed.size(), 1) : seen - passed.begin() + 1;
      passed = passed.first(steps);
      if (!passed.empty()) time_ms = passed.back().time_ms;
    }
    is_move(event.action) ? strokes.click(event.action, event.cell, time_ms, passed.size())
                          : strokes.note(event.action, time_ms, passed.size());
  }
  return std::move(strokes).finish(events.empty() ? 0 : events.back().time_ms);
}

Result<Recording> record(const std::shared_ptr<const Layout>& layout, std::span<const Event> log,
                         std::span<const PointerEvent> track) {
  auto events = events_of(layout, log, track);
  if (!events) return std::unexpected(events.error());
  const bool has_pointer = has_moves(*events);
  return Recording{
      .size = layout->size(),
      .mines = layout->bitmap(),
      .events = std::move(*events),
      .has_pointer = has_pointer,
      .credits = {.program = "Uncover", .assisted = std::ranges::any_of(log, is_assistance, &Event::action)}};
}

std::vector<PointerEvent> with_plain_rules(const Playback& played) {
  const std::span<const PointerEvent> track = played.events();
  const Size size = played.layout()->size();
  Strokes strokes(size, played.cell_size(), track);
  int next_move = 0;
  for (const Click& click : played.clicks()) {
    const PointerEvent& event = track[click.event];
    const auto steps = [&] { return strokes.ahead().size() - (track.size() - click.event - 1); };
    // The flags that an opening swept away are in the log, just before its move.
    for (; click.move && next_move < *click.move; ++next_move) {
      const Event& swept = played.log()[next_move];
      if (is_move(swept.action)) strokes.click(swept.action, swept.cell, event.time_ms, steps());
    }
    if (click.move) ++next_move;
    // Off the board, a right click counts but changes nothing: just like clearing a question mark.
    const bool in_place = click.move && cell_under(event.at, size, played.cell_size()) == click.cell;
    strokes.click(click.action, in_place ? click.cell : std::nullopt, event.time_ms, steps());
  }
  return std::move(strokes).finish(played.duration_ms());
}

}  // namespace uncover::replay
