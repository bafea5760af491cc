// Tells the page that embeds a game when it starts and ends. Any site can be that page, so it hears only of what the
// player does there, and never of what was stored before.
#pragma once

#include "app/core/services.hpp"
#include "records/payloads.hpp"

namespace uncover::app {

class Herald {
 public:
  explicit Herald(Services services) : services_(services) {}

  /// The game comes from storage, so its clock holds time from before.
  void resumed() { resumed_ = true; }
  /// Call after each move.
  void moved(const Game& game, const records::GameData& record);

 private:
  Services services_;
  bool resumed_ = false;
  bool started_ = false;
};

}  // namespace uncover::app
