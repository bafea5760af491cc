#pragma once

#include "records/library.hpp"

namespace uncover::records {

inline StoredLayout small_layout() { return {{{3, 2}, 1}, Cell{0, 0}, {0b100}}; }

inline Record board_record(Id id, const std::string& name, std::int64_t created = 1000,
                           const std::string& email = "me@example.com") {
  return {{Kind::board, id}, created, false, encode(BoardData{name, email, created, small_layout()})};
}

inline Record game_record(Id id, std::int64_t stamp, GameData game) {
  game.layout = {beginner, Cell{8, 8}, {0xFF, 0x03, 0, 0, 0, 0, 0, 0, 0, 0, 0}};
  game.updated = stamp;
  return {{Kind::game, id}, stamp, false, encode(game)};
}

inline Library library_of(const std::vector<Record>& records) {
  Library library;
  for (const Record& record : records) library.merge(record);
  return library;
}

}  // namespace uncover::records
