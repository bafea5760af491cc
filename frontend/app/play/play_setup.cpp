// How a game comes to be on the screen: dealt, taken from a board, resumed or forked.
#include <algorithm>

#include "app/play/play.hpp"
#include "records/calendar.hpp"

namespace uncover::app {

using records::Mode;

Play::Play(Services services)
    : BoardSurface(services.host),
      coach(services),
      services_(services),
      deal_job_(services.host),
      grade_job_(services.host),
      verdict_job_(services.host),
      slice_timer_(services.host) {}

void Play::close() {
  pause();
  abandon();
}

void Play::abandon() {
  loading_.renew();
  slice_timer_.stop();
  deal_job_.cancel();
  grade_job_.cancel();
  verdict_job_.cancel();
  coach.dismiss_hint();
  coach.hide_odds();
  input.forget();
  game_.reset();
  replay_.clear();
  waiting_.clear();
  unfinished_.reset();
  last_move_.reset();
  grade_.reset();
  verdict_.reset();
  clock_.hold(0);
  record_ = {};
  id_ = 0;
  owned_ = best_time_ = false;
  phase_ = Phase::loading;
  faces_changed();
}

void Play::refuse(std::string problem) {
  close();
  phase_ = Phase::unavailable;
  problem_ = std::move(problem);
}

void Play::begin(records::GameData record) {
  close();
  record_ = std::move(record);
  input.options.left_click_chords = services_.settings.on(setting::left_click_chords);
  input.options.long_press_ms = services_.settings.get(setting::long_press_ms);
  if (record_.log.empty()) input.options.flag_mode = false;
}

void Play::deal(const Result<BoardSpec>& spec, bool no_guess) {
  if (!spec) return refuse(spec.error().message);
  begin({.mode = no_guess ? Mode::no_guess : Mode::classic, .layout = {*spec}});
  // This game only holds early flags: place_mines makes the one that is played.
  game_ = *Game::deal(*spec, FirstClick::safe, 0);
  become_ready();
}

void Play::deal_daily() {
  const int day = records::day_of(services_.host.now());
  begin({.mode = Mode::daily, .day = day});
  deal_job_.start(DailyRequest{day}, [this](Result<records::StoredLayout> layout) {
    if (!layout) return refuse(layout.error().message);
    record_.layout = std::move(*layout);
    load({});
  });
}

void Play::play_layout(const records::StoredLayout& layout, Id board) {
  if (auto playable = check_playable(layout.spec); !playable) return refuse(playable.error().message);
  begin({.mode = Mode::saved_board, .board = board, .layout = layout});
  load({});
}

void Play::resume(const records::SavedGame& saved) {
  auto log = records::decode_log(saved.log, saved.layout.spec.size);
  if (!log) return refuse("The moves of this game are damaged.");
  begin(static_cast<const records::GameData&>(saved));
  id_ = saved.id;
  owned_ = saved.id == last_owned_;
  load(std::move(*log));
}

void Play::load(std::vector<Event> log) {
  replay_.assign(log.begin(), log.end());
  services_.store.large_layouts().open(record_.layout, loading_.guard([this](const Result<SharedLayout>& layout) {
    auto game = layout ? Game::on(*layout) : std::unexpected(layout.error());
    if (!game) return refuse(game.error().message);
    game_ = std::move(*game);
    pump();
  }));
}

void Play::become_ready() {
  phase_ = Phase::ready;
  const Size size = game_->spec().size;
  const auto moves = game_->log();
  Cell focus = game_->start().value_or(size.middle());
  for (const Event& event : moves) {
    if (is_move(event.action)) focus = event.cell;
  }
  camera.show(size, focus);
  input.set_cursor(focus);
  if (!moves.empty()) clock_.hold(moves.back().time_ms);
  if (game_->started() && !over()) clock_.run_from(services_.host.uptime());
  if (game_->layout()) grade_layout();
  if (over()) finish();
  faces_changed();
  services_.host.redraw();
}

void Play::grade_layout() {
  if (record_.mode == Mode::classic || !check_solvable_size(game_->spec().size)) return;
  grade_job_.start(GradeRequest{pack_layout(*game_->layout())}, [this](const Result<Grade>& grade) {
    if (grade) grade_ = *grade;
  });
}

void Play::place_mines(Cell start) {
  phase_ = Phase::dealing;
  const GenerateRequest request{game_->spec(), start, services_.settings.first_click(), record_.mode == Mode::no_guess,
                                services_.host.entropy()};
  deal_job_.start(request, [this](Result<records::StoredLayout> placed) { mines_placed(std::move(placed)); });
}

void Play::mines_placed(Result<records::StoredLayout> placed) {
  if (!placed) {
    phase_ = Phase::no_board;
    problem_ = placed.error().message;
    waiting_.resize(1);
    services_.notices.announce("No board was found. " + problem_);
    return;
  }
  const auto packed = std::make_shared<records::StoredLayout>(std::move(*placed));
  const auto unpacked = loading_.guard([this, packed](const Result<SharedLayout>& layout) {
    record_.layout = std::move(*packed);
    start_on(*layout);
  });
  services_.store.large_layouts().unpack(*packed, SharedBytes(packed, &packed->bitmap), unpacked);
}

void Play::start_on(const SharedLayout& layout) {
  game_ = *Game::on(layout, game_->log());
  phase_ = Phase::ready;
  // A long wait for the board is not the player's time, unless they played on through it.
  constexpr double unnoticed_ms = 100;
  const double now = services_.host.uptime();
  if (waiting_.size() == 1 && now - waiting_.front().time > unnoticed_ms) waiting_.front().time = now;
  grade_layout();
  pump();
}

void Play::deal_again(bool no_guess) {
  if (phase_ != Phase::no_board) return;
  record_.mode = no_guess ? Mode::no_guess : Mode::classic;
  phase_ = Phase::ready;
  pump();
}

void Play::cancel_deal() {
  if (phase_ != Phase::dealing && phase_ != Phase::no_board) return;
  deal_job_.cancel();
  loading_.renew();
  waiting_.clear();
  phase_ = Phase::ready;
}

void Play::restart() {
  if (!game_) return;
  Route next = next_game_route(record_);
  if (record_.mode == Mode::saved_board && grade_ && grade_->fairness == Fairness::no_guess)
    next = next.with(no_guess_parameter, "1");
  // A saved or daily board waits to be carried on, on its own page.
  const bool dealt_here = record_.mode == Mode::classic || record_.mode == Mode::no_guess;
  if (dealt_here && id_ != 0 && phase_ != Phase::loading && game_->status() == Status::in_progress) {
    clock_.hold(time_ms());
    take_over();
    save(/*given_up=*/true);
    // Carrying on later then takes the game over, which logs a pause.
    last_owned_ = 0;
  }
  services_.router.redirect(next);
  services_.notices.announce("New game.");
}

Route next_game_route(const records::GameData& after) {
  const bool no_guess = after.mode == Mode::no_guess || after.mode == Mode::daily;
  return Route::to_new_game(after.layout.spec).with(no_guess_parameter, no_guess ? "1" : "");
}

bool Play::can_undo() const {
  return phase_ == Phase::ready && id_ != 0 && game_->started() && game_->status() != Status::won;
}

void Play::undo() {
  if (!can_undo()) return;
  // Redirecting ends this game, so the fork must not be made from the member itself.
  const records::GameData from = record_;
  const Camera view = camera;
  fork_game(services_, from, id_, last_change_);
  camera = view;
  services_.notices.announce("The last move is undone.");
}

void fork_game(Services services, const records::GameData& from, Id from_id, std::size_t events) {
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
  services.router.redirect(Route::to(Page::game, id));
}

}  // namespace uncover::app
