// A game being played: it joins a runner, a dealer, a recorder, an outcome and a coach.
#pragma once

#include "app/board/coach.hpp"
#include "app/core/visit.hpp"
#include "app/game/challenge.hpp"
#include "app/game/dealer.hpp"
#include "app/game/herald.hpp"
#include "app/game/outcome.hpp"
#include "app/game/recorder.hpp"
#include "app/game/tracker.hpp"
#include "app/game/tutor.hpp"

namespace uncover::app {

/// What one game hands on to the next.
struct GameMemory {
  Camera camera;
  bool flag_mode = false;
  /// See Recorder.
  Id own_game = 0;
  /// Each is for the very next visit: it shows the same board after an undo, or replaces a game that was left for it.
  bool same_view = false;
  Id replaced_game = 0;
};

class GameVisit : public Visit {
 public:
  GameVisit(Services shared, GameMemory& memory);

  // Call one of these, once.
  void deal(const Result<BoardSpec>& spec, bool no_guess);
  void deal_daily(int day);
  void play_board(const records::Board& board);
  void play_link(const std::string& payload);
  void resume(const records::SavedGame& saved);
  /// From the start, and assisted, since they are known.
  void play_mines_of(const records::SavedGame& saved);

  void hidden() override;
  void leave() override;
  bool game_is_on() const override { return !runner.over(); }

  /// Gives this game up for a new one of its kind.
  void restart();
  /// The same for one of another size.
  void change_level(BoardSpec spec) { replace_with(Route::to_new_game(spec)); }
  /// The same for one on these mines.
  void play_again();
  bool can_play_again() const;
  /// Nothing is offered that would make the game assisted.
  bool is_bare() const { return services.settings.on(setting::bare_mode); }
  /// Until this game is begun, the one that a restart left for it. Else zero.
  Id replaced_game() const { return recorder.id == 0 ? replaced_game_ : 0; }
  bool can_undo() const;
  void undo();
  /// For after the dealer has failed.
  void deal_again(bool no_guess);
  void cancel_deal();
  /// Shows a hint, or its next step.
  void hint();
  void start_asking();
  /// Says why a cell is safe or a mine, or its risk.
  void ask_about(Cell cell);
  void toggle_odds();
  void set_flag_mode(bool flag_mode);

  Runner runner;
  Recorder recorder;
  Dealer dealer;
  Outcome outcome;
  Coach coach;
  /// The time to beat, if a link brought one with these mines.
  std::optional<Claim> claim;
  Tutor tutor{services};

 private:
  Runner::Listener listener();
  void cannot_start(const Error& error) { refuse({tr("This game cannot start"), worded(error)}); }
  void replace_with(const Route& next);
  void load(std::vector<Event> log = {});
  void ready();
  void dealt(records::StoredLayout packed, const SharedLayout& layout);
  void moved(Move move, int opened);
  /// Returns a sentence about what it flagged, if anything.
  std::string flag_obvious_mines(Cell moved, int opened);
  bool can_be_helped();

  GameMemory& memory_;
  bool same_view_;
  Id replaced_game_;
  Job finding_;
  Lifetime loading_;
  Tracker tracker_{services, runner, recorder};
  Herald herald_{services};
};

}  // namespace uncover::app
