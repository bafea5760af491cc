#include "app/shelf/shelf.hpp"

#include <algorithm>

#include "app/text/validation.hpp"

namespace uncover::app {

Id add_board(Services services, std::string name, std::string email, records::StoredLayout layout) {
  const Id id = services.store.new_id();
  const records::BoardData board{std::move(name), std::move(email), services.host.now(),
                                 services.store.keep(std::move(layout))};
  services.store.put({Kind::board, id}, records::encode(board));
  return id;
}

Id import_board(Services services, const std::string& name, records::StoredLayout layout) {
  layout = services.store.keep(std::move(layout));
  for (const auto& [id, board] : services.library().boards()) {
    if (board.name == name && board.layout == layout) return id;
  }
  return add_board(services, name, "", std::move(layout));
}

void open_as_board(Services services, const std::string& name, records::StoredLayout layout, std::string_view remark) {
  const Route page = Route::to(Page::board, import_board(services, name, std::move(layout)));
  // A link's page gives way to the board's own.
  services.router.route().page == Page::shared ? services.router.redirect(page) : services.router.go(page);
  // Whether it is saved is not known yet. Every page says so if it cannot be.
  services.notices.show({sentences({tr("Added to your boards."), remark})});
}

void mark_shown(Services services, Id board) { services.store.put({Kind::board_shown, board}, {}); }

Result<void> rename_board(Services services, Id board, std::string_view typed) {
  const auto name = check_name(typed);
  if (!name) return std::unexpected(name.error());
  services.store.put({Kind::board_name, board}, bytes_of(*name));
  return {};
}

Id fork_game(Services services, const records::GameData& from, Id from_id, std::size_t events) {
  const Size size = from.layout.spec.size;
  std::vector<Event> log = records::decode_log(from.log, size).value_or(std::vector<Event>{});
  log.resize(std::min(events, log.size()));
  log.push_back({Action::undo, {}, log.empty() ? 0 : log.back().time_ms});

  records::GameData fork = from;
  fork.layout = services.store.keep(from.layout);
  fork.log = records::encode_log(log, size);
  const auto clicks = std::ranges::count_if(log, [](const Event& event) { return is_move(event.action); });
  fork.summary = {.time_ms = log.back().time_ms, .clicks = static_cast<int>(clicks), .assisted = true};
  // A finished game stands. An unfinished one is replaced, or every undo would leave a game behind.
  const bool replaces = from.summary.status == Status::in_progress;
  fork.continues = replaces ? from_id : 0;
  fork.continues_at = replaces ? from.summary.clicks : 0;
  fork.updated = services.host.now();
  fork.given_up = false;
  if (!replaces || from_id == 0) fork.started = fork.updated;

  const Id id = services.store.new_id();
  services.store.put({Kind::game, id}, records::encode(fork));
  return id;
}

Route next_game_route(const records::GameData& after) {
  const bool no_guess = after.mode == records::Mode::no_guess || after.mode == records::Mode::daily;
  return Route::to_new_game(after.layout.spec).with(no_guess_parameter, no_guess ? "1" : "");
}

}  // namespace uncover::app
