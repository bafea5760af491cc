#include "app/storage/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace uncover::app {

using records::Key;
using records::Record;

Store::Store(Host& host, std::function<void()> changed)
    : host_(host), changed_(std::move(changed)), large_layouts_(host, [this] { sync(); }), timer_(host) {}

Id Store::new_id() { return std::max<Id>(host_.entropy(), 1); }

/// Later than the record that it replaces, even if the clock was set back.
std::int64_t Store::next_stamp(Key key, std::int64_t after) const {
  const auto known = library_.records().find(key);
  if (known != library_.records().end()) after = std::max(after, known->second.stamp);
  return std::min(std::max(host_.now(), after + 1), records::latest_time);
}

void Store::put(Key key, ByteView payload, std::int64_t after) {
  merge({key, next_stamp(key, after), false, {payload.begin(), payload.end()}});
}

void Store::remove(Key key) {
  if (const Record* record = library_.find(key)) merge(records::deletion_of(*record, next_stamp(key)));
}

bool Store::merge(Record record) {
  const Key key = record.key;
  if (!library_.merge(std::move(record))) return false;
  outbox_[key] = library_.revision();
  sync();
  host_.redraw();
  return true;
}

records::StoredLayout Store::keep(records::StoredLayout layout) {
  if (layout.spec.size.cells() > records::most_inline_cells && layout.large_id == 0) {
    layout.large_id = records::content_id(layout.bitmap);
    add_large_layout(layout.large_id, std::exchange(layout.bitmap, {}));
  }
  return layout;
}

void Store::add_large_layout(Id large, Bytes bitmap) {
  const bool knows_all = was_read_ && damaged_records() + newer_records() == 0;
  large_layouts_.add(large, std::move(bitmap), knows_all && !needs_large_layout(large, {}));
  if (layouts_added_since_loss_) layouts_added_since_loss_->insert(large);
}

bool Store::may_lack_large_layout(Id large) const {
  if (large_layouts_.is_unsaved(large)) return false;
  if (layouts_added_since_loss_ && !layouts_added_since_loss_->contains(large)) return true;
  // Another tab may have deleted all that used it, and the layout too.
  return !library_.uses_large_layout(large);
}

bool Store::needs_large_layout(Id large, Key apart_from) const {
  // A deletion still names its layout while a tab may be offering to undo it.
  const auto may_come_back = [&](const auto& entry) {
    return entry.second.deleted && entry.first != apart_from && records::large_layout_of(entry.second) == large;
  };
  return library_.uses_large_layout(large) || std::ranges::any_of(library_.records(), may_come_back);
}

void Store::let_go(const Record& deleted) {
  const Id large = records::large_layout_of(deleted);
  // A record that was not read, or could not be, may use it. A later visit tries again.
  ByteWriter id;
  id.fixed(large, sizeof large);
  const auto may_use_it = [&](const PackState& pack) {
    return pack.newer > 0 || text_of(pack.unread).contains(text_of(id.view()));
  };
  if (large == 0 || !was_read_ || std::ranges::any_of(packs_, may_use_it)) return;

  if (!needs_large_layout(large, deleted.key)) large_layouts_.remove(large);
  if (const Record& now = library_.records().at(deleted.key); now.deleted && !now.payload.empty()) {
    merge({now.key, std::min(now.stamp + 1, records::latest_time), true});
  }
  sync();
}

void Store::tidy_up() {
  // Another tab may still be offering to undo a recent deletion.
  constexpr std::int64_t grace_ms = 7LL * 24 * 60 * 60 * 1000;
  std::vector<Record> old;
  for (const auto& [key, record] : library_.records()) {
    if (record.deleted && !record.payload.empty() && record.stamp < host_.now() - grace_ms) old.push_back(record);
  }
  for (const Record& record : old) let_go(record);
}

void Store::sync() {
  // Waiting for the timer lets the changes of one event share a flush.
  if (!std::exchange(wanted_, true) && !flushing_) timer_.start(0, [this] { flush(); });
}

void Store::flush() {
  wanted_ = false;
  flushing_ = true;
  large_layouts_.flush();
  host_.storage().transact([this](Folder& folder) { return apply(folder); },
                           [this](const Result<void>& outcome) { finish(outcome); });
}

Result<void> Store::apply(Folder& folder) {
  std::array<std::vector<Key>, pack_count> keys;
  for (const auto& [key, revision] : outbox_) {
    // A record never reaches storage before the layout that it needs.
    if (large_layouts_.any_unsaved() &&
        large_layouts_.is_unsaved(records::large_layout_of(library_.records().at(key)))) {
      continue;
    }
    keys[key.id % pack_count].push_back(key);
    in_flight_[key] = revision;
  }
  // Carrying on after a failure lets a read-only folder, or one with a bad file, show all that it can.
  Result<void> outcome;
  for (std::size_t number = 0; number < pack_count; ++number) {
    if (auto applied = apply_to_pack(folder, number, keys[number]); !applied) outcome = applied;
  }
  return outcome;
}

Result<void> Store::apply_to_pack(Folder& folder, std::size_t number, const std::vector<Key>& keys) {
  const std::string name = fmt::format("pack-{:02}", number);
  PackState& state = packs_[number];
  const std::uint64_t version = folder.version(name);
  if (version == state.version && keys.empty()) return {};

  const Result<Bytes> bytes = version == 0 ? Bytes{} : folder.read(name);
  if (!bytes) return std::unexpected(bytes.error());
  records::Pack pack = records::read_pack(*bytes);
  for (const Record& record : pack.records) news_ = library_.merge(record) || news_;
  if (was_read_ && version != state.version) queue_what_is_missing(number, pack);
  state = {version, pack.unread, pack.damaged, pack.newer, !pack.records.empty()};
  if (keys.empty()) return {};

  std::erase_if(pack.records, [&](const Record& record) { return std::ranges::binary_search(keys, record.key); });
  for (const Key& key : keys) pack.records.push_back(library_.records().at(key));
  if (auto written = folder.write(name, records::write_pack(pack)); !written) return written;
  state.version = folder.version(name);
  state.had_records = true;
  return {};
}

/// Storage that was emptied or damaged under this tab gets back the records that the tab holds.
void Store::queue_what_is_missing(std::size_t number, const records::Pack& pack) {
  std::set<Key> current;
  for (const Record& record : pack.records) {
    if (record == library_.records().at(record.key)) current.insert(record.key);
  }
  // No file is ever emptied by the game, so whatever did that may have taken the large layouts too.
  if (pack.records.empty() && packs_[number].had_records) layouts_added_since_loss_.emplace();
  for (const auto& [key, record] : library_.records()) {
    if (key.id % pack_count != number || current.contains(key)) continue;
    if (outbox_.try_emplace(key, library_.revision()).second) sync();
  }
}

void Store::finish(const Result<void>& outcome) {
  flushing_ = false;
  const std::string problem_before = problem();
  const bool saved_before = saved();

  if (outcome) {
    for (const auto& [key, revision] : in_flight_) {
      if (outbox_.at(key) == revision) outbox_.erase(key);
    }
  } else {
    for (PackState& pack : packs_) pack.version.reset();
  }
  in_flight_.clear();
  problem_ = outcome ? "" : outcome.error().message;
  failures_ = problem().empty() ? 0 : failures_ + 1;

  if (wanted_ || failures_ > 0) {
    constexpr double longest_wait_ms = 4000;
    timer_.start(wanted_ ? 0 : std::min(250.0 * failures_, longest_wait_ms), [this] { flush(); });
  }
  if (outcome && !std::exchange(was_read_, true)) tidy_up();
  const bool tell = !std::exchange(opened_, true) || news_;
  news_ = false;
  if (tell || problem() != problem_before || saved() != saved_before) host_.redraw();
  if (tell) changed_();
}

Id Store::unread_fingerprint() const {
  Id fingerprint = 0;
  for (const PackState& pack : packs_) fingerprint += records::content_id(pack.unread);
  return fingerprint;
}

int Store::damaged_records() const {
  return std::accumulate(packs_.begin(), packs_.end(), 0,
                         [](int sum, const PackState& pack) { return sum + pack.damaged; });
}

int Store::newer_records() const {
  return std::accumulate(packs_.begin(), packs_.end(), 0,
                         [](int sum, const PackState& pack) { return sum + pack.newer; });
}

}  // namespace uncover::app
