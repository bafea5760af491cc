#include "app/storage/restore.hpp"

#include "app/storage/bin.hpp"
#include "app/storage/reclaim.hpp"

namespace uncover::app {
namespace {

using records::Key;
using records::Library;
using records::Record;

/// The boards, games and cards, as a player would count them.
std::vector<Key> things_in(const Library& library) {
  std::vector<Key> things;
  for (const Kind kind : {Kind::board, Kind::card}) {
    for (const Record* record : library.all(kind)) things.push_back(record->key);
  }
  for (const records::GameFacts* game : library.games()) things.push_back({Kind::game, game->id});
  return things;
}

/// Of a volume or a reel.
std::int64_t moves_in(const Library& library, Key key) {
  if (key.kind == Kind::reel) return library.has(key) ? records::decode_reel(library.find(key)->payload)->bytes : -1;
  const auto found = library.history().volumes().find(key.id);
  return found == library.history().volumes().end() ? -1 : found->second.bytes_in_use();
}

/// A volume replaces a game's record of the same stamp. Where that would lose moves, the record gets the next stamp.
bool keep_moves(Store& store, const Library& with, const Library& without) {
  std::vector<Record> kept;
  for (const auto& [id, game] : with.loaded_games()) {
    const records::GameFacts* bare = without.facts(id);
    if (bare != nullptr && bare->bytes == 0 && bare->stamp == game.facts.stamp && !without.is_superseded(*bare)) {
      kept.push_back(*with.find({Kind::game, id}));
      kept.back().stamp = std::min(bare->stamp + 1, records::latest_time);
    }
  }
  for (Record& record : kept) store.merge(std::move(record));
  return !kept.empty();
}

/// Returns whether it was taken.
bool merge(Store& store, const Library& theirs, const Record& record) {
  const Key key = record.key;
  const bool may_have_shrunk = key.kind == Kind::reel ? store.library().stamp_of(key) >= 0
                                                      : key.kind == Kind::volume && store.library().has(key);
  if (!may_have_shrunk) return store.merge(record);
  // A backup brings back moves that were dropped, and drops none.
  if (moves_in(theirs, key) <= moves_in(store.library(), key)) return false;
  store.put(key, record.payload, record.stamp);
  return true;
}

void merge_and_count(Store& store, const Library& theirs, Restored& restored) {
  const Library& ours = store.library();
  std::vector<Id> later_games;
  for (const records::GameFacts* game : theirs.games()) {
    if (game->stamp > ours.stamp_of({Kind::game, game->id})) later_games.push_back(game->id);
  }
  std::set<Id> boards;
  for (const auto& [key, record] : theirs.records()) {
    const Record* before = ours.find(key);
    const bool differs = before == nullptr ? !record.deleted : before->payload != record.payload;
    if (!merge(store, theirs, record)) continue;
    restored.changed = true;
    if (!differs || record.deleted) continue;
    if (key.kind == Kind::board || key.kind == Kind::board_name || key.kind == Kind::board_shown) boards.insert(key.id);
    restored.cards += key.kind == Kind::card ? 1 : 0;
    restored.tickets += key.kind == Kind::ticket ? 1 : 0;
    restored.replays += key.kind == Kind::replay ? 1 : 0;
    restored.settings += key.kind == Kind::setting ? 1 : 0;
  }
  for (const Id id : boards) restored.boards += ours.board(id) != nullptr ? 1 : 0;
  for (const Id id : later_games) {
    const records::GameFacts* game = ours.facts(id);
    restored.games += game != nullptr && !ours.is_superseded(*game) ? 1 : 0;
  }
}

void keep_in_bin(Store& store, Id id, const records::BinnedData& binned) {
  if (!store.library().has({Kind::binned, id})) store.put({Kind::binned, id}, records::encode(binned));
}

}  // namespace

Restored restore(Store& store, std::vector<Record> backup) {
  const Library& ours = store.library();
  const std::int64_t now = store.host().now();
  // Large files go first, so that the records that need them wait for them.
  Library theirs;
  std::vector<Id> large_files;
  for (Record& record : backup) {
    if (record.key.kind != Kind::large_layout && record.key.kind != Kind::file_end) {
      theirs.merge(std::move(record));
    } else if (record.key.kind == Kind::large_layout && !record.deleted) {
      large_files.push_back(record.key.id);
      store.add_large_layout(record.key.id, std::move(record.payload));
    }
  }

  std::map<Key, records::BinnedData> at_risk;
  for (const Key key : things_in(ours)) {
    if (theirs.has(key) || theirs.stamp_of(key) < ours.stamp_of(key)) continue;
    records::BinnedData& binned = at_risk[key] = binned_form(ours, key, now);
    if (const Key mark{Kind::layout_seen, binned.mark}; !ours.has(mark) && theirs.has(mark))
      binned.mark_stamp = theirs.stamp_of(mark);
  }

  keep_moves(store, ours, theirs);
  Restored restored{.changed = keep_moves(store, theirs, ours)};
  merge_and_count(store, theirs, restored);
  for (const auto& [key, binned] : at_risk) {
    if (ours.has(key)) continue;
    keep_in_bin(store, key.id, binned);
    restored.deleted_by_backup.push_back(key.id);
  }
  for (const Key key : things_in(theirs)) {
    if (ours.has(key)) continue;
    keep_in_bin(store, key.id, binned_form(theirs, key, now));
    restored.deleted_since.push_back(key.id);
  }
  for (const Id file : large_files) release(store, file);
  return restored;
}

}  // namespace uncover::app
