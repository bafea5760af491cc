#include "app/storage/reclaim.hpp"

#include <algorithm>

#include "app/storage/bin.hpp"
#include "records/text/calendar.hpp"

namespace uncover::app {
namespace {

using records::Record;

/// A file that seems unneeded may belong to a record that another tab is about to store, or that a tab of version 1
/// offers to bring back. So it is first named in a deletion's record, and goes when that is this old.
constexpr std::int64_t grace_ms = 7 * records::ms_per_day;

/// A large file is stored in pieces, under its id and those that follow.
bool is_piece_of_any(Id piece, const std::set<Id>& files) {
  for (Id number = 0; number <= LargeLayouts::most_bytes / LargeLayouts::piece_bytes; ++number) {
    if (files.contains(piece - number)) return true;
  }
  return false;
}

std::vector<Record> deletions_naming_a_file(const records::Library& library) {
  std::vector<Record> found;
  for (const auto& [key, record] : library.records()) {
    if (record.deleted && !record.payload.empty()) found.push_back(record);
  }
  return found;
}

/// A volume whose record was lost to damage still has its games, whole, in its file.
void recover_games(Store& store, Id file) {
  store.large_layouts().read(file, [&store](const Result<SharedBytes>& bytes) {
    if (!bytes) return;
    for (Record& record : records::read_pack(**bytes).records) {
      if (record.key.kind == Kind::game) store.merge(std::move(record));
    }
  });
}

void note_orphans(Store& store, const std::vector<Id>& stored) {
  const std::set<Id> needed = store.library().large_files();
  std::set<Id> noted;
  for (const Record& deletion : deletions_naming_a_file(store.library()))
    noted.insert(records::large_layout_of(deletion));
  const Damage damage = store.files().damage();
  for (const Id file : stored) {
    if (is_piece_of_any(file, needed) || damage.newer > 0) continue;
    if (damage.damaged + damage.cuts > 0) recover_games(store, file);
    if (is_piece_of_any(file, noted)) continue;
    const records::Key key{Kind::large_layout, file};
    ByteWriter name;
    name.fixed(file, sizeof file);
    store.merge({key, std::max(store.host().now(), store.library().stamp_of(key) + 1), true, name.take()});
  }
}

}  // namespace

bool may_be_needed(const Store& store, Id large) {
  const auto may_come_back = [&](const Record& deletion) {
    return deletion.key.kind != Kind::large_layout && records::large_layout_of(deletion) == large;
  };
  return !store.was_read() || store.files().may_need(large) || is_piece_of_any(large, store.library().large_files()) ||
         std::ranges::any_of(deletions_naming_a_file(store.library()), may_come_back);
}

void release(Store& store, Id large, std::size_t bytes) {
  if (large != 0 && !may_be_needed(store, large)) store.large_layouts().remove(large, bytes);
}

void reclaim(Store& store) {
  const std::int64_t now = store.host().now();
  for (const Record* record : store.library().all(Kind::binned)) {
    const auto binned = records::decode_binned(record->payload);
    if (binned && binned->deleted < now - records::days_in_bin * records::ms_per_day)
      delete_for_good(store, record->key.id);
  }
  for (const Record& deletion : deletions_naming_a_file(store.library())) {
    const Id large = records::large_layout_of(deletion);
    if (deletion.stamp >= now - grace_ms || store.files().may_need(large)) continue;
    store.merge({deletion.key, deletion.stamp + 1, true});
    release(store, large);
  }
  store.reels().prune();
  store.host().storage().list_large([&store](const std::vector<Id>& stored) { note_orphans(store, stored); });
}

}  // namespace uncover::app
