#include "app/storage/record_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace uncover::app {
namespace {

using records::Key;
using records::Kind;
using records::Record;

constexpr std::size_t pack_count = 32;
constexpr std::size_t history_count = 16;
// Places among the files.
constexpr std::size_t recent = 0;
constexpr std::size_t settled = 1;
constexpr std::size_t first_pack = 2;
constexpr std::size_t first_history = first_pack + pack_count;

/// What a move may have to write besides its own game.
constexpr std::size_t most_backlog = 8000;
constexpr int most_cuts = 1'000'000;

bool every(const Record& /*record*/) { return true; }

}  // namespace

RecordFiles::RecordFiles(records::Library& library) : library_(library), files_{{"recent"}, {"library"}} {
  for (std::size_t number = 0; number < pack_count; ++number) files_.push_back({fmt::format("pack-{:02}", number)});
  for (std::size_t number = 0; number < history_count; ++number)
    files_.push_back({fmt::format("history-{:02}", number)});
}

bool RecordFiles::File::holds(Key key, std::int64_t stamp) const {
  const auto versions = std::ranges::equal_range(held, key, {}, &Held::key);
  return std::ranges::any_of(versions, [&](const Held& one) { return one.stamp >= stamp; });
}

std::span<RecordFiles::File> RecordFiles::packs() { return std::span(files_).subspan(first_pack, pack_count); }

const RecordFiles::File& RecordFiles::home_of(Key key) const {
  return files_[is_history(key.kind) ? first_history + key.id % history_count : settled];
}

bool RecordFiles::is_copied(Key key, std::int64_t stamp) const {
  return home_of(key).holds(key, stamp) || library_.in_history(key, stamp);
}

RecordFiles::Reading RecordFiles::read(Folder& folder, Reach reach, const std::function<bool()>& out_of_time) {
  Reading reading;
  for (File& file : std::span(files_).first(first_history)) read_file(folder, file, reading);
  if (reach == Reach::without_history) return reading;
  for (bool any_read = false; File& file : std::span(files_).subspan(first_history)) {
    if (file.version == folder.version(file.name)) continue;
    reading.complete = !std::exchange(any_read, true) || !out_of_time();
    if (!reading.complete) break;
    read_file(folder, file, reading);
  }
  return reading;
}

void RecordFiles::read_file(Folder& folder, File& file, Reading& reading) {
  const std::uint64_t version = folder.version(file.name);
  if (version == file.version) return;
  const Result<Bytes> bytes = version == 0 ? Bytes{} : folder.read(file.name);
  if (!bytes) {
    // Carrying on lets a folder with one bad file show all that it can.
    reading.outcome = std::unexpected(bytes.error());
    file.version.reset();
    return;
  }
  records::Pack pack = records::read_pack(*bytes);
  File found{file.name, version, {}, std::move(pack.unread), {pack.damaged, pack.newer}};
  for (Record& record : pack.records) {
    if (record.key.kind == Kind::file_end) {
      found.has_end = true;
      found.damage.cuts = ByteReader(record.payload).at_most(most_cuts);
    } else {
      found.held.push_back({record.key, record.stamp, records::stored_size(record)});
      reading.news = library_.merge(std::move(record)) || reading.news;
    }
  }
  std::ranges::sort(found.held, {}, &Held::key);

  // Version 1 marked no file's end, but it never wrote an empty one.
  const bool is_pack = file.name.starts_with("pack");
  if (version != 0 && !found.has_end && (!is_pack || bytes->empty() || pack.cut_short)) ++found.damage.cuts;
  if (is_pack && file.version && found.held.size() > file.held.size()) version_1_is_open_ = true;
  reading.may_have_lost = reading.may_have_lost || !file.held.empty();
  reading.wiped = reading.wiped || (file.has_end && bytes->empty());
  file = std::move(found);
}

std::vector<Key> RecordFiles::missing() const {
  std::vector<Key> keys;
  for (const auto& [key, record] : library_.records()) {
    const bool held = is_copied(key, record.stamp) || files_[recent].holds(key, record.stamp) ||
                      files_[first_pack + key.id % pack_count].holds(key, record.stamp);
    if (!held) keys.push_back(key);
  }
  return keys;
}

Result<void> RecordFiles::write(Folder& folder, const std::vector<Key>& keys) {
  if (keys.empty()) return {};
  if (auto warned = warn_version_1(folder); !warned) return warned;
  std::map<std::size_t, std::vector<Key>> by_file;
  for (const Key key : keys)
    by_file[is_history(key.kind) ? first_history + key.id % history_count : recent].push_back(key);
  const auto stays = [&](const Record& record) { return !std::ranges::binary_search(keys, record.key); };
  for (const auto& [place, added] : by_file) {
    if (auto written = rewrite(folder, files_[place], stays, added); !written) return written;
  }
  return {};
}

/// A file's end is a record that version 1 does not know. Finding one, it says that storage holds something newer, and
/// removes no large layout, which it would otherwise do once none of the records that it sees needs one.
Result<void> RecordFiles::warn_version_1(Folder& folder) {
  return files_[first_pack].has_end ? Result<void>() : rewrite(folder, files_[first_pack], every);
}

/// Keeps the file's records that pass `stays`, if that is not empty, and adds the library's with these keys.
Result<void> RecordFiles::rewrite(Folder& folder, File& file, const Filter& stays, const std::vector<Key>& added) {
  if (!file.version) return fail(tr("The file {name} cannot be read.", {{"name", file.name}}));
  const Result<Bytes> old = stays && !file.held.empty() ? folder.read(file.name) : Bytes{};
  if (!old) return std::unexpected(old.error());

  ByteWriter out;
  std::vector<Held> held;
  const auto add = [&](const Record& record) {
    records::write_record(record, out);
    held.push_back({record.key, record.stamp, records::stored_size(record)});
  };
  for (const Record& record : records::read_pack(*old).records) {
    if (record.key.kind != Kind::file_end && stays(record)) add(record);
  }
  for (const Key key : added) add(library_.records().at(key));
  out.raw(file.unread);
  ByteWriter cuts;
  cuts.number(static_cast<std::uint64_t>(file.damage.cuts));
  records::write_record({{Kind::file_end}, 0, false, cuts.take()}, out);

  const bool spent = held.empty() && file.unread.empty() && file.damage.cuts == 0 && file.name.starts_with("pack") &&
                     &file != &files_[first_pack];
  file.just_written = true;
  if (auto written = spent ? folder.remove(file.name) : folder.write(file.name, out.view()); !written) return written;
  std::ranges::sort(held, {}, &Held::key);
  file.held = std::move(held);
  file.has_end = !spent;
  file.version = folder.version(file.name);
  return {};
}

/// The largest record does not count: it may be a long game that is written at every move anyway.
std::size_t RecordFiles::backlog(bool uncopied_only) const {
  std::size_t bytes = 0;
  std::size_t largest = 0;
  for (const Held& held : files_[recent].held) {
    if (uncopied_only && is_copied(held.key, held.stamp)) continue;
    bytes += held.bytes;
    largest = std::max(largest, held.bytes);
  }
  return bytes - largest;
}

bool RecordFiles::crowded() const { return backlog(/*uncopied_only=*/false) > most_backlog; }

Result<bool> RecordFiles::copy_to_library(Folder& folder) {
  const auto uncopied = [&](const Held& held) { return !is_copied(held.key, held.stamp); };
  const auto has_uncopied = [&](const File& pack) { return std::ranges::any_of(pack.held, uncopied); };
  const auto moved_on = [&](const Held& held) { return library_.in_history(held.key, held.stamp); };
  if (backlog(/*uncopied_only=*/true) <= most_backlog && std::ranges::none_of(packs(), has_uncopied) &&
      std::ranges::none_of(files_[settled].held, moved_on)) {
    return false;
  }
  std::vector<Key> keys;
  for (const auto& [key, record] : library_.records()) {
    if (!is_history(key.kind) && !library_.in_history(key, record.stamp)) keys.push_back(key);
  }
  if (auto warned = warn_version_1(folder); !warned) return std::unexpected(warned.error());
  if (auto written = rewrite(folder, files_[settled], {}, keys); !written) return std::unexpected(written.error());
  return true;
}

Result<void> RecordFiles::drop_copied(Folder& folder) {
  const Filter uncopied = [&](const Record& record) { return !is_copied(record.key, record.stamp); };
  const auto drop_from = [&](File& file) -> Result<void> {
    const auto copied =
        std::ranges::count_if(file.held, [&](const Held& one) { return is_copied(one.key, one.stamp); });
    if (copied == 0) return {};
    return rewrite(folder, file, copied < std::ssize(file.held) ? uncopied : Filter());
  };
  for (File& pack : version_1_is_open_ ? std::span<File>() : packs()) {
    if (auto dropped = drop_from(pack); !dropped) return dropped;
  }
  return drop_from(files_[recent]);
}

void RecordFiles::settle(bool durable) {
  for (File& file : files_) {
    if (std::exchange(file.just_written, false) && !durable) file.version.reset();
  }
}

Damage RecordFiles::damage() const {
  Damage total;
  for (const File& file : files_) {
    total.damaged += file.damage.damaged;
    total.newer += file.damage.newer;
    total.cuts += file.damage.cuts;
    total.fingerprint += records::content_id(file.unread) + static_cast<Id>(file.damage.cuts);
  }
  return total;
}

bool RecordFiles::may_need(Id large) const {
  ByteWriter id;
  id.fixed(large, sizeof large);
  return std::ranges::any_of(files_, [&](const File& file) {
    return file.damage.newer > 0 || text_of(file.unread).contains(text_of(id.view()));
  });
}

}  // namespace uncover::app
