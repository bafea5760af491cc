#include "app/app.hpp"

#include <fmt/format.h>

#include "app/storage/backups.hpp"
#include "records/backup.hpp"
#include "records/calendar.hpp"
#include "records/statistics.hpp"
#include "support/text.hpp"

namespace uncover::app {

App::App(Host& platform, std::string_view fragment)
    : host(platform), store(platform, [this] { library_changed(); }), router(platform, [this] { enter_route(); }) {
  store.sync();
  router.arrive(Route::parse(fragment));
}

void App::library_changed() {
  board_form.recall();
  if (waiting_for_library_) return enter_route();
  if (router.route().page == Page::scratch) scratch.library_changed();
}

std::string App::missing(std::string_view what) {
  waiting_for_library_ = true;
  if (!store.problem().empty()) return fmt::format("This {} cannot be opened while storage cannot be read.", what);
  return fmt::format("There is no such {} on this device. It may have been deleted.", what);
}

void App::enter_route() {
  // An offer, such as to undo, follows the player, except over a game's controls. Anything else was about the screen
  // that they left.
  if (notices.current() && (!notices.current()->action || router.route().shows_a_game())) notices.dismiss();
  play.close();
  review.close();
  study.close();
  scratch.leave();
  card_editor.leave();
  details.close();
  // Jobs take turns, and its Cancel button is on the screen that was left.
  board_form.cancel();
  transfer.stop_reading_link();
  // Settings decide what a new game is, so every route waits for them.
  waiting_for_library_ = !store.opened();
  if (waiting_for_library_) return;

  const Route route = router.route();
  const records::Board* board = library().board(route.id());
  switch (route.page) {
    case Page::new_game:
      return play.deal(route.spec(), settings.on(setting::no_guess) || route.parameter(no_guess_parameter) == "1");
    case Page::daily: return enter_daily();
    case Page::board: return board != nullptr ? details.open(*board) : details.refuse(missing("board"));
    case Page::play_board:
      return board != nullptr ? play.play_layout(board->layout, board->id) : play.refuse(missing("board"));
    case Page::game: {
      const records::SavedGame* game = library().latest_version(route.id());
      return game != nullptr ? play.resume(*game) : play.refuse(missing("game"));
    }
    case Page::scratch: return scratch.enter(route.argument);
    case Page::card_editor: return card_editor.enter(route.argument);
    case Page::shared: return enter_shared();
    case Page::review: return enter_review();
    case Page::position:
      if (transfer.opened().position) study.open(*transfer.opened().position);
      return;
    default: return;
  }
}

void App::enter_daily() {
  // A second game on the same mines would spoil the attempt that counts.
  const records::SavedGame* attempt = records::first_daily_attempt(library(), records::day_of(host.now()));
  if (attempt == nullptr || attempt->summary.status != Status::in_progress) return play.deal_daily();
  router.redirect(Route::to(Page::game, attempt->id));
}

void App::enter_shared() {
  transfer.read_link(router.route().argument, [this](const Result<records::Board>& board) {
    if (router.route().query.contains("play"))
      return board ? play.play_layout(board->layout, 0) : play.refuse(board.error().message);
    board ? details.open_shared(*board) : details.refuse(board.error().message);
  });
}

void App::enter_review() {
  if (router.route().argument.empty()) {
    const BoardFile& file = transfer.opened();
    if (!file.replay) return review.refuse("A replay is not kept. Open its file again.");
    const Bytes log = records::encode_log(*file.replay, file.layout->spec.size);
    return review.open({.mode = records::Mode::saved_board, .layout = *file.layout, .log = log}, 0);
  }
  const records::SavedGame* game = library().latest_version(router.route().id());
  if (game == nullptr) return review.refuse(missing("game"));
  // A review would give away what is safe.
  if (game->summary.status == Status::in_progress) return router.redirect(Route::to(Page::game, game->id));
  review.open(*game, game->id);
}

bool App::accepts_file(const std::string& name, std::uint64_t size) {
  if (size <= most_file_bytes) return true;
  notices.error({fmt::format("{} has {} bytes; the limit is {}.", in_quotes(name),
                             with_commas(static_cast<std::int64_t>(size)), with_commas(most_file_bytes))});
  return false;
}

void App::open_file(const std::string& name, std::string bytes) {
  if (records::looks_like_backup(bytes_of(bytes))) return restore_backup(services(), bytes_of(bytes));
  if (card_editor.wants(bytes)) return card_editor.open_file(name, bytes);
  transfer.open(name, std::move(bytes));
}

void App::out_of_memory() {
  play.abandon();
  router.redirect({Page::home});
  notices.error({"This device does not have enough memory for that. What was saved is safe; try a smaller board."});
}

}  // namespace uncover::app
