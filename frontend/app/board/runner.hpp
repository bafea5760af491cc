// Plays a Game against a clock. It knows no store and no router, so anything that shows a board can be played on one.
//
// A flood on a huge board, or a long log, takes longer than a frame. So the work is done a slice at a time, and always
// in this order: the flood, the log being replayed, and then the moves that the player has made meanwhile. Those wait
// with the time at which they were made, as they also do while the mines are being placed, and none is dropped.
#pragma once

#include <deque>

#include "app/board/board_surface.hpp"
#include "app/board/game_clock.hpp"
#include "app/storage/large_layouts.hpp"

namespace uncover::app {

struct TimedMove {
  Move move;
  double time = 0;
};

/// A game on `mines` that has reached `position`, with its clock at zero.
Result<Game> game_at(const Layout& mines, const Position& position);

class Runner : public BoardSurface {
 public:
  /// Each may be empty.
  struct Listener {
    /// The log has been replayed.
    std::function<void()> ready;
    /// The game has no layout. Answer with `lay_mines`, or give up with `drop_waiting_moves`.
    std::function<void(Cell start)> needs_mines;
    std::function<void()> before_move;
    /// A move has entered the log, and its flood will take a while.
    std::function<void()> flooding;
    /// A move's flood has ended.
    std::function<void(Move, int cells_opened)> moved;
    std::function<void()> paused;
    std::function<bool(Cell)> shows_as_safe;
    /// Returns true to take a press for something other than a move.
    std::function<bool(Cell)> takes_press;
  };

  explicit Runner(Host& host, Listener listener = {})
      : BoardSurface(host), host_(host), listener_(std::move(listener)), next_slice_(host) {}

  /// Call once. The events of `log` are played on `game` first.
  void load(Game game, std::span<const Event> log = {});
  void lay_mines(const SharedLayout& layout);
  /// Keeps the first `kept` of them.
  void drop_waiting_moves(std::size_t kept = 0);
  /// Logs what is not a move, at that time on the game's clock.
  void note(Action action, std::int64_t time_ms) { play({action, {}, time_ms}); }
  /// Flags these cells on behalf of the last move. The log has a hint and then the flags, all at that move's time.
  void add_flags(std::span<const Cell> cells);
  void pause();
  void unpause();

  Face face(Cell cell) const override { return game_ ? game_->face(cell) : Face::covered; }
  std::optional<Cell> marked_start() const override {
    return game_ && !game_->started() ? game_->start() : std::nullopt;
  }
  bool takes_moves() const override { return ready_ && !paused_ && game_->status() == Status::in_progress; }
  bool shown_as_safe(Cell cell) const override { return listener_.shows_as_safe && listener_.shows_as_safe(cell); }
  void move(Move move, double time) override;

  bool ready() const { return ready_; }
  bool paused() const { return paused_; }
  /// Null before `load`.
  const Game* game() const { return game_ ? &*game_ : nullptr; }
  bool flooding() const { return unfinished_.has_value(); }
  bool over() const { return game_ && game_->status() != Status::in_progress && !game_->flooding(); }
  std::int64_t time_ms() const { return clock_.at(host_.uptime()); }
  /// Of a moment on the host's clock.
  std::int64_t time_at(double moment) const { return clock_.at(moment); }
  bool clock_running() const { return clock_.running(); }
  /// The last one that opened a cell, and when its flood ended. For animation.
  const std::optional<TimedMove>& last_opening() const { return last_opening_; }
  /// The index in the log of the last move that was not wasted.
  std::size_t last_change() const { return last_change_; }

 private:
  void pump();
  /// False if there is nothing to do.
  bool step();
  void become_ready();
  void play(const Event& event);
  bool is_added_flag(const Event& event) const;
  void begin_move(const TimedMove& made);
  void finish_move();

  Host& host_;
  Listener listener_;
  std::optional<Game> game_;
  GameClock clock_;
  std::deque<Event> replay_;
  std::deque<TimedMove> waiting_;
  /// The move whose flood is running, and how many cells were open before it.
  std::optional<std::pair<Move, int>> unfinished_;
  std::optional<TimedMove> last_opening_;
  std::size_t last_change_ = 0;
  bool ready_ = false;
  bool paused_ = false;
  bool awaiting_mines_ = false;
  Timer next_slice_;
};

}  // namespace uncover::app
