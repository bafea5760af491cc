#include "app/storage/bin.hpp"

#include <algorithm>

#include "app/storage/reclaim.hpp"

namespace uncover::app {
namespace {

using records::GameFacts;
using records::Key;

/// The game, and the earlier versions that it replaced, which would otherwise show again.
std::vector<Id> versions_of(const records::Library& library, Id game) {
  std::vector<Id> versions{game};
  for (const GameFacts* earlier = library.facts(library.facts(game)->continues);
       earlier != nullptr && library.latest_facts(earlier->id) == library.facts(game) &&
       std::ranges::find(versions, earlier->id) == versions.end();
       earlier = library.facts(earlier->continues)) {
    versions.push_back(earlier->id);
  }
  return versions;
}

/// The least stamp that replaces the record. It keeps a game in its place among the others.
std::int64_t just_after(const records::Library& library, Key key) {
  return std::min(library.stamp_of(key) + 1, records::latest_time);
}

}  // namespace

records::BinnedData binned_form(const records::Library& library, Key key, std::int64_t now) {
  records::BinnedData binned{.kind = key.kind, .deleted = now};
  if (key.kind == Kind::game) binned.mark = library.facts(key.id)->mines;
  if (const records::Board* board = key.kind == Kind::board ? library.board(key.id) : nullptr) {
    // With the name that it has now.
    binned.payload = records::encode(static_cast<const records::BoardData&>(*board));
    if (board->mines_shown) binned.mark = records::seen_key(board->layout).id;
  } else if (const records::Record* record = library.find(key)) {
    binned.payload = record->payload;
  } else {
    const GameFacts& game = *library.facts(key.id);
    const records::Volume& volume = library.history().volumes().at(game.volume);
    binned.kind = Kind::volume;
    binned.payload = records::encode(game.bytes > 0 ? records::Volume{volume.file, volume.file_bytes, {game}}
                                                    : records::Volume{.games = {game}});
  }
  binned.large = records::large_layout_of({{binned.kind}, 0, false, binned.payload});
  return binned;
}

void move_to_bin(Store& store, Key key) {
  const records::Library& library = store.library();
  if (!library.has(key)) return;
  records::BinnedData binned = binned_form(library, key, store.host().now());
  // Deleting a board or a game does not make its mines unknown.
  if (const Key mark{Kind::layout_seen, binned.mark}; mark.id != 0) {
    const bool is_new = !library.has(mark);
    store.put(mark, {});
    if (is_new) binned.mark_stamp = library.stamp_of(mark);
  }
  store.put({Kind::binned, key.id}, records::encode(binned));
  if (key.kind == Kind::board) store.remove({Kind::board_name, key.id});
  if (key.kind != Kind::game) return store.remove(key);
  for (const Id id : versions_of(library, key.id))
    store.merge({{Kind::game, id}, just_after(library, {Kind::game, id}), true});
}

bool bring_back(Store& store, Id id) {
  const records::Library& library = store.library();
  const records::Record* record = library.find({Kind::binned, id});
  if (record == nullptr) return false;
  const records::Binned binned{*records::decode_binned(record->payload), id};
  const Key key = binned.key();
  if (library.has(key)) {
    // Another tab played on in it, and that is the later version.
  } else if (binned.kind == Kind::volume) {
    records::Volume volume = *records::decode_volume(binned.payload);
    volume.games.front().stamp = just_after(library, key);
    store.put({Kind::volume, store.new_id()}, records::encode(volume));
  } else {
    store.merge({key, just_after(library, key), false, binned.payload});
  }
  // A later stamp means that something else on the same mines was deleted since.
  if (const Key mark{Kind::layout_seen, binned.mark}; library.stamp_of(mark) == binned.mark_stamp) store.remove(mark);
  store.remove({Kind::binned, id});
  return true;
}

void delete_for_good(Store& store, Id id) {
  const records::Record* record = store.library().find({Kind::binned, id});
  if (record == nullptr) return;
  const Id large = records::large_layout_of(*record);
  store.remove(record->key);
  if (!store.library().has({Kind::game, id})) store.remove({Kind::judgement, id});
  release(store, large);
  store.reels().prune();
}

}  // namespace uncover::app
