// Old games are kept in volumes. A volume's record has a few facts about each game, which are all that statistics
// need. The games' own records, with their mines and moves, are in a large file that is read on demand.
#pragma once

#include "records/payloads.hpp"

namespace uncover::records {

/// What is known of a game without its mines and moves. The fields are those of Record and GameData.
struct GameFacts {
  Id id = 0;
  /// Games are in the order of their stamps, which only ever rise, whatever the clock does.
  std::int64_t stamp = 0;
  Mode mode = Mode::classic;
  bool given_up = false;
  int day = 0;
  Id board = 0;
  std::int64_t started = 0;
  std::int64_t updated = 0;
  Id continues = 0;
  int continues_at = 0;
  BoardSpec spec;
  Id mines = 0;  ///< The id of the layout's seen_key.
  GameSummary summary;
  /// The size of the game's own record. Zero once its moves have been dropped.
  int bytes = 0;
  /// The volume that these facts were read from, if any. Not stored.
  Id volume = 0;

  bool ended() const { return given_up || summary.status != Status::in_progress; }
  friend bool operator==(const GameFacts&, const GameFacts&) = default;
};

GameFacts facts_of(const Record& record, const GameData& game);

inline bool played_later(const GameFacts* a, const GameFacts* b) {
  return a->stamp != b->stamp ? a->stamp > b->stamp : a->id > b->id;
}

/// No game ever leaves its volume, so merging two versions of one cannot lose a result.
struct Volume {
  Id file = 0;  ///< The large file with the games' records; zero if none has its moves.
  int file_bytes = 0;
  std::vector<GameFacts> games;

  /// How much of the file is of games that still have their moves.
  std::int64_t bytes_in_use() const;
};

Bytes encode(const Volume& volume);
std::optional<Volume> decode_volume(ByteView payload);

}  // namespace uncover::records
