// Writes everything as a backup, changes that could not be stored included.
#pragma once

#include "app/storage/store.hpp"

namespace uncover::app {

/// A file is closed once it has this much. With its last record it is still well under what can be opened.
inline constexpr std::size_t backup_file_bytes = 200'000'000;

struct BackupOutcome {
  int files = 0;
  /// Large layouts and volumes' moves that were left out.
  int unreadable = 0;
  /// Of the last file: what `Host::save_file` said.
  Result<std::string> saved;
};

/// The files restore in any order.
void write_backup_files(Store& store, std::size_t bytes_a_file, std::function<void(const BackupOutcome&)> done);

}  // namespace uncover::app
