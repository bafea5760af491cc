// Where the pointer went in the player's own games. A track is many times the size of its game's log, and is seldom
// read, so the tracks of many games share a large file, a reel. The library holds only a few numbers about each reel.
#pragma once

#include "records/record.hpp"
#include "uncover/replay.hpp"

namespace uncover::records {

/// Encodes events as they come, in about three bytes each.
class TrackWriter {
 public:
  /// It is a move, a press or a release. A time that is before the last, or before 0, is raised.
  void add(replay::PointerEvent event);
  const replay::PointerEvent& last() const { return last_; }
  ByteView view() const { return out_.view(); }

 private:
  ByteWriter out_;
  replay::PointerEvent last_;
};

std::optional<std::vector<replay::PointerEvent>> decode_track(ByteView bytes);

/// One sitting of a game.
struct Track {
  /// GameData::started, which stays when another record carries the game on.
  std::int64_t started = 0;
  Id game = 0;
  Bytes events;
};

/// A game's tracks, in the order in which they were played.
using Sittings = std::vector<Track>;
/// As one track, without those that are damaged. A later sitting replaces what it overlaps, as it does after an undo.
std::vector<replay::PointerEvent> joined(const Sittings& sittings);

/// A reel's file is tracks, one after another.
void write_track(const Track& track, ByteWriter& out);
std::optional<std::vector<Track>> decode_tracks(ByteView file);

struct Reel {
  Id file = 0;
  int bytes = 0;
  /// The least and the greatest `started` of its tracks.
  std::int64_t first = 0;
  std::int64_t last = 0;
  /// How many games with moves had begun in that time when the file was last searched for waste. Zero if it never was.
  int games = 0;
};

Bytes encode(const Reel& reel);
std::optional<Reel> decode_reel(ByteView payload);

}  // namespace uncover::records
