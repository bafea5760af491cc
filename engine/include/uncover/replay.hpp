// Replays: a recording of the mouse, its playback, and its measures. `formats::read` gives a file's recording.
//
//   auto playback = replay::Playback::of(recording);
//   playback->advance();
//   playback->seek(12'500);
//   playback->face({3, 4});
//
// Every struct here is plain data.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "uncover/counters.hpp"
#include "uncover/game.hpp"

namespace uncover::replay {

inline constexpr int usual_cell_size = 16;
/// The most events that are read from one replay: over five hours of a mouse that reports every 5 ms.
inline constexpr std::size_t max_events = 4'000'000;
/// The largest board for which ZiNi is found.
inline constexpr int max_zini_cells = 1'000'000;

/// These are stored, so their numbers stay.
enum class Input : std::uint8_t {
  move,
  left_press,
  left_release,
  right_press,
  right_release,
  middle_press,
  middle_release,
  shift_press,   ///< A left press whose release chords.
  toggle_marks,  ///< Switches question marks on or off. From here on, an input's position means nothing.
  pause,         ///< This and the rest are Uncover's own: the `Action` of the same name.
  hint,
  odds,
  undo,
  known_layout,
};

constexpr bool has_position(Input input) { return input < Input::toggle_marks; }

/// Pixels from the board's top left corner. It may be off the board.
struct Pixel {
  int x = 0;
  int y = 0;

  friend bool operator==(const Pixel&, const Pixel&) = default;
};

struct PointerEvent {
  /// Never less than the one before. Time 0 may be anywhere: the game's clock starts when the first cell opens.
  std::int64_t time_ms = 0;
  Input input = Input::move;
  Pixel at;

  friend bool operator==(const PointerEvent&, const PointerEvent&) = default;
};

struct Rules {
  bool question_marks = false;        ///< At the start.
  bool left_click_chords = false;     ///< "SuperClick"
  bool destructive_openings = false;  ///< An opening takes away the wrong flags in its way.

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// What a file says about its game. The texts are valid UTF-8 without control characters, but a stranger's.
struct Credits {
  /// If its encoding is unknown, U+FFFD stands for each byte that is not ASCII.
  std::string player;
  std::string program;
  /// When the game began, in milliseconds since 1970. AVF and MVF give local time, which is taken for UTC.
  std::optional<std::int64_t> date_ms;
  /// The name's own bytes, only if its encoding is unknown.
  std::string player_bytes;
  /// The file says that the layout was known, or that an aid was used.
  bool assisted = false;

  friend bool operator==(const Credits&, const Credits&) = default;
};

struct Recording {
  Size size;
  std::vector<std::uint8_t> mines;  ///< As `Layout::bitmap`.
  int cell_size = usual_cell_size;  ///< In pixels.
  Rules rules;
  std::vector<PointerEvent> events;
  /// False if there is no `move` event, so that the pointer only jumps from cell to cell.
  bool has_pointer = true;
  Credits credits;

  friend bool operator==(const Recording&, const Recording&) = default;
};

/// The recording's mines. Its start is the first cell opened, unless that is a mine.
Result<Layout> layout_of(const Recording& recording);

/// A recording whose moves are exactly those of `log`, however they were made. `track` is the pointer, if there was
/// one: on the game's clock (negative before it), with cells of `usual_cell_size`. It gives the path, and when each
/// button went down, and never a move.
Result<Recording> record(const std::shared_ptr<const Layout>& layout, std::span<const Event> log,
                         std::span<const PointerEvent> track = {});

/// Why a click did nothing towards the win.
enum class Waste : std::uint8_t {
  none,
  off_board,
  already_open,   ///< A left or right click on an open cell.
  on_flag,        ///< A left click on a flag.
  not_a_number,   ///< A chord on a cell that is not open.
  too_few_flags,  ///< A chord, as are the next two.
  too_many_flags,
  nothing_to_open,
  wrong_flag,     ///< A flag on a safe cell.
  mark_removed,   ///< A right click on a flag or a question mark.
  flagged_again,  ///< A flag on a mine that had one before.
  mine,           ///< A left click on a mine.
  unused_flag,    ///< In a won game, a flag that no chord used. It alone still counts as effective.
};

struct Click {
  std::int64_t time_ms = 0;        ///< On the game's clock; 0 before it starts.
  Action action = Action::reveal;  ///< A left click, a right click or a chord.
  std::optional<Cell> cell;        ///< Empty off the board.
  Waste waste = Waste::none;
  int opened = 0;  ///< Safe cells.
  /// Its index in the log of moves. Empty off the board, and for clearing a question mark.
  std::optional<int> move;
  int event = 0;  ///< The index of the pointer event that made it.

  friend bool operator==(const Click&, const Click&) = default;
};

struct Pointer {
  Pixel at;
  bool left = false;
  bool right = false;
  bool middle = false;

  friend bool operator==(const Pointer&, const Pointer&) = default;
};

/// A recording at any moment. It is played through once, in slices if need be, and after that a seek costs
/// two binary searches, whatever the size of the board. Times are on the game's clock.
class Playback {
 public:
  static Result<Playback> of(const Recording& recording);
  /// The same as `of(record(...))`, in time that does not grow with the board.
  static Result<Playback> of(std::shared_ptr<const Layout> layout, std::span<const Event> log,
                             std::span<const PointerEvent> track = {});
  Playback(Playback&&) noexcept;
  Playback& operator=(Playback&&) noexcept;
  ~Playback();

  /// Plays on through about `work` cells and events. Until `ready`, all below knows only what has been played.
  void advance(std::int64_t work = Game::unlimited_work);
  bool ready() const;

  /// As `layout_of`.
  const std::shared_ptr<const Layout>& layout() const;
  int cell_size() const;
  bool has_pointer() const;
  /// With times on the game's clock, so negative before it starts. For the pointer's trail.
  std::span<const PointerEvent> events() const;
  std::span<const Click> clicks() const;
  /// The moves, which `Game::on` and `review` accept with `layout()`, unless the first click lost.
  std::span<const Event> log() const;
  /// The time of the event that ends the game, or else of the last one.
  std::int64_t duration_ms() const;

  /// Shows the game after every event up to `time_ms`. A negative time is before the first cell opens.
  void seek(std::int64_t time_ms);
  /// Shows it after `count` clicks, which tells apart those of one millisecond.
  void seek_click(int count);

  // The moment that was sought. At first it is before any event.
  std::int64_t time_ms() const;
  int clicks_made() const;
  /// How many events of `log()` have happened.
  int moves_made() const;
  Status status() const;
  /// As `Game::face`. A question mark is `covered`.
  Face face(Cell cell) const;
  bool question_mark(Cell cell) const;
  /// As `Game::position`.
  Position position() const;
  int flags() const;
  int revealed() const;
  /// Empty before the first event.
  std::optional<Pointer> pointer() const;
  /// The covered cells that look pushed in: at most nine.
  std::vector<Cell> pressed() const;
  Counters counters() const;

 private:
  struct State;
  explicit Playback(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

enum class Zini : std::uint8_t {
  greedy,  ///< What "ZiNi" means alone.
  human,   ///< Clicks every opening first, and then chords only on cells that are open.
};

/// An estimate of the fewest clicks that clear a known layout with flags and chords. Empty above `max_zini_cells`.
std::optional<int> zini(const Layout& layout, Zini kind = Zini::greedy);
/// Those clicks, a millisecond apart. Its first reveal need not be the layout's start, so play it with
/// `zini_recording`.
std::vector<Event> zini_line(const Layout& layout, Zini kind = Zini::greedy);
/// The line as a game to step through, with `step_ms` between its clicks. Refuses a board above `max_zini_cells`.
Result<Recording> zini_recording(const Layout& layout, Zini kind = Zini::greedy, std::int64_t step_ms = 500);

/// Groups of safe numbers that touch no zero.
int islands(const Layout& layout);

/// A whole game, measured.
struct Summary {
  BoardSpec spec;
  Status status = Status::in_progress;
  Counters counters;
  Rates rates;
  int bbbv = 0;
  int openings = 0;
  int islands = 0;
  std::optional<int> zini;
  std::optional<int> human_zini;
  bool used_flags = false;  ///< A flag was set at some time.

  friend bool operator==(const Summary&, const Summary&) = default;
};

Result<Summary> summarise(const Recording& recording);

}  // namespace uncover::replay
