// A game being watched. It joins the footage, a projector and a study, and looks at them through one lens at a time.
#pragma once

#include "app/board/coach.hpp"
#include "app/core/visit.hpp"
#include "app/replay/footage.hpp"
#include "app/replay/game_study.hpp"
#include "app/replay/zini_line.hpp"

namespace uncover::app {

enum class Lens : std::uint8_t { moves, pauses, waste, zini };

/// What a chord that lost the game got wrong.
struct ChordFault {
  std::vector<Cell> wrong_flags;
  std::vector<Cell> mines;
};

class ReviewVisit : public Visit {
 public:
  /// Open its `footage` next. For `own_game`, see Recorder.
  ReviewVisit(Services shared, Id& own_game);

  void hidden() override { projector.pause(); }

  /// The mines' size, which is known before the rest.
  const std::optional<BoardSpec>& spec() const { return spec_; }
  /// Null until the game has been gone through. All that follows needs it.
  const GameStudy* study() const { return study_ ? &*study_ : nullptr; }
  const replay::Playback& playback() const { return *projector.playback(); }

  /// The number of moves made, which is all of them at the end.
  int place() const;
  /// Stops just before that move; one past the last is the end of the game.
  void go_to(int place);
  /// By moves, or beside ZiNi's line by clicks.
  void step(int by);
  bool can_step(int by) const;
  void step_click(int by);
  /// Playing goes on from there.
  void seek(double time_ms);
  void toggle_playing();

  Lens lens() const { return lens_; }
  /// Also goes to the longest pause, the first wasted click or the start of ZiNi's line.
  void choose(Lens lens);
  /// The clicks that the lens picks out: guesses, pauses by their length, or wasted clicks.
  const std::vector<int>& finds() const { return finds_; }
  /// Which of those it has stopped at, if any.
  std::optional<int> find() const;
  /// Round from the other end if need be.
  void step_find(int by);
  void go_to_find(int find);
  bool has_guesses() const { return !guesses_.empty(); }

  /// The click that it has stopped just before. Null if it has not.
  const replay::Click* upcoming_click() const;
  /// The judgement of that click. Null if there is none.
  const ReviewedMove* upcoming() const;
  /// Empty unless the upcoming move is such a chord.
  ChordFault chord_fault() const;
  /// What that move missed, or what was there to be seen in a pause.
  const ProofWalk& proof() const { return proof_; }
  void step_proof(int by);
  /// Null unless it has stopped in a pause, and the solver has answered.
  const Hint* pause_hint() const { return pause_hint_ ? &*pause_hint_ : nullptr; }

  /// Null unless the lens is ZiNi's.
  ZiniLine* zini() { return zini_ ? &*zini_ : nullptr; }
  void choose_zini(replay::Zini kind);

  bool can_be_solved() const { return check_solvable_size(spec_->size).has_value(); }
  void toggle_odds();
  /// Opens the position that is showing on the analysis board.
  void analyse();
  /// Plays on from the position that is showing.
  void try_again();

  Projector projector;
  Footage footage;
  Coach coach;

 private:
  void arrived(Result<replay::Playback> playback);
  void ready();
  void reviewed();
  void board_changed();
  void stop_before(int click);
  void explain();
  void announce();
  void set_lens(Lens lens);

  Id& own_game_;
  std::optional<BoardSpec> spec_;
  std::optional<GameStudy> study_;
  Lens lens_ = Lens::moves;
  std::vector<int> guesses_;
  std::vector<int> finds_;
  ProofWalk proof_;
  Job hinting_;
  std::optional<Hint> pause_hint_;
  std::optional<ZiniLine> zini_;
  /// How far ZiNi's line has been followed past the game's last click.
  int beyond_ = 0;
};

}  // namespace uncover::app
