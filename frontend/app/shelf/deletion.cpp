#include "app/shelf/deletion.hpp"

namespace uncover::app {
namespace {

/// A board goes with its new name, and a game with the earlier versions that it replaced.
std::vector<records::Key> parts_of(const records::Library& library, records::Key key) {
  if (key.kind == Kind::board) return {key, {Kind::board_name, key.id}};
  std::vector<records::Key> parts{key};
  if (key.kind != Kind::game) return parts;
  for (const records::Record* record : library.all(Kind::game)) {
    const bool replaced = record->key != key && library.was_continued(record->key.id);
    if (replaced && library.latest_version(record->key.id) == library.game(key.id)) parts.push_back(record->key);
  }
  return parts;
}

/// Deleting a board or a game does not make its mines unknown: this record then says that they were seen.
std::optional<records::Key> mark_for(const records::Library& library, records::Key key) {
  const records::Board* board = key.kind == Kind::board ? library.board(key.id) : nullptr;
  const records::SavedGame* game = key.kind == Kind::game ? library.game(key.id) : nullptr;
  if (game == nullptr && (board == nullptr || !board->mines_shown)) return std::nullopt;
  return records::seen_key(game != nullptr ? game->layout : board->layout);
}

}  // namespace

Notice offer_to_bring_back(Services services, std::vector<records::Record> deleted, std::set<records::Key> new_marks) {
  const auto records = std::make_shared<const std::vector<records::Record>>(std::move(deleted));
  const auto bring_back = [services, records, new_marks = std::move(new_marks)] {
    for (const records::Record& record : *records) {
      services.store.put(record.key, record.payload);
      if (const auto mark = mark_for(services.library(), record.key); mark && new_marks.contains(*mark))
        services.store.remove(*mark);
    }
    services.store.tell_changed();
    services.notices.show({tr("Restored.")});
  };
  const auto let_go = [services, records] {
    for (const records::Record& record : *records) services.store.let_go(record);
  };
  return {.action_label = tr("Bring it back"), .action = bring_back, .lapsed = let_go};
}

void delete_with_undo(Services services, records::Key key, std::string report) {
  // An earlier offer lapses first, while this record still holds on to any large layout that they share.
  services.notices.dismiss();
  std::set<records::Key> new_marks;
  if (const auto mark = mark_for(services.library(), key); mark && services.library().find(*mark) == nullptr) {
    services.store.put(*mark, {});
    new_marks.insert(*mark);
  }
  std::vector<records::Record> deleted;
  for (const records::Key part : parts_of(services.library(), key)) {
    if (const records::Record* record = services.library().find(part)) deleted.push_back(*record);
    services.store.remove(part);
  }
  Notice notice = offer_to_bring_back(services, std::move(deleted), std::move(new_marks));
  notice.text = std::move(report);
  notice.action_label = tr("Undo");
  services.notices.show(std::move(notice));
}

}  // namespace uncover::app
