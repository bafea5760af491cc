// What the player has done in lessons and puzzles. Progress is a sum over these records, so they merge in any order.
#pragma once

#include "records/library.hpp"
#include "uncover/patterns.hpp"

namespace uncover::records {

/// The record that says that a lesson was finished.
inline Key lesson_key(std::string_view name) { return {Kind::lesson_done, content_id(bytes_of(name))}; }

/// The first answer to a puzzle.
struct Attempt {
  std::optional<Pattern> pattern;
  /// With no wrong move and no hint.
  bool solved = false;
  std::int64_t time_ms = 0;
  /// See mistake_id. Zero for a puzzle that came from no game of the player's.
  Id mistake = 0;
  /// When it was made, which is the record's stamp.
  std::int64_t made = 0;

  friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// The same for a game and for a record that continues it.
Id mistake_id(const GameFacts& game, int event);

Bytes encode(const Attempt& attempt);
std::optional<Attempt> decode_attempt(const Record& record);
/// Oldest first.
std::vector<Attempt> attempts_in(const Library& library);

}  // namespace uncover::records
