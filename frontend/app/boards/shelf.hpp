// Changes to the saved boards.
#pragma once

#include <set>

#include "app/services.hpp"

namespace uncover::app {

/// `layout` holds its bitmap, whatever its size. Returns the new board's id.
Id add_board(Services services, std::string name, std::string email, records::StoredLayout layout);
/// Like add_board, but a board with the same name and mines is not added twice.
Id import_board(Services services, const std::string& name, records::StoredLayout layout);
void mark_shown(Services services, Id board);
Result<void> rename_board(Services services, Id board, std::string_view typed);
/// A notice, still without its text, whose action stores these records again. `new_marks` are the records of
/// known mines that came with their deletion, and so go with it.
Notice offer_to_bring_back(Services services, std::vector<records::Record> deleted, std::set<records::Key> new_marks);
/// Deletes a board, a game or a card, and offers to undo that.
void delete_with_undo(Services services, records::Key key, const std::string& what);

}  // namespace uncover::app
