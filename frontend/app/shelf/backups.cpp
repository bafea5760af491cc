#include "app/shelf/backups.hpp"

#include <fmt/format.h>

#include <set>

#include "app/shelf/deletion.hpp"
#include "records/backup.hpp"
#include "records/calendar.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

using records::Record;

struct Gathering {
  std::size_t bytes_a_file = 0;
  std::set<Id> wanted;
  /// Those for the next file.
  std::map<Id, Record> large_layouts;
  std::size_t large_bytes = 0;
  /// Those that earlier files hold.
  std::set<Id> written;
  int files = 0;
  int unreadable = 0;
  /// Of the last file: where it went, or why it could not be saved.
  Result<std::string> outcome;
};

/// Each file restores by itself: it has its large layouts and the records that use them, and the last has the rest.
void write_file(Services services, Gathering& gathering) {
  const bool last = gathering.wanted.empty();
  const std::map<Id, Record> layouts = std::exchange(gathering.large_layouts, {});
  std::vector<const Record*> records;
  records.reserve(layouts.size() + services.library().records().size());
  for (const auto& [id, record] : layouts) records.push_back(&record);
  for (const auto& [key, record] : services.library().records()) {
    // A board's new name, and the word that its mines were shown, go where the board does.
    const records::Board* board =
        key.kind == Kind::board_name || key.kind == Kind::board_shown ? services.library().board(key.id) : nullptr;
    const Id large = board != nullptr ? board->layout.large_id : records::large_layout_of(record);
    if (last ? !gathering.written.contains(large) : layouts.contains(large)) records.push_back(&record);
  }
  for (const auto& [id, record] : layouts) gathering.written.insert(id);
  gathering.large_bytes = 0;

  const std::string date = records::iso_time_text(services.host.now()).substr(0, 10);
  const std::string part = ++gathering.files > 1 || !last ? fmt::format("-part-{}", gathering.files) : "";
  gathering.outcome =
      services.host.save_file(fmt::format("uncover-{}{}.uncover", date, part), records::write_backup(records));
}

void report(Services services, const Gathering& gathering) {
  if (!gathering.outcome) return services.notices.error(gathering.outcome.error());

  const int left_out = gathering.unreadable + services.store.damaged_records() + services.store.newer_records();
  std::string warning;
  if (!services.store.was_read()) {
    warning = "The backup is saved, but storage could not be read, so it holds only what you did on this visit. ";
  } else if (left_out > 0) {
    warning = fmt::format("The backup is saved, without {} that could not be read. ", counted(left_out, "record"));
  }
  if (gathering.files > 1)
    warning += fmt::format("This backup takes {}. Keep them all.", counted(gathering.files, "file"));
  warning.empty() ? services.notices.show({*gathering.outcome}) : services.notices.error({std::string(trim(warning))});
}

/// Reads the large layouts one after another, and writes a file whenever there are enough for one.
void gather(Services services, const std::shared_ptr<Gathering>& gathering) {
  const bool all_read = gathering->wanted.empty();
  if (all_read || gathering->large_bytes >= gathering->bytes_a_file) write_file(services, *gathering);
  if (all_read || !gathering->outcome) return report(services, *gathering);

  const Id id = gathering->wanted.extract(gathering->wanted.begin()).value();
  services.store.large_layouts().read(id, [=](const Result<SharedBytes>& bitmap) {
    if (bitmap) {
      gathering->large_layouts[id] = {{Kind::large_layout, id}, 0, false, **bitmap};
      gathering->large_bytes += (*bitmap)->size();
    }
    gathering->unreadable += bitmap ? 0 : 1;
    gather(services, gathering);
  });
}

struct Merged {
  bool changed = false;
  int boards = 0;
  int games = 0;
  /// What is deleted on one side and not on the other, as it was.
  std::vector<Record> deleted;
  int deleted_by_backup = 0;
  bool any_deleted_since = false;
  std::set<records::Key> new_marks;
};

void merge(Store& store, const Record& theirs, Merged& merged) {
  const Record* found = store.library().find(theirs.key);
  const bool had_it = found != nullptr;
  Record ours = had_it && theirs.deleted ? *found : Record{};
  const bool taken = store.merge(theirs);
  merged.changed = merged.changed || taken;
  if (taken && !theirs.deleted && theirs.key.kind == Kind::board) ++merged.boards;
  if (taken && !theirs.deleted && theirs.key.kind == Kind::game) ++merged.games;
  if (theirs.key.kind == Kind::layout_seen) {
    if (taken && !had_it) merged.new_marks.insert(theirs.key);
  } else if (taken && theirs.deleted && had_it) {
    merged.deleted.push_back(std::move(ours));
    merged.deleted_by_backup += theirs.key.kind != Kind::board_name ? 1 : 0;
  } else if (!taken && !theirs.deleted && !had_it) {
    merged.deleted.push_back(theirs);
    merged.any_deleted_since = true;
  }
}

std::string describe(const Merged& merged) {
  std::string text =
      merged.deleted.empty() ? "Everything in this backup is here already." : "This backup holds nothing new.";
  if (merged.changed) {
    text = fmt::format("Backup merged: {} and {} added or updated, with its settings and cards.",
                       counted(merged.boards, "board"), counted(merged.games, "game"));
  }
  if (merged.deleted_by_backup > 0) {
    text += fmt::format(" It records {} as deleted, now deleted here too.", counted(merged.deleted_by_backup, "item"));
  }
  return merged.any_deleted_since ? text + " What you deleted since stays deleted." : text;
}

}  // namespace

void save_backup(Services services, std::size_t bytes_a_file) {
  const auto gathering = std::make_shared<Gathering>(bytes_a_file);
  for (const auto& [key, record] : services.library().records()) {
    if (!record.deleted) gathering->wanted.insert(records::large_layout_of(record));
  }
  gathering->wanted.erase(0);
  gather(services, gathering);
}

void restore_backup(Services services, ByteView bytes) {
  auto records = records::read_backup(bytes);
  if (!records) return services.notices.error({records.error().message + " Nothing was changed."});
  services.notices.dismiss();

  // Large layouts go first, so that the records that need them wait for them.
  for (Record& record : *records) {
    if (record.key.kind == Kind::large_layout)
      services.store.add_large_layout(record.key.id, std::move(record.payload));
  }
  Merged merged;
  for (const Record& record : *records) {
    if (record.key.kind != Kind::large_layout) merge(services.store, record, merged);
  }
  services.store.tell_changed();
  Notice notice = merged.deleted.empty() ? Notice{} : offer_to_bring_back(services, merged.deleted, merged.new_marks);
  notice.text = describe(merged);
  services.notices.show(std::move(notice));
}

}  // namespace uncover::app
