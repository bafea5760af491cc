#include "app/storage/backups.hpp"

#include <fmt/format.h>

#include <set>

#include "app/boards/shelf.hpp"
#include "library/backup.hpp"
#include "library/calendar.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

using library::Record;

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
    const Id large = library::large_layout_of(record);
    if (last ? !gathering.written.contains(large) : layouts.contains(large)) records.push_back(&record);
  }
  for (const auto& [id, record] : layouts) gathering.written.insert(id);
  gathering.large_bytes = 0;

  const std::string date = library::iso_time_text(services.host.now()).substr(0, 10);
  const std::string part = ++gathering.files > 1 || !last ? fmt::format("-part-{}", gathering.files) : "";
  gathering.outcome =
      services.host.save_file(fmt::format("uncover-{}{}.uncover", date, part), library::write_backup(records));
}

void report(Services services, const Gathering& gathering) {
  if (!gathering.outcome) return services.notices.error(gathering.outcome.error());

  const int left_out = gathering.unreadable + services.store.damaged_records() + services.store.newer_records();
  if (!services.store.was_read()) {
    services.notices.error(
        {"The backup is saved, but storage could not be read, so it holds only what you did on this visit."});
  } else if (left_out > 0) {
    services.notices.error(
        {fmt::format("The backup is saved, without {} that could not be read.", counted(left_out, "record"))});
  } else if (gathering.files > 1) {
    services.notices.error({fmt::format("This backup is too large for one file, so it is saved as {}. Keep them all.",
                                        counted(gathering.files, "file"))});
  } else {
    services.notices.show({*gathering.outcome});
  }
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

}  // namespace

void save_backup(Services services, std::size_t bytes_a_file) {
  const auto gathering = std::make_shared<Gathering>(bytes_a_file);
  for (const auto& [key, record] : services.library().records()) {
    if (!record.deleted) gathering->wanted.insert(library::large_layout_of(record));
  }
  gathering->wanted.erase(0);
  gather(services, gathering);
}

void restore_backup(Services services, ByteView bytes) {
  auto records = library::read_backup(bytes);
  if (!records) return services.notices.error({records.error().message + " Nothing was changed."});
  services.notices.dismiss();

  // Large layouts go first, so that the records that need them wait for them.
  for (Record& record : *records) {
    if (record.key.kind == Kind::large_layout)
      services.store.large_layouts().add(record.key.id, std::move(record.payload));
  }
  const library::Library& library = services.library();
  std::map<Kind, int> taken;
  bool changed = false;
  // What is deleted on one side and not on the other, as it was.
  std::vector<Record> deleted;
  int deleted_here_now = 0;
  for (const Record& record : *records) {
    if (record.key.kind == Kind::large_layout) continue;
    const Record* ours = library.find(record.key);
    const std::optional<Record> replaced = ours != nullptr && record.deleted ? std::optional(*ours) : std::nullopt;
    // Only an undo deletes one of these, and that is nothing to bring back.
    const bool is_mark = record.key.kind == Kind::layout_seen;
    if (services.store.merge(record)) {
      changed = true;
      taken[record.key.kind] += record.deleted ? 0 : 1;
      if (!replaced || is_mark) continue;
      deleted.push_back(*replaced);
      deleted_here_now += record.key.kind != Kind::board_name ? 1 : 0;
    } else if (!record.deleted && ours == nullptr && !is_mark) {
      deleted.push_back(record);
    }
  }

  services.store.tell_changed();
  const bool any_deleted = !deleted.empty();
  Notice notice = any_deleted ? offer_to_bring_back(services, std::move(deleted)) : Notice{};
  notice.text = any_deleted ? "This backup holds nothing new." : "Everything in this backup is here already.";
  if (changed) {
    notice.text = fmt::format("Backup merged: {} and {} added or updated, with its settings and cards.",
                              counted(taken[Kind::board], "board"), counted(taken[Kind::game], "game"));
  }
  if (deleted_here_now > 0) {
    notice.text += fmt::format(" It records {} as deleted, now deleted here too.", counted(deleted_here_now, "item"));
  } else if (any_deleted) {
    notice.text += " What you deleted since stays deleted.";
  }
  services.notices.show(std::move(notice));
}

}  // namespace uncover::app
