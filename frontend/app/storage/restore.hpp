// Merges a backup's records into the store, and counts what that changed.
#pragma once

#include "app/storage/store.hpp"

namespace uncover::app {

struct Restored {
  /// Added or updated. A game counts once, in however many records it was played.
  int boards = 0;
  int games = 0;
  int cards = 0;
  int tickets = 0;
  int replays = 0;
  /// Those that now have another value.
  int settings = 0;
  /// Whether any record was taken in, counted or not.
  bool changed = false;
  /// Boards, games and cards that one side had and the other had deleted later. They are now in the bin.
  std::vector<Id> deleted_by_backup;
  std::vector<Id> deleted_since;
};

/// The store must have been opened.
Restored restore(Store& store, std::vector<records::Record> backup);

}  // namespace uncover::app
