// A game of Minesweeper: a layout, and the log of what the player did.
#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "uncover/layout.hpp"

namespace uncover {

enum class Status : std::uint8_t { in_progress, won, lost };

/// What a player sees in a cell. The values 0 to 8 are an open cell's number.
enum class Face : std::uint8_t {
  zero = 0,
  eight = 8,
  covered,
  flag,
  mine,        ///< After a loss: a mine that was not flagged.
  exploded,    ///< After a loss: a mine that was opened.
  wrong_flag,  ///< After a loss: a flag on a safe cell.
};

constexpr Face number_face(int number) { return static_cast<Face>(number); }
constexpr bool is_number(Face face) { return face <= Face::eight; }
constexpr int number_of(Face face) { return static_cast<int>(face); }

/// A board as its player sees it: numbers, covered cells and flags.
struct Position {
  BoardSpec spec;
  std::vector<Face> faces;  ///< In row-major order.

  friend bool operator==(const Position&, const Position&) = default;
};

/// The first three are moves. The rest change no cell.
enum class Action : std::uint8_t {
  reveal,
  flag,  ///< Sets a flag, or takes it away.
  chord,
  pause,
  hint,  ///< Assistance, like the three below.
  odds,
  undo,
  known_layout,
};

constexpr bool is_move(Action action) { return action <= Action::chord; }
constexpr bool is_assistance(Action action) {
  return action == Action::hint || action == Action::odds || action == Action::undo || action == Action::known_layout;
}

struct Event {
  Action action = Action::reveal;
  Cell cell;                 ///< Moves only.
  std::int64_t time_ms = 0;  ///< On the game's clock, which starts at the first reveal and stops during a pause.

  friend bool operator==(const Event&, const Event&) = default;
};

/// Accepts a board of at least 2×2 with a safe cell.
Result<void> check_playable(BoardSpec spec);

class Game {
 public:
  static constexpr std::int64_t unlimited_work = std::numeric_limits<std::int64_t>::max();

  /// A game whose mines are placed at the first reveal, wherever that is.
  static Result<Game> deal(BoardSpec spec, FirstClick first_click, std::uint64_t seed);
  /// A game on given mines, after the events of `log`. Wherever it is aimed, the first reveal opens `start()`.
  static Result<Game> on(std::shared_ptr<const Layout> layout, std::span<const Event> log = {});

  /// Logs and applies an event, a wasted move too. Refuses a cell off the board, and everything once the game is over.
  /// A flood stops after about `work` cells; `advance` or the next event carries it on.
  Result<void> play(Event event, std::int64_t work = unlimited_work);
  bool flooding() const { return !flood_.empty(); }
  void advance(std::int64_t work = unlimited_work);

  BoardSpec spec() const { return spec_; }
  Status status() const;
  /// Null until the mines are placed.
  const std::shared_ptr<const Layout>& layout() const { return layout_; }
  /// The cell that the first reveal opens, or opened. Empty until the mines are placed.
  std::optional<Cell> start() const { return start_; }
  std::span<const Event> log() const { return log_; }
  bool started() const { return revealed_ > 0; }
  /// Open safe cells, out of `safe_cells`.
  int revealed() const { return revealed_; }
  int safe_cells() const { return spec_.size.cells() - spec_.mines; }
  int flags() const { return flags_; }

  /// `cell` must be on the board. A won game shows every mine as flagged.
  Face face(Cell cell) const;
  /// The numbers and flags, without what the end of a game shows.
  Position position() const;
  /// The part of the layout's 3BV that is open.
  int solved_bbbv() const;

 private:
  enum class Cover : std::uint8_t { covered, flagged, open };
  /// Open zeros side by side, whose neighbours above and below are still to be opened.
  struct Run {
    int row, first, last;
  };

  explicit Game(BoardSpec spec);
  Cell prepare_first_reveal(Cell aimed_at);
  void toggle_flag(Cell cell);
  void chord(Cell cell);
  void open(Cell cell);
  int open_run(Cell zero);
  void open_beside(const Run& run, int row);
  Cover cover(Cell cell) const;
  Cover* row_to_change(int row);

  BoardSpec spec_;
  FirstClick first_click_ = FirstClick::safe;
  std::uint64_t seed_ = 0;
  std::shared_ptr<const Layout> layout_;
  std::optional<Cell> start_;
  /// Bands of 2^band_shift_ rows. One that no move has touched is empty, so a huge game starts at once.
  int band_shift_;
  std::vector<std::vector<Cover>> bands_;
  std::vector<Event> log_;
  std::deque<Run> flood_;
  int revealed_ = 0;
  int flags_ = 0;
  bool exploded_ = false;
};

}  // namespace uncover
