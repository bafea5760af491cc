// Keeps the record of the game that a runner plays.
//
// Of two records with one id the later wins, so if two tabs wrote to one game, one tab's moves would be lost. Hence
// only the tab that made a record writes to it. Any other tab, which includes this one after a reload, first takes the
// game over: it carries on in a record of its own, which names the old one and how far that had got. The library then
// hides the old one, unless its own tab moves on as well, and then both are kept. Since the game was left in between,
// taking over logs a pause.
#pragma once

#include "app/board/runner.hpp"
#include "app/core/services.hpp"

namespace uncover::app {

class Recorder {
 public:
  /// `own_game` is the last record that this tab made, and outlives the visit.
  Recorder(Services services, Runner& runner, Id& own_game)
      : services_(services), runner_(runner), own_game_(own_game) {}

  records::GameData record;
  /// Zero until the first cell is open.
  Id id = 0;

  /// Whether its mines were placed for this game, and so cannot have been seen before it.
  bool dealt_here() const { return record.mode == records::Mode::classic || record.mode == records::Mode::no_guess; }

  /// Call before anything is added to the log.
  void take_over();
  void save(bool given_up = false);
  /// Logs and stores what is not a move.
  void note(Action action);
  /// Stores the time that has passed since the last move.
  void note_pause();
  void give_up();
  /// Stores a new game from before the last move that changed something, and returns its id.
  Id fork();

 private:
  void log_once(Action action);
  /// Whether another tab has played on in this very game, or taken a hint.
  bool is_outdated() const;

  Services services_;
  Runner& runner_;
  Id& own_game_;
};

}  // namespace uncover::app
