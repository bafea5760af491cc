#include "app/game/game_visit.hpp"

#include "app/game/aids.hpp"
#include "app/jobs/requests.hpp"
#include "app/shelf/links.hpp"
#include "app/shelf/shelf.hpp"
#include "app/text/words.hpp"

namespace uncover::app {
namespace {

using records::Mode;

std::string describe(const Game& game, Move move, int opened, std::int64_t time_ms) {
  const Place cell{"cell", cell_text(move.cell)};
  if (game.status() == Status::won) return tr("You won in {time}.", {{"time", duration_text(time_ms)}});
  if (game.status() == Status::lost) return tr("You hit a mine at or beside {cell}. Game over.", {cell});
  return sentences({tr("{cell}: {face}.", {cell, {"face", face_text(game.face(move.cell))}}),
                    move.action == Action::flag
                        ? tr_n("{count} mine left.", "{count} mines left.", game.spec().mines - game.flags())
                        : tr_n("Opened {count} cell.", "Opened {count} cells.", opened)});
}

}  // namespace

GameVisit::GameVisit(Services shared, GameMemory& memory)
    : Visit(shared),
      runner(shared.host, listener()),
      recorder(shared, runner, memory.own_game),
      dealer(
          shared,
          [this](records::StoredLayout packed, const SharedLayout& layout) { dealt(std::move(packed), layout); },
          [this] {
            runner.drop_waiting_moves(/*kept=*/1);
            services.notices.announce(sentences({tr("No board was found."), worded(*dealer.failure())}));
          }),
      outcome(shared),
      coach(shared),
      memory_(memory),
      same_view_(std::exchange(memory.same_view, false)),
      replaced_game_(std::exchange(memory.replaced_game, 0)),
      finding_(shared.host) {
  runner.camera = memory.camera;
  runner.input.options = shared.settings.input_options();
}

Runner::Listener GameVisit::listener() {
  return {
      .ready = [this] { ready(); },
      .needs_mines =
          [this](Cell start) { dealer.deal(runner.game()->spec(), start, recorder.record.mode == Mode::no_guess); },
      .before_move = [this] { recorder.take_over(); },
      // The player may leave before a long flood ends.
      .flooding = [this] { recorder.save(); },
      .moved = [this](Move move, int opened) { moved(move, opened); },
      .paused = [this] { recorder.note_pause(); },
      .shows_as_safe = [this](Cell cell) { return coach.shows_as_safe(cell); },
      .takes_press =
          [this](Cell cell) {
            if (coach.asking()) ask_about(cell);
            return coach.asking();
          },
  };
}

void GameVisit::deal(const Result<BoardSpec>& spec, bool no_guess) {
  if (!spec) return cannot_start(spec.error());
  recorder.record = {.mode = no_guess ? Mode::no_guess : Mode::classic, .layout = {*spec}};
  // This game only holds early flags: the dealer finds the mines.
  runner.load(*Game::deal(*spec, FirstClick::safe, 0));
}

void GameVisit::deal_daily(int day) {
  finding_.start(DailyRequest{day}, [this, day](Result<records::StoredLayout> layout) {
    if (!layout) return cannot_start(layout.error());
    recorder.record = {.mode = Mode::daily, .day = day, .layout = std::move(*layout)};
    load();
  });
}

void GameVisit::play_board(const records::Board& board) {
  if (auto playable = check_playable(board.layout.spec); !playable) return cannot_start(playable.error());
  recorder.record = {.mode = Mode::saved_board, .board = board.id, .layout = board.layout};
  load();
}

void GameVisit::play_link(const std::string& payload) {
  read_link(finding_, payload, [this](const Result<records::Board>& board) {
    if (!board) return cannot_start(board.error());
    services.store.put({Kind::board_name, board->id}, bytes_of(board->name));
    play_board(*board);
  });
}

void GameVisit::resume(const records::SavedGame& saved) {
  auto log = records::decode_log(saved.log, saved.layout.spec.size);
  if (!log) return cannot_start({tr("The moves of this game are damaged.")});
  recorder.record = static_cast<const records::GameData&>(saved);
  recorder.id = saved.id;
  herald_.resumed();
  runner.input.options.flag_mode = memory_.flag_mode;
  load(std::move(*log));
}

void GameVisit::play_mines_of(const records::SavedGame& saved) {
  recorder.record = {.mode = saved.mode,
                     .board = saved.board,
                     .day = saved.day,
                     .layout = saved.layout,
                     .summary = {.assisted = true}};
  runner.input.options.flag_mode = memory_.flag_mode;
  load({{Action::known_layout}});
}

void GameVisit::load(std::vector<Event> log) {
  claim = take_up_claim(services, recorder.record.layout);
  const auto opened = loading_.guard([this, log = std::move(log)](const Result<SharedLayout>& layout) {
    auto game = layout ? Game::on(*layout) : std::unexpected(layout.error());
    game ? runner.load(std::move(*game), log) : cannot_start(game.error());
  });
  services.store.large_layouts().open(recorder.record.layout, opened);
}

void GameVisit::ready() {
  const Game& game = *runner.game();
  if (same_view_) runner.camera = memory_.camera;
  if (claim && !game.started()) services.notices.show({invitation_text(*claim)});
  if (game.layout() && recorder.record.mode != Mode::classic) outcome.grade_board(*game.layout());
  if (runner.over()) outcome.judge(game, recorder.record, recorder.id);
}

void GameVisit::dealt(records::StoredLayout packed, const SharedLayout& layout) {
  recorder.record.layout = std::move(packed);
  services.settings.set_text(setting::last_level, Route::to_new_game(layout->spec()).argument);
  if (recorder.record.mode != Mode::classic) outcome.grade_board(*layout);
  runner.lay_mines(layout);
}

void GameVisit::moved(Move move, int opened) {
  const Game& game = *runner.game();
  if (const auto cue = cue_for(game, move, opened)) play_cue(services, *cue);
  const std::string flagged = flag_obvious_mines(move.cell, opened);
  recorder.save();
  herald_.moved(game, recorder.record);
  services.notices.announce(sentences({describe(game, move, opened, recorder.record.summary.time_ms), flagged}));
  if (opened > 0 || game.face(move.cell) == Face::flag) tutor.saw(move.action);
  if (move.action == Action::flag) coach.flag_changed(move.cell, game.face(move.cell) == Face::flag);
  if (opened == 0 && !runner.over()) return;

  coach.cells_opened(runner);
  if (runner.over()) {
    tracker_.store_soon();
    coach.dismiss_hint();
    coach.hide_odds();
    outcome.judge(game, recorder.record, recorder.id);
  } else if (coach.odds_on()) {
    coach.show_odds(game.position());
  }
}

std::string GameVisit::flag_obvious_mines(Cell moved, int opened) {
  if (opened == 0 || runner.over() || is_bare() || !services.settings.on(setting::flag_obvious_mines)) return {};
  const std::vector<Cell> mines = obvious_mines(*runner.game(), moved, opened);
  runner.add_flags(mines);
  return mines.empty() ? "" : tr_n("Flagged {count} mine.", "Flagged {count} mines.", std::ssize(mines));
}

void GameVisit::hidden() {
  runner.pause();
  tracker_.store();
}

void GameVisit::leave() {
  // After an undo the game goes on in its fork.
  if (!memory_.same_view) runner.pause();
  tracker_.store();
  memory_.camera = runner.camera;
  memory_.flag_mode = runner.input.options.flag_mode;
}

void GameVisit::restart() {
  if (!runner.ready()) return;
  Route next = next_game_route(recorder.record);
  if (recorder.record.mode == Mode::saved_board && outcome.needs_no_guess()) next = next.with(no_guess_parameter, "1");
  replace_with(next);
}

bool GameVisit::can_play_again() const {
  // In bare mode a slip of the finger must not turn a fair run into an assisted one.
  return recorder.id != 0 && runner.ready() && (runner.over() || !is_bare() || recorder.record.summary.assisted);
}

void GameVisit::play_again() {
  if (can_play_again()) replace_with(Route::to(Page::game, recorder.id).with(again_parameter, "1"));
}

void GameVisit::replace_with(const Route& next) {
  services.router.redirect(next);
  services.notices.announce(tr("New game."));
  memory_.replaced_game = replaced_game();
  if (recorder.id == 0 || runner.game()->status() != Status::in_progress) return;
  // A saved or daily board waits to be carried on, on its own page.
  recorder.dealt_here() ? recorder.give_up() : runner.pause();
  memory_.replaced_game = recorder.id;
}

bool GameVisit::can_undo() const {
  return recorder.id != 0 && !is_bare() && runner.ready() && !runner.paused() && runner.game()->started() &&
         runner.game()->status() != Status::won;
}

void GameVisit::undo() {
  if (!can_undo()) return;
  memory_.same_view = true;
  services.router.redirect(Route::to(Page::game, recorder.fork()));
  services.notices.announce(tr("The last move is undone."));
}

void GameVisit::deal_again(bool no_guess) {
  if (!dealer.failure()) return;
  recorder.record.mode = no_guess ? Mode::no_guess : Mode::classic;
  runner.drop_waiting_moves(/*kept=*/1);
  dealer.deal_again(no_guess);
}

void GameVisit::cancel_deal() {
  if (!dealer.dealing_since() && !dealer.failure()) return;
  dealer.cancel();
  runner.drop_waiting_moves();
}

bool GameVisit::can_be_helped() {
  if (is_bare() || !runner.takes_moves() || runner.flooding() || dealer.dealing_since()) return false;
  if (!runner.game()->started()) {
    services.notices.show({tr("Open a cell first. The first one is always safe.")});
    return false;
  }
  const Result<void> solvable = check_solvable_size(runner.game()->spec().size);
  if (!solvable) services.notices.error(solvable.error());
  return solvable.has_value();
}

void GameVisit::hint() {
  if (coach.hint() || coach.proof().step() != nullptr) return coach.step_hint(1);
  if (!can_be_helped()) return;
  recorder.note(Action::hint);
  coach.ask_hint(runner.game()->position(), [this](Cell cell) { runner.input.set_cursor(cell); }, HintStage::where);
}

void GameVisit::start_asking() {
  if (can_be_helped()) coach.start_asking();
}

void GameVisit::ask_about(Cell cell) {
  if (!can_be_helped()) return;
  if (!is_number(runner.face(cell))) recorder.note(Action::hint);
  coach.ask_about(runner.game()->position(), cell);
}

void GameVisit::toggle_odds() {
  if (coach.odds_on()) {
    coach.hide_odds();
    return services.notices.announce(tr("Odds off."));
  }
  if (!can_be_helped()) return;
  recorder.note(Action::odds);
  coach.show_odds(runner.game()->position());
  services.notices.announce(tr("Odds on. Each covered cell now gives its chance of being a mine."));
}

void GameVisit::set_flag_mode(bool flag_mode) {
  runner.input.options.flag_mode = flag_mode;
  services.notices.announce(flag_mode ? tr("Flag mode.") : tr("Dig mode."));
}

}  // namespace uncover::app
