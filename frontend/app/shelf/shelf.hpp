// Changes to the saved boards and games that more than one kind of visit makes.
#pragma once

#include "app/core/services.hpp"

namespace uncover::app {

/// `layout` holds its bitmap, whatever its size. Returns the new board's id.
Id add_board(Services services, std::string name, std::string email, records::StoredLayout layout);
/// Like add_board, but a board with the same name and mines is not added twice.
Id import_board(Services services, const std::string& name, records::StoredLayout layout);
/// Imports it, goes to its page, and says so, followed by `remark`.
void open_as_board(Services services, const std::string& name, records::StoredLayout layout,
                   std::string_view remark = {});
void mark_shown(Services services, Id board);
Result<void> rename_board(Services services, Id board, std::string_view typed);

/// Stores a new game that is `from` up to its first `events` events, and returns its id.
Id fork_game(Services services, const records::GameData& from, Id from_id, std::size_t events);
/// A new game of the same size, which needs no guess if that one was sure not to.
Route next_game_route(const records::GameData& after);

}  // namespace uncover::app
