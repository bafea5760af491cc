// The game being played: it deals, takes moves in order, keeps the clock and stores the result.
#pragma once

#include <deque>

#include "app/jobs/requests.hpp"
#include "app/play/board_surface.hpp"
#include "app/play/coach.hpp"
#include "app/play/game_clock.hpp"

namespace uncover::app {

/// For animation.
struct LastMove {
  Cell cell;
  double time = 0;
};

class Play : public BoardSurface {
 public:
  enum class Phase : std::uint8_t {
    loading,      ///< No board to show yet.
    unavailable,  ///< See `problem`.
    ready,
    dealing,   ///< The mines are being placed. Moves wait their turn.
    no_board,  ///< Dealing failed; see `problem`. The player chooses what next.
    paused,
  };

  explicit Play(Services services);

  void deal(const Result<BoardSpec>& spec, bool no_guess);
  void deal_daily();
  /// A game on a saved board, or on a shared one if `board` is zero.
  void play_layout(const records::StoredLayout& layout, Id board);
  void resume(const records::SavedGame& saved);
  void refuse(std::string problem);
  /// Lets go of the game, which stays in the library.
  void close();
  /// The same without a last save, for when a move was cut off halfway.
  void abandon();

  /// Gives this game up for a new one of its kind.
  void restart();
  void pause();
  void unpause();
  bool can_undo() const;
  /// Forks a game from before the last move that changed something.
  void undo();
  /// After Phase::no_board, or to give up during Phase::dealing.
  void deal_again(bool no_guess);
  void cancel_deal();
  /// Shows a hint, or its next step.
  void hint();
  void toggle_odds();
  void set_flag_mode(bool flag_mode);

  Face face(Cell cell) const override { return game_ ? game_->face(cell) : Face::covered; }
  std::optional<Cell> marked_start() const override {
    return game_ && !game_->started() ? game_->start() : std::nullopt;
  }
  bool takes_moves() const override;
  bool shown_as_safe(Cell cell) const override { return coach.shows_as_safe(cell); }
  void move(Move move, double time) override;

  Phase phase() const { return phase_; }
  const std::string& problem() const { return problem_; }
  double deal_progress() const { return deal_job_.progress(); }
  /// Null while loading or unavailable.
  const Game* game() const { return game_ ? &*game_ : nullptr; }
  bool over() const { return game_ && game_->status() != Status::in_progress && !game_->flooding(); }
  Id id() const { return id_; }
  const records::GameData& record() const { return record_; }
  const std::optional<Grade>& grade() const { return grade_; }
  /// The review of a game that was just lost, once the solver has answered.
  const std::optional<Review>& verdict() const { return verdict_; }
  bool is_best_time() const { return best_time_; }
  std::int64_t time_ms() const { return clock_.at(services_.host.uptime()); }
  bool clock_running() const { return clock_.running(); }
  const std::optional<LastMove>& last_move() const { return last_move_; }

  Coach coach;

 private:
  struct Waiting {
    Move move;
    double time = 0;
  };

  void begin(records::GameData record);
  void load(std::vector<Event> log);
  void become_ready();
  void grade_layout();
  void place_mines(Cell start);
  void mines_placed(Result<records::StoredLayout> placed);
  void start_on(const SharedLayout& layout);
  void pump();
  void apply(const Waiting& waiting);
  void play_slice(const Event& event);
  void move_finished();
  void finish();
  void note(Action action);
  void take_over();
  void save(bool given_up = false);
  bool can_be_helped();

  Services services_;
  Phase phase_ = Phase::loading;
  std::string problem_;
  std::optional<Game> game_;
  records::GameData record_;
  Id id_ = 0;
  /// Whether this tab made the record, and so may write to it.
  bool owned_ = false;
  /// The last record that this tab made, which it need not take over when it comes back to it.
  Id last_owned_ = 0;
  GameClock clock_;
  std::deque<Event> replay_;
  std::deque<Waiting> waiting_;
  /// The move whose flood is running, and how many cells were open before it.
  std::optional<std::pair<Waiting, int>> unfinished_;
  std::optional<LastMove> last_move_;
  /// The index in the log of the last move that was not wasted.
  std::size_t last_change_ = 0;
  std::optional<Grade> grade_;
  std::optional<Review> verdict_;
  bool best_time_ = false;
  Job deal_job_;
  Job grade_job_;
  Job verdict_job_;
  Timer slice_timer_;
  Lifetime loading_;
};

/// A new game of the same size, which needs no guess if that one was sure not to.
Route next_game_route(const records::GameData& after);

/// Stores a new game that is `from` up to its first `events` events, and goes to it.
void fork_game(Services services, const records::GameData& from, Id from_id, std::size_t events);

}  // namespace uncover::app
