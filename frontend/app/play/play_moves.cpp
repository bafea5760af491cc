// From a move to the stored game.
#include <fmt/format.h>

#include <algorithm>

#include "app/play/play.hpp"
#include "app/play/words.hpp"
#include "records/statistics.hpp"
#include "support/text.hpp"

namespace uncover::app {
namespace {

/// In cells of flood: about a millisecond.
constexpr std::int64_t work_a_step = 100'000;
constexpr double slice_ms = 12;

std::string describe(const Game& game, Move move, int opened, std::int64_t time_ms) {
  if (game.status() == Status::won) return fmt::format("You won in {}.", duration_text(time_ms));
  if (game.status() == Status::lost)
    return fmt::format("You hit a mine at or beside {}. Game over.", cell_text(move.cell));
  const std::string cell = fmt::format("{}: {}.", cell_text(move.cell), face_text(game.face(move.cell)));
  if (move.action == Action::flag)
    return fmt::format("{} {} left.", cell, counted(game.spec().mines - game.flags(), "mine"));
  return fmt::format("{} Opened {}.", cell, counted(opened, "cell"));
}

}  // namespace

bool Play::takes_moves() const {
  return (phase_ == Phase::ready || phase_ == Phase::dealing) && game_ && game_->status() == Status::in_progress;
}

void Play::move(Move move, double time) {
  if (!takes_moves()) return;
  waiting_.push_back({move, time});
  pump();
}

/// Works through the flood, the log being replayed and the waiting moves, in that order, a slice at a time.
void Play::pump() {
  const double deadline = services_.host.uptime() + slice_ms;
  services_.host.redraw();
  do {
    if (game_->flooding()) {
      game_->advance(work_a_step);
      faces_changed();
    } else if (unfinished_) {
      move_finished();
    } else if (!replay_.empty()) {
      play_slice(replay_.front());
      replay_.pop_front();
    } else if (phase_ == Phase::loading) {
      become_ready();
    } else if (phase_ == Phase::dealing || waiting_.empty()) {
      // The clock may have started since the tab was hidden.
      if (!services_.host.visible()) pause();
      return;
    } else if (const Move next = waiting_.front().move;
               !game_->layout() && next.action == Action::reveal && face(next.cell) == Face::covered) {
      return place_mines(next.cell);
    } else {
      const Waiting waiting = waiting_.front();
      waiting_.pop_front();
      apply(waiting);
    }
  } while (services_.host.uptime() < deadline);
  slice_timer_.start(0, [this] { pump(); });
}

void Play::play_slice(const Event& event) {
  const auto state = [this] { return std::tuple(game_->revealed(), game_->flags(), game_->status()); };
  const auto before = state();
  if (game_->play(event, work_a_step) && state() != before) last_change_ = game_->log().size() - 1;
}

void Play::apply(const Waiting& waiting) {
  if (game_->status() != Status::in_progress) return;
  take_over();
  const int open_before = game_->revealed();
  play_slice({waiting.move.action, waiting.move.cell, clock_.at(waiting.time)});
  if (game_->started() && open_before == 0) clock_.run_from(waiting.time);
  // A first reveal may have been sent to the start cell.
  const Waiting played{{waiting.move.action, game_->log().back().cell}, waiting.time};
  if (played.move.cell != waiting.move.cell) {
    input.set_cursor(played.move.cell);
    camera.bring_into_view(played.move.cell);
  }
  unfinished_ = {played, open_before};
  // The player may leave before a long flood ends.
  if (game_->flooding()) save();
  // The cells that a move opens are joined to it, so they lie no further off than their number.
  const bool local = !game_->flooding() && game_->status() == Status::in_progress;
  local ? faces_changed_near(played.move.cell, game_->revealed() - open_before) : faces_changed();
}

void Play::move_finished() {
  const auto [played, open_before] = *std::exchange(unfinished_, std::nullopt);
  const int opened = game_->revealed() - open_before;
  save();
  services_.notices.announce(describe(*game_, played.move, opened, record_.summary.time_ms));
  if (played.move.action == Action::flag) coach.flag_changed(played.move.cell, face(played.move.cell) == Face::flag);
  if (opened == 0 && !over()) return;

  last_move_ = {played.move.cell, services_.host.uptime()};
  coach.dismiss_hint();
  if (over()) return finish();
  if (coach.odds_on()) coach.show_odds(game_->position());
}

void Play::finish() {
  coach.hide_odds();
  clock_.hold(record_.summary.time_ms);
  if (game_->status() == Status::won) {
    const auto best = records::statistics(services_.library(), {records::level_of(game_->spec()), record_.mode}).best;
    best_time_ = !best.empty() && best.front() == id_;
  } else if (check_solvable_size(game_->spec().size)) {
    const ReviewRequest request{record_.layout, {game_->log().begin(), game_->log().end()}};
    verdict_job_.start(request, [this](Result<Review> review) {
      if (!review) return;
      verdict_ = std::move(*review);
      services_.notices.announce("You hit a mine. " + verdict_->text);
    });
  }
}

/// Makes the game this tab's own before anything is added to it.
void Play::take_over() {
  const records::Library& library = services_.library();
  const auto log_once = [this](Action action) {
    if (std::ranges::find(game_->log(), action, &Event::action) != game_->log().end()) return;
    play_slice({action, {}, game_->log().empty() ? 0 : game_->log().back().time_ms});
  };
  const bool dealt_here = record_.mode == records::Mode::classic || record_.mode == records::Mode::no_guess;
  // Another tab may have shown what lies ahead in this very game.
  const records::SavedGame* stored = library.game(id_);
  const bool moved_on =
      library.was_continued(id_) ||
      (stored != nullptr && (stored->summary.clicks > record_.summary.clicks || stored->summary.assisted));
  if (!record_.summary.assisted && (moved_on || (!dealt_here && library.knows(record_.layout, record_.started))))
    log_once(Action::known_layout);
  if (owned_ || id_ == 0) return;

  log_once(Action::pause);
  record_.continues = id_;
  record_.continues_at = record_.summary.clicks;
  id_ = services_.store.new_id();
  owned_ = true;
}

void Play::save(bool given_up) {
  if (id_ == 0) {
    if (!game_->started()) return;
    id_ = services_.store.new_id();
    owned_ = true;
    record_.started = services_.host.now();
    record_.layout = services_.store.keep(std::move(record_.layout));
  }
  if (const Id large = record_.layout.large_id; large != 0 && services_.store.may_lack_large_layout(large)) {
    services_.store.add_large_layout(large, game_->layout()->bitmap());
  }
  last_owned_ = id_;
  record_.updated = services_.host.now();
  record_.given_up = given_up;
  record_.summary = records::summarise(*game_);
  record_.log = records::encode_log(game_->log(), game_->spec().size);
  services_.store.put({Kind::game, id_}, records::encode(record_));
  // When the player is already on the way elsewhere, the address is no longer this game's.
  if (phase_ != Phase::paused) services_.router.rename(Route::to(Page::game, id_));
}

void Play::note(Action action) {
  take_over();
  play_slice({action, {}, time_ms()});
  save();
}

void Play::pause() {
  if (phase_ != Phase::ready || !clock_.running() || game_->status() != Status::in_progress) return;
  clock_.hold(time_ms());
  phase_ = Phase::paused;
  input.forget();
  // A tab that only looked at a game leaves no version of its own.
  if (owned_ && !game_->flooding()) note(Action::pause);
  services_.host.redraw();
}

void Play::unpause() {
  if (phase_ != Phase::paused) return;
  phase_ = Phase::ready;
  if (!over()) clock_.run_from(services_.host.uptime());
}

bool Play::can_be_helped() {
  if (phase_ != Phase::ready || game_->status() != Status::in_progress || unfinished_) return false;
  if (!game_->started()) {
    services_.notices.show({"Open a cell first. The first one is always safe."});
    return false;
  }
  const Result<void> solvable = check_solvable_size(game_->spec().size);
  if (!solvable) services_.notices.error(solvable.error());
  return solvable.has_value();
}

void Play::hint() {
  if (coach.hint()) return coach.step_hint(1);
  if (!can_be_helped()) return;
  note(Action::hint);
  coach.ask_hint(game_->position(), [this](Cell cell) { input.set_cursor(cell); });
}

void Play::toggle_odds() {
  if (coach.odds_on()) {
    coach.hide_odds();
    return services_.notices.announce("Odds off.");
  }
  if (!can_be_helped()) return;
  note(Action::odds);
  coach.show_odds(game_->position());
  services_.notices.announce("Odds on. Each covered cell now gives its chance of being a mine.");
}

void Play::set_flag_mode(bool flag_mode) {
  input.options.flag_mode = flag_mode;
  services_.notices.announce(flag_mode ? "Flag mode." : "Dig mode.");
}

}  // namespace uncover::app
