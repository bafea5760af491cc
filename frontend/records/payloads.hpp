// What the records of boards and games hold. A decoder checks everything, so what it returns can be trusted.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "records/record.hpp"
#include "uncover/game.hpp"

namespace uncover::records {

/// A layout of more cells keeps its mines in a record of its own, which is written once and read on demand.
inline constexpr int most_inline_cells = 65'536;

/// The most that a stored count can be.
inline constexpr int any_count = std::numeric_limits<int>::max();

struct StoredLayout {
  BoardSpec spec;
  std::optional<Cell> start;
  Bytes bitmap;     ///< Empty for a large layout.
  Id large_id = 0;  ///< The large_layout record that holds the bitmap, if it is not here.

  bool same_mines(const StoredLayout& other) const {
    return spec == other.spec && large_id == other.large_id && bitmap == other.bitmap;
  }
  friend bool operator==(const StoredLayout&, const StoredLayout&) = default;
};

struct BoardData {
  std::string name;
  std::string email;
  std::int64_t created = 0;
  StoredLayout layout;

  friend bool operator==(const BoardData&, const BoardData&) = default;
};

/// These numbers are stored.
enum class Mode : std::uint8_t { classic = 0, no_guess = 1, daily = 2, saved_board = 3 };

/// What the log leads to, kept beside it so that statistics need not replay every game.
struct GameSummary {
  Status status = Status::in_progress;
  std::int64_t time_ms = 0;
  int clicks = 0;
  int revealed = 0;
  int bbbv = 0;  ///< Zero until the game is over, and on a board too large to measure.
  int solved_bbbv = 0;
  bool assisted = false;
  bool paused = false;

  friend bool operator==(const GameSummary&, const GameSummary&) = default;
};

struct GameData {
  Mode mode = Mode::classic;
  Id board = 0;  ///< Mode::saved_board, unless it was a shared one that was not kept.
  int day = 0;   ///< Mode::daily: days since 1970, UTC.
  std::int64_t started = 0;
  std::int64_t updated = 0;  ///< When it was last played.
  /// The player left it unfinished for a new game.
  bool given_up = false;
  /// Only the tab that made a game's record writes to it. Another tab carries on in a record of its own, which names
  /// the one that it continues and how many clicks that had.
  Id continues = 0;
  int continues_at = 0;
  StoredLayout layout;
  GameSummary summary;
  Bytes log;  ///< See encode_log.

  friend bool operator==(const GameData&, const GameData&) = default;
};

void write_layout(const StoredLayout& layout, ByteWriter& out);
StoredLayout read_layout(ByteReader& in);
void write_numbers(ByteWriter& out, std::initializer_list<std::int64_t> numbers);
/// For numbers that are close together: how far `to` is from `from`, with the sign lowest.
void write_distance(std::int64_t from, std::int64_t to, ByteWriter& out);
std::int64_t read_distance(ByteReader& in, std::int64_t from, std::int64_t least = 0, std::int64_t most = latest_time);

/// The record that says that these mines are known, once the board or game that showed them has been deleted.
Key seen_key(const StoredLayout& layout);

GameSummary summarise(const Game& game);

Bytes encode(const BoardData& board);
Bytes encode(const GameData& game);
Bytes encode_log(std::span<const Event> log, Size size);
std::optional<BoardData> decode_board(ByteView payload);
std::optional<GameData> decode_game(ByteView payload);
std::optional<std::vector<Event>> decode_log(ByteView bytes, Size size);

/// Whether the payload is one that the record's kind allows.
bool has_valid_payload(const Record& record);

/// The large file that a record needs, or that a deleted one needed; else zero. A volume's is kept like a layout.
Id large_layout_of(const Record& record);

}  // namespace uncover::records
