#include "app/game/recorder.hpp"

#include <algorithm>

#include "app/shelf/shelf.hpp"

namespace uncover::app {

void Recorder::log_once(Action action) {
  const std::span<const Event> log = runner_.game()->log();
  if (std::ranges::find(log, action, &Event::action) == log.end())
    runner_.note(action, log.empty() ? 0 : log.back().time_ms);
}

bool Recorder::is_outdated() const {
  const records::SavedGame* latest = services_.library().latest_version(id);
  if (latest == nullptr) return services_.library().was_continued(id);
  return latest->summary.clicks != record.summary.clicks || latest->summary.assisted != record.summary.assisted;
}

void Recorder::take_over() {
  const records::Library& library = services_.library();
  // A tab that only looked at the game has added nothing but time, and its version is the one to carry on.
  if (library.was_continued(id) && !is_outdated()) id = library.latest_version(id)->id;
  // A game may have been given up for another on the same mines.
  const bool may_be_known = !dealt_here() || record.given_up;
  const bool seen_ahead =
      is_outdated() || library.was_continued(id) || (may_be_known && library.knows(record.layout, record.started));
  if (seen_ahead && !record.summary.assisted) log_once(Action::known_layout);
  if (id == 0 || id == own_game_) return;
  log_once(Action::pause);
  record.continues = id;
  record.continues_at = record.summary.clicks;
  own_game_ = id = services_.store.new_id();
}

void Recorder::save(bool given_up) {
  const Game& game = *runner_.game();
  Store& store = services_.store;
  if (id == 0) {
    if (!game.started()) return;
    own_game_ = id = store.new_id();
    record.started = services_.host.now();
    record.layout = store.keep(std::move(record.layout));
  }
  if (const Id large = record.layout.large_id; large != 0 && store.may_lack_large_layout(large))
    store.add_large_layout(large, game.layout()->bitmap());
  record.updated = services_.host.now();
  record.given_up = given_up;
  record.summary = records::summarise(game);
  record.log = records::encode_log(game.log(), game.spec().size);
  store.put({Kind::game, id}, records::encode(record));
  services_.router.rename(Route::to(Page::game, id));
}

void Recorder::note(Action action) {
  take_over();
  runner_.note(action, runner_.time_ms());
  save();
}

void Recorder::note_pause() {
  // Looking at a game that has moved on elsewhere leaves no version of its own.
  if (id == own_game_ || !is_outdated()) note(Action::pause);
}

void Recorder::give_up() {
  runner_.pause();
  take_over();
  save(/*given_up=*/true);
}

Id Recorder::fork() { return own_game_ = fork_game(services_, record, id, runner_.last_change()); }

}  // namespace uncover::app
