#include "records/query/usage.hpp"

#include <set>

#include "records/binned.hpp"
#include "records/replays.hpp"
#include "records/tracks.hpp"

namespace uncover::records {
namespace {

std::int64_t& share_of(Usage& usage, Kind kind) {
  switch (kind) {
    case Kind::board:
    case Kind::board_name:
    case Kind::board_shown: return usage.boards;
    case Kind::game:
    case Kind::reel: return usage.moves;
    case Kind::replay: return usage.replays;
    case Kind::judgement:
    case Kind::bundle:
    case Kind::volume: return usage.results;
    case Kind::binned: return usage.bin;
    case Kind::card:
    case Kind::config:
    case Kind::ticket:
    case Kind::ticket_scratched:
    case Kind::balance_reset: return usage.scratch;
    default: return usage.other;
  }
}

std::int64_t large_file_bytes(Kind kind, ByteView payload) {
  if (kind == Kind::volume) return decode_volume(payload)->file_bytes;
  if (kind == Kind::board) return decode_board(payload)->layout.spec.size.cells() / 8;
  return kind == Kind::game ? decode_game(payload)->layout.spec.size.cells() / 8 : 0;
}

}  // namespace

Usage usage_of(const Library& library) {
  Usage usage;
  for (const auto& [key, record] : library.records())
    (record.deleted ? usage.other : share_of(usage, key.kind)) += static_cast<std::int64_t>(stored_size(record));

  std::set<Id> counted{0};
  const auto count = [&](Id file, std::int64_t bytes) { return counted.insert(file).second ? bytes : 0; };
  for (const auto& [id, board] : library.boards())
    usage.boards += count(board.layout.large_id, board.layout.spec.size.cells() / 8);
  for (const auto& [id, game] : library.loaded_games())
    usage.moves += count(game.layout.large_id, game.layout.spec.size.cells() / 8);
  for (const auto& [id, volume] : library.history().volumes()) usage.moves += count(volume.file, volume.file_bytes);
  for (const Record* reel : library.all(Kind::reel)) usage.moves += decode_reel(reel->payload)->bytes;
  for (const Record* record : library.all(Kind::replay)) {
    // The games of one file share its bytes.
    const ReplayData replay = *decode_replay(record->payload);
    usage.replays += count(replay.large + static_cast<Id>(replay.offset), replay.bytes);
  }
  for (const Binned& binned : bin_of(library))
    usage.bin += count(binned.large, large_file_bytes(binned.kind, binned.payload));
  return usage;
}

}  // namespace uncover::records
