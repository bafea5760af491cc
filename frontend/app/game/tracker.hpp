// Follows the pointer over a game, for its replay. An event costs a few bytes in memory, and nothing is stored until
// the game is over or left, so no move's write grows by it.
#pragma once

#include "app/game/recorder.hpp"
#include "records/tracks.hpp"

namespace uncover::app {

class Tracker {
 public:
  Tracker(Services services, Runner& runner, const Recorder& recorder);

  /// Stores what has been followed since the last time.
  void store();
  /// The same, once the frame that ends the game has been shown.
  void store_soon();

 private:
  void follow(const PointerEvent& event);

  Services services_;
  Runner& runner_;
  const Recorder& recorder_;
  records::TrackWriter track_;
  Timer soon_;
};

}  // namespace uncover::app
