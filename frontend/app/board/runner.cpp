#include "app/board/runner.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace uncover::app {
namespace {

/// In cells of flood: about a millisecond.
constexpr std::int64_t work_a_step = 100'000;

template <typename... Arguments>
void tell(const std::function<void(Arguments...)>& listener, Arguments... arguments) {
  if (listener) listener(arguments...);
}

}  // namespace

Result<Game> game_at(const Layout& mines, const Position& position) {
  const auto mismatch = fail(tr("This position does not belong to these mines."));
  const Size size = mines.size();
  if (position.spec != mines.spec() || std::ssize(position.faces) != size.cells()) return mismatch;
  std::optional<Cell> start;
  std::vector<Event> log;
  for (int index = 0; index < size.cells(); ++index) {
    const Face face = position.faces[index];
    if (face != Face::covered) log.push_back({is_number(face) ? Action::reveal : Action::flag, size.cell(index)});
    if (is_number(face) && !start) start = size.cell(index);
  }
  // A game's first reveal opens the layout's start, so that must be a cell that the position shows.
  Result<Layout> layout = Layout::from_bitmap(size, mines.bitmap(), start);
  if (!layout) return mismatch;
  Result<Game> game = Game::on(std::make_shared<const Layout>(std::move(*layout)), log);
  return game && game->position() == position ? game : mismatch;
}

void Runner::load(Game game, std::span<const Event> log) {
  game_ = std::move(game);
  replay_.assign(log.begin(), log.end());
  pump();
}

void Runner::lay_mines(const SharedLayout& layout) {
  game_ = *Game::on(layout, game_->log());
  awaiting_mines_ = false;
  // A long wait for the board is not the player's time, unless they played on through it.
  constexpr double unnoticed_ms = 100;
  const double now = host_.uptime();
  if (waiting_.size() == 1 && now - waiting_.front().time > unnoticed_ms) waiting_.front().time = now;
  pump();
}

void Runner::drop_waiting_moves(std::size_t kept) {
  waiting_.resize(std::min(kept, waiting_.size()));
  awaiting_mines_ = awaiting_mines_ && kept > 0;
}

void Runner::move(Move move, double time) {
  if (!takes_moves() || (listener_.takes_press && listener_.takes_press(move.cell))) return;
  waiting_.push_back({move, time});
  pump();
}

void Runner::pump() {
  constexpr double slice_ms = 12;
  const double deadline = host_.uptime() + slice_ms;
  host_.redraw();
  while (step()) {
    if (host_.uptime() >= deadline) return next_slice_.start(0, [this] { pump(); });
  }
  // The clock may have started since the tab was hidden.
  if (!host_.visible()) pause();
}

bool Runner::step() {
  if (game_->flooding()) {
    game_->advance(work_a_step);
    faces_changed();
  } else if (unfinished_) {
    finish_move();
  } else if (!replay_.empty()) {
    play(replay_.front());
    replay_.pop_front();
  } else if (!ready_) {
    become_ready();
  } else if (awaiting_mines_ || waiting_.empty()) {
    return false;
  } else if (const TimedMove next = waiting_.front();
             !game_->layout() && next.move.action == Action::reveal && face(next.move.cell) == Face::covered) {
    awaiting_mines_ = true;
    tell(listener_.needs_mines, next.move.cell);
  } else {
    waiting_.pop_front();
    if (game_->status() == Status::in_progress) begin_move(next);
  }
  return true;
}

void Runner::become_ready() {
  ready_ = true;
  const Size size = game_->spec().size;
  Cell focus = game_->start().value_or(size.middle());
  for (const Event& event : game_->log()) {
    if (is_move(event.action)) focus = event.cell;
  }
  camera.show(size, focus);
  input.set_cursor(focus);
  if (!game_->log().empty()) clock_.hold(game_->log().back().time_ms);
  if (game_->started() && !over()) clock_.run_from(host_.uptime());
  faces_changed();
  tell(listener_.ready);
}

void Runner::play(const Event& event) {
  const auto state = [this] { return std::tuple(game_->revealed(), game_->flags(), game_->status()); };
  const auto before = state();
  if (game_->play(event, work_a_step) && is_move(event.action) && state() != before && !is_added_flag(event))
    last_change_ = game_->log().size() - 1;
}

/// Such a flag is no move of the player's, so an undo takes it back together with the move that brought it.
bool Runner::is_added_flag(const Event& event) const {
  const std::span<const Event> since = game_->log().subspan(last_change_);
  return event.action == Action::flag && since.size() > 2 && since[1].action == Action::hint &&
         event.time_ms == since[0].time_ms;
}

void Runner::add_flags(std::span<const Cell> cells) {
  if (cells.empty()) return;
  const std::int64_t time = game_->log().back().time_ms;
  note(Action::hint, time);
  for (const Cell cell : cells) {
    play({Action::flag, cell, time});
    faces_changed_near(cell, 0);
  }
}

void Runner::begin_move(const TimedMove& made) {
  tell(listener_.before_move);
  const int open_before = game_->revealed();
  play({made.move.action, made.move.cell, clock_.at(made.time)});
  if (game_->started() && open_before == 0) clock_.run_from(made.time);
  // A first reveal may have been sent to the start cell.
  const Cell played = game_->log().back().cell;
  if (played != made.move.cell) {
    input.set_cursor(played);
    camera.bring_into_view(played);
  }
  unfinished_ = {{made.move.action, played}, open_before};
  // The cells that a move opens are joined to it, so they lie no further off than their number.
  const bool local = !game_->flooding() && game_->status() == Status::in_progress;
  local ? faces_changed_near(played, game_->revealed() - open_before) : faces_changed();
  if (game_->flooding()) tell(listener_.flooding);
}

void Runner::finish_move() {
  const auto [played, open_before] = *std::exchange(unfinished_, std::nullopt);
  const int opened = game_->revealed() - open_before;
  if (opened > 0 || over()) last_opening_ = {played, host_.uptime()};
  if (over()) {
    const auto last_move = std::ranges::find_if(game_->log().rbegin(), game_->log().rend(), is_move, &Event::action);
    clock_.hold(last_move->time_ms);
  }
  tell(listener_.moved, played, opened);
}

void Runner::pause() {
  const double moment = host_.uptime();
  // This may be the last that the program does, so moves that are waiting are played now, whatever that takes.
  while (ready_ && step()) {
  }
  if (!takes_moves() || !clock_.running()) return;
  clock_.hold(clock_.at(moment));
  paused_ = true;
  input.forget();
  tell(listener_.paused);
  host_.redraw();
}

void Runner::unpause() {
  if (std::exchange(paused_, false)) clock_.run_from(host_.uptime());
}

}  // namespace uncover::app
