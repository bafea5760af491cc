#pragma once

#include <set>

#include "app/core/services.hpp"

namespace uncover::app {

/// A notice, still without its text, whose action stores these records again. `new_marks` are the records of
/// known mines that came with their deletion, and so go with it.
Notice offer_to_bring_back(Services services, std::vector<records::Record> deleted, std::set<records::Key> new_marks);
/// Deletes a board, a game or a card, says `report`, and offers to undo that.
void delete_with_undo(Services services, records::Key key, std::string report);

}  // namespace uncover::app
