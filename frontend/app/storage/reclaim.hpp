// When a large file may be removed. A mistake here cannot be undone, so any doubt keeps the file.
#pragma once

#include "app/storage/store.hpp"

namespace uncover::app {

/// Whether a record needs it, or one that was not read might.
bool may_be_needed(const Store& store, Id large);
/// Removes a large file of up to so many bytes, unless it may be needed.
void release(Store& store, Id large, std::size_t bytes = LargeLayouts::most_bytes);

/// For the start of a visit: ends the time of old things in the bin, and looks for files that nothing needs.
void reclaim(Store& store);

}  // namespace uncover::app
