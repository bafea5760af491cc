#include "app/program/app.hpp"

#include "app/program/memory.hpp"
#include "app/program/visits.hpp"

namespace uncover::app {

App::App(Host& platform, std::string_view fragment)
    : host(platform),
      store(platform, [this] { library_changed(); }),
      router(platform, [this](const Route& destination) { set_off(destination); }),
      memory_(std::make_unique<Memory>()),
      importer_(services(), *memory_) {
  store.sync();
  router.address_changed(fragment);
  arrive();
}

App::~App() = default;

void App::set_off(const Route& destination) {
  // An offer, such as to undo, follows the player, except over a game's controls. Anything else was about the screen
  // that they are leaving.
  const std::optional<Notice>& notice = notices.current();
  if (notice && !notice->busy && (!notice->action || destination.shows_a_game())) notices.dismiss();
  // For a destination that a job or a timer asked for.
  arrival_.start(0, [this] { arrive(); });
}

void App::arrive() {
  while (router.destination()) {
    if (visit_) visit_->leave();
    router.arrive();
    open();
  }
  judge_.wake();
}

void App::open() {
  // First, so that two huge boards are never in memory at once. Until the next is open there is an empty one.
  visit_ = std::make_unique<Visit>(services());
  ++visits_;
  visit_ = language.is_settled() ? open_visit(services(), *memory_) : std::make_unique<WaitingVisit>(services());
  host.redraw();
}

void App::library_changed() {
  // A newcomer is noted at their first move, so these games are from before.
  if (store.was_read() && !settings.knows_player() && !library().games().empty()) settings.set(setting::began_new, 0);
  judge_.wake();
  if (store.can_play()) language.follow();
  if (is_waiting()) return stop_waiting();
  if (!router.destination()) visit_->library_changed();
}

bool App::is_waiting() const { return dynamic_cast<WaitingVisit*>(visit_.get()) != nullptr; }

/// No handler belongs to a visit that only waits, so it can be replaced at once.
void App::stop_waiting() {
  if (!router.destination() && is_waiting()) open();
}

void App::hidden() {
  arrive();
  visit_->hidden();
}

bool App::is_ready() const { return language.is_settled() && (store.opened() || (store.can_play() && !is_waiting())); }

bool App::prepare_to_close() {
  // Where saving fails, the next start may not be able to store the journal either.
  return store.keep_journal() && (store.saved() || store.problem().empty()) && !visit_->is_making_something();
}

void App::out_of_memory() {
  visit_.reset();
  router.redirect({Page::home});
  arrive();
  notices.error({tr("This device does not have enough memory for that. What was saved is safe; try a smaller board.")});
}

}  // namespace uncover::app
