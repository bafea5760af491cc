#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

/// Offers everything as one file, changes that could not be stored included.
/// Large layouts past `bytes_a_file` go into further files, so that each stays small enough to be opened again.
void save_backup(Services services, std::size_t bytes_a_file = 200'000'000);
/// Merges a backup into the library. A bad one changes nothing.
void restore_backup(Services services, ByteView bytes);

}  // namespace uncover::app
