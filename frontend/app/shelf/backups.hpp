#pragma once

#include "app/core/services.hpp"
#include "app/storage/backup_files.hpp"

namespace uncover::app {

/// Hands a backup to the player, and says what it lacks.
void save_backup(Services services, std::size_t bytes_a_file = backup_file_bytes);
/// Merges a backup into the library, and says what that changed. A bad one changes nothing.
void restore_backup(Services services, ByteView bytes);

}  // namespace uncover::app
