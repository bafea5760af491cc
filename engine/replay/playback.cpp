#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "replay/buttons.hpp"
#include "replay/referee.hpp"
#include "replay/strokes.hpp"

namespace uncover::replay {

struct Playback::State {
  /// What an event leaves behind, apart from the board.
  struct Trace {
    double path = 0;  ///< In the recording's pixels.
    int moves = 0;
    int placed = -1;  ///< The last event that had a position.
    Buttons buttons;
  };

  State(std::shared_ptr<const Layout> board, std::vector<PointerEvent> recorded, int pixels, Rules game_rules)
      : layout(std::move(board)),
        events(std::move(recorded)),
        cell_size(pixels),
        rules(game_rules),
        has_pointer(has_moves(events)),
        referee(layout, rules) {
    traces.reserve(events.size() + 1);
    traces.emplace_back();
    start_clock();
  }

  /// Plays up to the first cell that opens, but not its flood, and makes that moment time 0.
  void start_clock() {
    constexpr std::int64_t far_from_overflow = std::int64_t{1} << 60;
    while (!referee.first_opened() && played() < std::ssize(events)) {
      play_event();
      if (!referee.first_opened()) complete_event(Game::unlimited_work);
    }
    std::int64_t latest = -far_from_overflow;
    for (PointerEvent& event : events) event.time_ms = latest = std::clamp(event.time_ms, latest, far_from_overflow);
    const std::int64_t start_ms = referee.first_opened() ? events[played()].time_ms : latest;
    for (PointerEvent& event : events) event.time_ms -= start_ms;
    if (!events.empty()) time_ms = events.front().time_ms - 1;
  }

  int played() const { return static_cast<int>(traces.size()) - 1; }
  std::optional<Cell> cell_at(Pixel at) const { return cell_under(at, layout->size(), cell_size); }

  Buttons::Place place(std::optional<Cell> cell, int clicks) const {
    if (!cell) return {};
    const bool open = referee.cells().is_open(layout->size().index(*cell), clicks);
    return {.covered = !open, .chords_on_left = open && rules.left_click_chords};
  }

  void play_event() {
    const PointerEvent& event = events[played()];
    const std::int64_t clock_ms = referee.first_opened() ? event.time_ms : 0;
    if (!has_position(event.input)) {
      return event.input == Input::toggle_marks ? referee.toggle_marks()
                                                : referee.note({action_of(event.input), {}, clock_ms});
    }
    next.placed = played();
    if (event.input != Input::move) play_button(event, clock_ms);
    if (referee.first_opened()) extend_path(event.at);
  }

  /// Most events only move the pointer, and a run of them needs no referee. Returns the work that is left.
  std::int64_t follow_pointer(std::int64_t work) {
    for (int index = played(); work > 0 && index < std::ssize(events) && events[index].input == Input::move; --work) {
      extend_path(events[index].at);
      Trace& trace = traces.emplace_back();
      trace.path = next.path;
      trace.moves = next.moves;
      trace.placed = next.placed = index++;
      trace.buttons = next.buttons;
    }
    return work;
  }

  void play_button(const PointerEvent& event, std::int64_t clock_ms) {
    const std::optional<Cell> cell = cell_at(event.at);
    if (event.input == Input::right_press) right_pressed_on = cell;
    const auto action = next.buttons.take(event.input, place(cell, CellHistory::latest));
    // As in ms-toollib, a chord off the board is the one click that does not count.
    if (!action || (action == Action::chord && !cell)) return;
    referee.begin({.time_ms = clock_ms,
                   .action = *action,
                   .cell = action == Action::flag ? right_pressed_on : cell,
                   .event = played()});
  }

  void extend_path(Pixel to) {
    const auto within = [this](int pixel, int cells) { return pixel >= 0 && pixel < std::int64_t{cells} * cell_size; };
    if (!within(to.x, layout->size().width) || !within(to.y, layout->size().height)) return;
    const Pixel from = last_on_board.value_or(to);
    const double across = to.x - from.x;
    const double down = to.y - from.y;
    next.path += std::sqrt(across * across + down * down);
    last_on_board = to;
  }

  /// Finishes the event in hand, if the work is enough for its flood. Returns the work that is left.
  std::int64_t complete_event(std::int64_t work) {
    if (referee.busy()) work = referee.advance(work);
    if (referee.busy()) return work;
    next.moves = static_cast<int>(referee.log().size());
    traces.push_back(next);
    if (referee.status() != Status::in_progress) events.resize(traces.size() - 1);
    return work - 1;
  }

  void show(int count, std::int64_t at_ms) {
    shown = count;
    time_ms = at_ms;
    const std::span<const Click> clicks = referee.clicks();
    shown_clicks = static_cast<int>(std::ranges::lower_bound(clicks, count, {}, &Click::event) - clicks.begin());
  }

  const Standing& standing() const { return referee.after(shown_clicks); }

  std::shared_ptr<const Layout> layout;
  std::vector<PointerEvent> events;
  int cell_size;
  Rules rules;
  bool has_pointer;
  Referee referee;
  /// After no event, after one, and so on.
  std::vector<Trace> traces;
  Trace next;
  std::optional<Cell> right_pressed_on;
  std::optional<Pixel> last_on_board;

  // The moment that was sought.
  int shown = 0;
  int shown_clicks = 0;
  std::int64_t time_ms = 0;
};

Playback::Playback(std::unique_ptr<State> state) : state_(std::move(state)) {}
Playback::Playback(Playback&&) noexcept = default;
Playback& Playback::operator=(Playback&&) noexcept = default;
Playback::~Playback() = default;

Result<Playback> Playback::of(const Recording& recording) {
  if (recording.cell_size < 1) return fail(fmt::format("A cell cannot be {} pixels wide.", recording.cell_size));
  if (std::ranges::any_of(recording.events,
                          [](const PointerEvent& event) { return event.input > Input::known_layout; })) {
    return fail("The recording has an event of an unknown kind.");
  }
  auto layout = Layout::from_bitmap(recording.size, recording.mines);
  if (!layout) return std::unexpected(layout.error());
  auto state = std::make_unique<State>(std::make_shared<const Layout>(std::move(*layout)), recording.events,
                                       recording.cell_size, recording.rules);
  if (const auto first = state->referee.first_opened(); first && !(*state->layout)[*first].is_mine()) {
    state->layout = std::make_shared<const Layout>(*Layout::from_bitmap(recording.size, recording.mines, first));
  }
  return Playback(std::move(state));
}

Result<Playback> Playback::of(std::shared_ptr<const Layout> layout, std::span<const Event> log,
                              std::span<const PointerEvent> track) {
  auto events = events_of(layout, log, track);
  if (!events) return std::unexpected(events.error());
  return Playback(std::make_unique<State>(std::move(layout), std::move(*events), usual_cell_size, Rules{}));
}

Result<Layout> layout_of(const Recording& recording) {
  const auto playback = Playback::of(recording);
  if (!playback) return std::unexpected(playback.error());
  return *playback->layout();
}

void Playback::advance(std::int64_t work) {
  State& state = *state_;
  while (work > 0 && !ready()) {
    if (!state.referee.busy() && state.events[state.played()].input == Input::move) {
      work = state.follow_pointer(work);
      continue;
    }
    if (!state.referee.busy()) state.play_event();
    work = state.complete_event(work);
  }
}

bool Playback::ready() const { return state_->played() == std::ssize(state_->events); }
const std::shared_ptr<const Layout>& Playback::layout() const { return state_->layout; }
int Playback::cell_size() const { return state_->cell_size; }
bool Playback::has_pointer() const { return state_->has_pointer; }
std::span<const PointerEvent> Playback::events() const { return state_->events; }
std::span<const Click> Playback::clicks() const { return state_->referee.clicks(); }
std::span<const Event> Playback::log() const { return state_->referee.log(); }
std::int64_t Playback::duration_ms() const { return events().empty() ? 0 : events().back().time_ms; }

void Playback::seek(std::int64_t time_ms) {
  const auto played = events().first(static_cast<std::size_t>(state_->played()));
  const auto later = std::ranges::upper_bound(played, time_ms, {}, &PointerEvent::time_ms);
  state_->show(static_cast<int>(later - played.begin()), std::min(time_ms, duration_ms()));
}

void Playback::seek_click(int count) {
  count = std::min(count, static_cast<int>(clicks().size()));
  if (count <= 0) return state_->show(0, events().empty() ? 0 : events().front().time_ms - 1);
  const int event = clicks()[count - 1].event;
  state_->show(event + 1, events()[event].time_ms);
}

std::int64_t Playback::time_ms() const { return state_->time_ms; }
int Playback::clicks_made() const { return state_->shown_clicks; }
int Playback::moves_made() const { return state_->traces[state_->shown].moves; }
Status Playback::status() const { return state_->standing().status; }
int Playback::flags() const { return state_->standing().flags; }
int Playback::revealed() const { return state_->standing().revealed; }

Face Playback::face(Cell cell) const {
  const CellHistory& cells = state_->referee.cells();
  const int index = layout()->size().index(cell);
  const Square square = (*layout())[cell];
  if (cells.is_open(index, clicks_made())) return square.is_mine() ? Face::exploded : number_face(square.neighbours());
  const bool flagged = cells.mark(index, clicks_made()) == CellMark::flag;
  if (status() == Status::lost && flagged != square.is_mine()) return flagged ? Face::wrong_flag : Face::mine;
  return flagged || status() == Status::won ? Face::flag : Face::covered;
}

bool Playback::question_mark(Cell cell) const {
  const CellMark mark = state_->referee.cells().mark(layout()->size().index(cell), clicks_made());
  return mark == CellMark::question && face(cell) == Face::covered;
}

Position Playback::position() const {
  const CellHistory& cells = state_->referee.cells();
  const std::span<const Square> squares = layout()->squares();
  Position position{layout()->spec(), std::vector<Face>(squares.size(), Face::covered)};
  for (int index = 0; index < std::ssize(squares); ++index) {
    if (!cells.is_open(index, clicks_made())) {
      if (cells.mark(index, clicks_made()) == CellMark::flag) position.faces[index] = Face::flag;
    } else if (!squares[index].is_mine()) {
      position.faces[index] = number_face(squares[index].neighbours());
    }
  }
  return position;
}

std::optional<Pointer> Playback::pointer() const {
  const State::Trace& trace = state_->traces[state_->shown];
  return trace.placed < 0 ? std::nullopt : std::optional(trace.buttons.pointer(events()[trace.placed].at));
}

std::vector<Cell> Playback::pressed() const {
  const auto under = pointer().and_then([this](const Pointer& held) { return state_->cell_at(held.at); });
  if (!under || status() != Status::in_progress) return {};
  const Pressed shape = state_->traces[state_->shown].buttons.pressed(state_->place(under, clicks_made()));
  std::vector<Cell> cells;
  const auto push_in = [&](Cell cell) {
    if (face(cell) == Face::covered) cells.push_back(cell);
  };
  if (shape != Pressed::nothing) push_in(*under);
  if (shape == Pressed::block) layout()->size().for_each_neighbour(*under, push_in);
  return cells;
}

Counters Playback::counters() const {
  Counters counters = state_->standing().counters;
  counters.time_ms = std::max<std::int64_t>(time_ms(), 0);
  counters.path = state_->traces[state_->shown].path * usual_cell_size / cell_size();
  return counters;
}

}  // namespace uncover::replay
