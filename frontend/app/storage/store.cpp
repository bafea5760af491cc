#include "app/storage/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace uncover::app {

using library::Key;
using library::Record;

Store::Store(Host& host, std::function<void()> changed)
    : host_(host), changed_(std::move(changed)), large_layouts_(host, [this] { sync(); }), timer_(host) {}

Id Store::new_id() { return std::max<Id>(host_.entropy(), 1); }

/// Later than the record that it replaces, even if the clock was set back.
std::int64_t Store::next_stamp(Key key) const {
  const auto known = library_.records().find(key);
  const std::int64_t least = known == library_.records().end() ? 0 : known->second.stamp + 1;
  return std::min(std::max(host_.now(), least), library::latest_time);
}

void Store::put(Key key, ByteView payload) { merge({key, next_stamp(key), false, {payload.begin(), payload.end()}}); }

void Store::remove(Key key) {
  if (const Record* record = library_.find(key)) merge(library::deletion_of(*record, next_stamp(key)));
}

bool Store::merge(Record record) {
  const Key key = record.key;
  if (!library_.merge(std::move(record))) return false;
  outbox_[key] = library_.revision();
  sync();
  host_.redraw();
  return true;
}

library::StoredLayout Store::keep(library::StoredLayout layout) {
  if (layout.spec.size.cells() > library::most_inline_cells && layout.large_id == 0) {
    layout.large_id = library::content_id(layout.bitmap);
    large_layouts_.add(layout.large_id, std::exchange(layout.bitmap, {}));
  }
  return layout;
}

void Store::free_large_layout(Id large) {
  // A record that could not be read may use it.
  if (large == 0 || damaged_records() + newer_records() > 0 || library_.uses_large_layout(large)) return;
  large_layouts_.remove(large);
  sync();
}

void Store::tidy_up() {
  // Another tab may still be offering to undo a recent deletion.
  constexpr std::int64_t grace_ms = 7LL * 24 * 60 * 60 * 1000;
  std::vector<Record> old;
  for (const auto& [key, record] : library_.records()) {
    if (record.deleted && !record.payload.empty() && record.stamp < host_.now() - grace_ms) old.push_back(record);
  }
  for (const Record& record : old) {
    free_large_layout(library::large_layout_of(record));
    merge({record.key, record.stamp + 1, true});
  }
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
        large_layouts_.is_unsaved(library::large_layout_of(library_.records().at(key)))) {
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
  library::Pack pack = library::read_pack(*bytes);
  for (const Record& record : pack.records) news_ = library_.merge(record) || news_;
  state = {version, pack.damaged, pack.newer};
  if (keys.empty()) return {};

  std::erase_if(pack.records, [&](const Record& record) { return std::ranges::binary_search(keys, record.key); });
  for (const Key& key : keys) pack.records.push_back(library_.records().at(key));
  if (auto written = folder.write(name, library::write_pack(pack)); !written) return written;
  state.version = folder.version(name);
  return {};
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
    for (PackState& pack : packs_) pack.version = 0;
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

int Store::damaged_records() const {
  return std::accumulate(packs_.begin(), packs_.end(), 0,
                         [](int sum, const PackState& pack) { return sum + pack.damaged; });
}

int Store::newer_records() const {
  return std::accumulate(packs_.begin(), packs_.end(), 0,
                         [](int sum, const PackState& pack) { return sum + pack.newer; });
}

}  // namespace uncover::app
