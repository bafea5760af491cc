#include "app/storage/store.hpp"

#include <algorithm>

#include "app/storage/reclaim.hpp"

namespace uncover::app {

using records::Key;
using records::Record;

Store::Store(Host& host, std::function<void()> changed)
    : host_(host),
      changed_(std::move(changed)),
      large_layouts_(host, [this] { flush_soon(); }),
      archive_(*this, library_, [this] { flush_soon(); }),
      timer_(host) {}

Id Store::new_id() { return std::max<Id>(host_.entropy(), 1); }

/// Later than the record that it replaces, even if the clock was set back.
std::int64_t Store::next_stamp(Key key, std::int64_t after) const {
  after = std::max(after, library_.stamp_of(key));
  if (key.kind == Kind::game) after = std::max(after, library_.latest_game_stamp());
  return std::min(std::max(host_.now(), after + 1), records::latest_time);
}

void Store::put(Key key, ByteView payload, std::int64_t after) {
  merge({key, next_stamp(key, after), false, {payload.begin(), payload.end()}});
}

void Store::remove(Key key, Id large) {
  ByteWriter named;
  if (large != 0) named.fixed(large, sizeof large);
  if (library_.has(key)) merge({key, next_stamp(key), true, named.take()});
}

bool Store::merge(Record record) {
  const Key key = record.key;
  if (!library_.merge(std::move(record))) return false;
  outbox_[key] = library_.revision();
  flush_soon();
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
  large_layouts_.add(large, std::move(bitmap), /*is_new=*/!may_be_needed(*this, large));
  if (layouts_added_since_loss_) layouts_added_since_loss_->insert(large);
}

bool Store::may_lack_large_layout(Id large) const {
  if (large_layouts_.is_unsaved(large)) return false;
  if (layouts_added_since_loss_ && !layouts_added_since_loss_->contains(large)) return true;
  // Another tab may have deleted all that used it, and the layout too.
  return !library_.large_files().contains(large);
}

bool Store::keep_journal() {
  if (saved()) return true;
  // Half of the room that browsers give, as the page stores it as text.
  constexpr std::size_t most_bytes = 1'800'000;
  ByteWriter journal;
  const auto add = [&](Key key, std::int64_t stamp, bool deleted, const Bytes& payload) {
    if (journal.view().size() + payload.size() > most_bytes) return false;
    records::write_record({key, stamp, deleted, payload}, journal);
    return true;
  };
  bool whole = true;
  std::set<Id> left_out;
  for (const auto& [id, bitmap] : large_layouts_.unsaved()) {
    if (!add({Kind::large_layout, id}, 0, false, *bitmap)) left_out.insert(id);
  }
  for (const auto& [key, revision] : outbox_) {
    const auto found = library_.records().find(key);
    if (found == library_.records().end()) continue;
    const Record& record = found->second;
    const bool lacks_layout = !left_out.empty() && left_out.contains(records::large_layout_of(record));
    whole = !lacks_layout && add(key, record.stamp, record.deleted, record.payload) && whole;
  }
  has_journal_ = true;
  return host_.storage().write_journal(journal.view()) && whole && left_out.empty();
}

void Store::replay_journals() {
  const Bytes journals = host_.storage().read_journals();
  has_journal_ = has_journal_ || !journals.empty();
  for (Record& record : records::read_pack(journals).records) {
    if (record.key.kind == Kind::large_layout && !record.deleted) {
      add_large_layout(record.key.id, std::move(record.payload));
    } else {
      merge(std::move(record));
    }
  }
}

void Store::when_opened(std::function<void()> call) {
  opened_ ? call() : waiting_for_opening_.push_back(std::move(call));
}

void Store::sync() {
  history_wanted_ = true;
  flush_soon();
}

void Store::flush_soon() {
  // Waiting for the timer lets the changes of one event share a flush.
  if (!std::exchange(wanted_, true) && !flushing_) timer_.start(0, [this] { flush(); });
}

bool Store::can_tidy() const { return tidying_ != Tidying::nothing && was_read_ && saved() && !archive_.sealing(); }

void Store::flush() {
  flushing_ = true;
  if (!can_play_) replay_journals();
  // So many changes are a restore, whose old games can go straight into volumes.
  constexpr std::size_t many = 500;
  if (was_read_ && outbox_.size() > many) archive_.plan();
  wanted_ = false;
  large_layouts_.flush();
  const auto has_any = [this](Kind kind) { return outbox_.lower_bound({kind}) != outbox_.upper_bound({kind, ~Id{}}); };
  const bool has_history = has_any(Kind::volume) || has_any(Kind::bundle);
  const Reach reach =
      can_play_ && (history_wanted_ || has_history || can_tidy()) ? Reach::everything : Reach::without_history;
  host_.storage().transact(
      reach, [this, reach](Folder& folder) { return apply(folder, reach); },
      [this](const Result<void>& outcome) { finish(outcome); });
}

Result<void> Store::apply(Folder& folder, Reach reach) {
  // A long history is read over several transactions, so that it stalls nothing.
  constexpr double slice_ms = 8;
  const double deadline = host_.uptime() + slice_ms;
  const RecordFiles::Reading reading = files_.read(folder, reach, [&] { return host_.uptime() > deadline; });
  const bool read_all = reach == Reach::everything && reading.complete && reading.outcome;
  if (reach == Reach::everything) history_wanted_ = !read_all;
  news_ = news_ || reading.news;
  if (reading.wiped) layouts_added_since_loss_.emplace();

  const std::vector<Key> keys = take_from_outbox(/*with_history=*/read_all);
  // Storage that was emptied or damaged under this tab gets back the records that the tab holds. They may only have
  // gone into a volume, so the history is read first.
  for (const Key key : reading.may_have_lost ? files_.missing() : std::vector<Key>()) {
    if (outbox_.try_emplace(key, library_.revision()).second) history_wanted_ = true;
  }
  if (read_all && can_tidy()) return tidy(folder);
  const Result<void> written = files_.write(folder, keys);
  return reading.outcome ? written : reading.outcome;
}

std::vector<Key> Store::take_from_outbox(bool with_history) {
  // A volume that took a game is in the outbox itself, or stored.
  std::erase_if(outbox_, [&](const auto& entry) { return !library_.records().contains(entry.first); });
  std::vector<Key> keys;
  for (const auto& [key, revision] : outbox_) {
    if ((is_history(key.kind) && !with_history) || archive_.will_take(key)) continue;
    // A record never reaches storage before the large file that it needs.
    if (large_layouts_.any_unsaved() &&
        large_layouts_.is_unsaved(records::large_layout_of(library_.records().at(key)))) {
      continue;
    }
    keys.push_back(key);
    in_flight_[key] = revision;
  }
  return keys;
}

Result<void> Store::tidy(Folder& folder) {
  only_tidying_ = true;
  // While the archive rests there is no room for a copy, but there may be something to drop.
  if (std::exchange(tidying_, Tidying::nothing) == Tidying::copy && !archive_.resting()) {
    const Result<bool> copied = files_.copy_to_library(folder);
    if (!copied) return std::unexpected(copied.error());
    if (*copied) {
      tidying_ = Tidying::drop;
      return {};
    }
  }
  return files_.drop_copied(folder);
}

void Store::finish(const Result<void>& outcome) {
  const std::string problem_before = problem();
  const bool saved_before = saved();
  files_.settle(outcome.has_value());
  for (const auto& [key, revision] : std::exchange(in_flight_, {})) {
    if (outcome && outbox_.at(key) == revision) outbox_.erase(key);
  }
  // Tidying that fails has lost nothing, so the player is not told.
  const bool failed = !std::exchange(only_tidying_, false) && !outcome;
  if (!outcome && !failed) archive_.rest();
  problem_ = failed ? outcome.error().message : "";
  failures_ = problem().empty() ? 0 : failures_ + 1;
  history_wanted_ = history_wanted_ || failed;
  if (saved() && std::exchange(has_journal_, false)) host_.storage().write_journal({});

  if (outcome && !history_wanted_ && !std::exchange(was_read_, true)) {
    reclaim(*this);
    archive_.open();
  }
  if (outcome && was_read_) {
    if (tidying_ == Tidying::nothing && files_.crowded() && !archive_.resting()) {
      tidying_ = Tidying::copy;
      archive_.plan();
    }
    if (archive_.work() && tidying_ == Tidying::nothing) tidying_ = Tidying::copy;
    reels_.work();
  }

  flushing_ = false;
  wanted_ = wanted_ || (outcome && (history_wanted_ || can_tidy()));
  if (wanted_ || failures_ > 0) {
    constexpr double longest_wait_ms = 4000;
    timer_.start(wanted_ ? 0 : std::min(250.0 * failures_, longest_wait_ms), [this] { flush(); });
  }
  if (problem() != problem_before || saved() != saved_before) host_.redraw();
  tell(failed);
}

void Store::tell(bool failed) {
  const bool first = !std::exchange(can_play_, true);
  const bool opens = (was_read_ || failed) && !std::exchange(opened_, true);
  if (!first && !opens && !(opened_ && news_)) return;
  news_ = false;
  host_.redraw();
  changed_();
  if (!opens) return;
  for (const auto& call : std::exchange(waiting_for_opening_, {})) call();
}

}  // namespace uncover::app
