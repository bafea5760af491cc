#pragma once

#include "app/services.hpp"

namespace uncover::app {

/// Offers everything as one file, changes that could not be stored included.
void save_backup(Services services);
/// Merges a backup into the library. A bad one changes nothing.
void restore_backup(Services services, ByteView bytes);

}  // namespace uncover::app
