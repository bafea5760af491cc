#include "app/storage/backups.hpp"

#include <fmt/format.h>

#include <set>

#include "app/boards/transfer.hpp"
#include "library/backup.hpp"
#include "library/calendar.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

using library::Record;

struct Gathering {
  std::set<Id> wanted;
  std::vector<Record> large_layouts;
  int unreadable = 0;
};

/// Reads the large layouts one after another, then writes the file.
void gather(Services services, const std::shared_ptr<Gathering>& gathering) {
  if (!gathering->wanted.empty()) {
    const Id id = gathering->wanted.extract(gathering->wanted.begin()).value();
    services.store.large_layouts().read(id, [=](Result<Bytes> bitmap) {
      if (bitmap) gathering->large_layouts.push_back({{Kind::large_layout, id}, 0, false, std::move(*bitmap)});
      gathering->unreadable += bitmap ? 0 : 1;
      gather(services, gathering);
    });
    return;
  }
  std::vector<const Record*> records;
  records.reserve(gathering->large_layouts.size() + services.library().records().size());
  for (const Record& record : gathering->large_layouts) records.push_back(&record);
  for (const auto& [key, record] : services.library().records()) records.push_back(&record);
  const std::string date = library::iso_time_text(services.host.now()).substr(0, 10);
  offer_file(services, fmt::format("uncover-{}.uncover", date), library::write_backup(records));

  const int left_out = gathering->unreadable + services.store.damaged_records() + services.store.newer_records();
  if (!services.store.was_read()) {
    services.notices.error(
        {"The backup is saved, but storage could not be read, so it holds only what you did on this visit."});
  } else if (left_out > 0) {
    services.notices.error(
        {fmt::format("The backup is saved, without {} that could not be read.", counted(left_out, "record"))});
  }
}

}  // namespace

void save_backup(Services services) {
  const auto gathering = std::make_shared<Gathering>();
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
  std::vector<Record> deleted_since;
  for (const Record& record : *records) {
    if (record.key.kind == Kind::large_layout) continue;
    if (services.store.merge(record)) {
      changed = true;
      taken[record.key.kind] += record.deleted ? 0 : 1;
    } else if (!record.deleted && library.find(record.key) == nullptr) {
      deleted_since.push_back(record);
    }
  }

  services.store.tell_changed();
  Notice notice{"Everything in this backup is here already."};
  if (changed) {
    notice.text = fmt::format("Backup merged: {} and {} added or updated, with its settings and cards.",
                              counted(taken[Kind::board], "board"), counted(taken[Kind::game], "game"));
  }
  if (!deleted_since.empty()) {
    if (!changed) notice.text = "This backup holds nothing new.";
    notice.text += " What you deleted since stays deleted.";
    notice.action_label = "Bring it back";
    notice.action = [services, deleted_since] {
      for (const Record& record : deleted_since) services.store.put(record.key, record.payload);
      services.store.tell_changed();
    };
    notice.lapsed = [services, deleted_since] {
      for (const Record& record : deleted_since) services.store.free_large_layout(library::large_layout_of(record));
    };
  }
  services.notices.show(std::move(notice));
}

}  // namespace uncover::app
