#include "app/shelf/backups.hpp"

#include "app/shelf/deletion.hpp"
#include "app/storage/restore.hpp"
#include "records/backup.hpp"

namespace uncover::app {
namespace {

std::string what_is_left_out(const Store& store, const BackupOutcome& outcome) {
  if (!store.was_read())
    return tr("The backup is saved, but storage could not be read, so it may hold only what you did on this visit.");
  const Damage damage = store.files().damage();
  const int left_out = outcome.unreadable + damage.damaged + damage.newer;
  if (left_out == 0) return {};
  return tr_n("The backup is saved, without at least {count} record that could not be read.",
              "The backup is saved, without at least {count} records that could not be read.", left_out);
}

std::string what_was_merged(const Restored& restored) {
  const auto unless_none = [](int count, const std::string& text) { return count > 0 ? text : std::string(); };
  const std::string counts = listed({
      unless_none(restored.boards, tr_n("{count} board", "{count} boards", restored.boards)),
      unless_none(restored.games, tr_n("{count} game", "{count} games", restored.games)),
      unless_none(restored.replays, tr_n("{count} replay", "{count} replays", restored.replays)),
      unless_none(restored.cards, tr_n("{count} card", "{count} cards", restored.cards)),
      unless_none(restored.tickets, tr_n("{count} ticket", "{count} tickets", restored.tickets)),
      unless_none(restored.settings, tr_n("{count} setting", "{count} settings", restored.settings)),
  });
  if (!counts.empty()) return tr("Backup merged. Added or updated: {counts}.", {{"counts", counts}});
  if (restored.changed) return tr("Backup merged. It adds no board, game, card or setting.");
  return restored.deleted_since.empty() ? tr("Everything in this backup is here already.")
                                        : tr("This backup holds nothing new.");
}

void report_restore(Services services, const Restored& restored) {
  const std::int64_t deleted = std::ssize(restored.deleted_by_backup);
  std::string report =
      sentences({what_was_merged(restored),
                 deleted == 0 ? ""
                              : tr_n("It records {count} item as deleted, now deleted here too.",
                                     "It records {count} items as deleted, now deleted here too.", deleted),
                 restored.deleted_since.empty() ? "" : tr("What you deleted since stays deleted.")});
  std::vector<Id> ids = restored.deleted_by_backup;
  ids.insert(ids.end(), restored.deleted_since.begin(), restored.deleted_since.end());
  if (ids.empty()) return services.notices.show({std::move(report)});
  offer_to_bring_back(services, std::move(ids), std::move(report), tr("Bring it back"));
}

}  // namespace

void save_backup(Services services, std::size_t bytes_a_file) {
  write_backup_files(services.store, bytes_a_file, [services](const BackupOutcome& outcome) {
    if (!outcome.saved) return services.notices.error(outcome.saved.error());
    const std::string parts = tr_n("This backup takes {count} file. Keep it.",
                                   "This backup takes {count} files. Keep them all.", outcome.files);
    const std::string warning = sentences({what_is_left_out(services.store, outcome), outcome.files > 1 ? parts : ""});
    warning.empty() ? services.notices.show({*outcome.saved}) : services.notices.error({warning});
  });
}

void restore_backup(Services services, ByteView bytes) {
  auto records = records::read_backup(bytes);
  if (!records) return services.notices.error({sentences({worded(records.error()), tr("Nothing was changed.")})});
  services.store.when_opened([services, backup = std::move(*records)]() mutable {
    const Restored restored = restore(services.store, std::move(backup));
    services.store.tell_changed();
    report_restore(services, restored);
  });
}

}  // namespace uncover::app
