// Deleting a board, a game or a card, and bringing it back. records::bin_of lists what can be.
#pragma once

#include "app/storage/store.hpp"
#include "records/binned.hpp"

namespace uncover::app {

void move_to_bin(Store& store, records::Key key);
/// False if it is no longer in the bin.
bool bring_back(Store& store, Id id);
void delete_for_good(Store& store, Id id);

/// What the bin would hold of something that `library` has. `mark` names the record that says that its mines were
/// seen, if it needs one; it is for the caller to set `mark_stamp` if the deletion made that record.
records::BinnedData binned_form(const records::Library& library, records::Key key, std::int64_t now);

}  // namespace uncover::app
