#include "app/boards/shelf.hpp"

#include <fmt/format.h>

#include "library/validation.hpp"

namespace uncover::app {
namespace {

/// A board goes with its new name, and a game with the earlier versions that it replaced.
std::vector<library::Key> parts_of(const library::Library& library, library::Key key) {
  if (key.kind == Kind::board) return {key, {Kind::board_name, key.id}};
  std::vector<library::Key> parts{key};
  if (key.kind != Kind::game) return parts;
  for (const library::Record* record : library.all(Kind::game)) {
    const bool replaced = record->key != key && library.was_continued(record->key.id);
    if (replaced && library.latest_version(record->key.id) == library.game(key.id)) parts.push_back(record->key);
  }
  return parts;
}

/// Deleting a board or a game does not make its mines unknown.
void remember_if_seen(Services services, library::Key key) {
  const library::Board* board = services.library().board(key.id);
  const library::SavedGame* game = services.library().game(key.id);
  if (board != nullptr && board->mines_shown) services.store.put(library::seen_key(board->layout), {});
  if (game != nullptr) services.store.put(library::seen_key(game->layout), {});
}

}  // namespace

Id add_board(Services services, std::string name, std::string email, library::StoredLayout layout) {
  const Id id = services.store.new_id();
  const library::BoardData board{std::move(name), std::move(email), services.host.now(),
                                 services.store.keep(std::move(layout))};
  services.store.put({Kind::board, id}, library::encode(board));
  return id;
}

Id import_board(Services services, const std::string& name, library::StoredLayout layout) {
  layout = services.store.keep(std::move(layout));
  for (const auto& [id, board] : services.library().boards()) {
    if (board.name == name && board.layout == layout) return id;
  }
  return add_board(services, name, "", std::move(layout));
}

void mark_shown(Services services, Id board) { services.store.put({Kind::board_shown, board}, {}); }

Result<void> rename_board(Services services, Id board, std::string_view typed) {
  const auto name = library::check_name(typed);
  if (!name) return std::unexpected(name.error());
  services.store.put({Kind::board_name, board}, bytes_of(*name));
  return {};
}

void delete_with_undo(Services services, library::Key key, const std::string& what) {
  // An earlier offer lapses first, while this record still holds on to any large layout that they share.
  services.notices.dismiss();
  remember_if_seen(services, key);
  std::vector<library::Record> deleted;
  for (const library::Key part : parts_of(services.library(), key)) {
    if (const library::Record* record = services.library().find(part)) deleted.push_back(*record);
    services.store.remove(part);
  }
  const auto undo = [services, deleted] {
    for (const library::Record& record : deleted) services.store.put(record.key, record.payload);
    services.store.tell_changed();
    services.notices.show({"Restored."});
  };
  const Id large = deleted.empty() ? 0 : library::large_layout_of(deleted.front());
  services.notices.show(
      {.text = fmt::format("Deleted {}.", what), .action_label = "Undo", .action = undo, .lapsed = [services, large] {
         services.store.free_large_layout(large);
       }});
}

}  // namespace uncover::app
