// A link that plays a game: its mines, its moves and their times, but not the pointer. docs/formats.md has the bytes.
#pragma once

#include "app/core/route.hpp"
#include "app/storage/large_layouts.hpp"

namespace uncover::app {

struct LinkedGame {
  SharedLayout layout;
  std::vector<Event> log;
  std::string player;
};

/// Refuses a game that would make it longer than chat programs allow.
Result<Route> route_to_watch(const LinkedGame& game);
Result<LinkedGame> read_game_link(std::string_view payload);

}  // namespace uncover::app
