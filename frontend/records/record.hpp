// Everything that is stored is a record. docs/storage.md gives the bytes.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/bytes.hpp"

namespace uncover::records {

inline constexpr int format_version = 1;

/// Random, so that tabs and devices never need to agree on one. Zero stands for none.
using Id = std::uint64_t;

/// For what never changes, and so is stored once however often it is added. Never zero. Stored: keep it as it is.
Id content_id(ByteView content);
std::string to_hex(Id id);
std::optional<Id> parse_id(std::string_view hex);

/// These numbers are stored: add to them, never change them.
enum class Kind : std::uint8_t {
  board = 1,
  board_name = 2,
  board_shown = 3,
  game = 4,
  setting = 5,
  large_layout = 6,
  card = 7,
  ticket = 8,
  ticket_scratched = 9,
  balance_reset = 10,
  config = 11,
  layout_seen = 12,
  volume = 13,
  binned = 14,
  file_end = 15,
  judgement = 16,
  bundle = 17,
  lesson_done = 18,
  attempt = 19,
  reel = 20,
  replay = 21,
};
inline constexpr Kind last_kind = Kind::replay;

/// Records of these kinds each speak of many old games, and are read after the first screen.
constexpr bool is_history(Kind kind) { return kind == Kind::volume || kind == Kind::bundle; }

struct Key {
  Kind kind = Kind::board;
  Id id = 0;

  friend auto operator<=>(const Key&, const Key&) = default;
};

/// The last millisecond of the year 9999. No stored time is later, so arithmetic on times cannot overflow.
inline constexpr std::int64_t latest_time = 253'402'300'799'999;

/// Of two records with one key, the greater wins wherever they meet, so the order of merging does not matter.
struct Record {
  Key key;
  std::int64_t stamp = 0;  ///< When it was written, in milliseconds since 1970.
  bool deleted = false;
  Bytes payload;

  friend auto operator<=>(const Record&, const Record&) = default;
};

/// Appends the record with its marker, length and checksum.
void write_record(const Record& record, ByteWriter& out);
/// How many bytes that appends.
std::size_t stored_size(const Record& record);

/// A file of records.
struct Pack {
  std::vector<Record> records;
  /// What was damaged or from a newer version, byte for byte, so that rewriting the file leaves it untouched.
  Bytes unread;
  int damaged = 0;
  int newer = 0;
  /// It ends in the middle of a record, so any number more may be missing.
  bool cut_short = false;
};

/// Never fails: after damage, it carries on at the next whole record.
Pack read_pack(ByteView bytes);
Bytes write_pack(const Pack& pack);

}  // namespace uncover::records
