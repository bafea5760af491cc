#include "app/replay/review_visit.hpp"

#include <algorithm>

#include "app/core/position_route.hpp"
#include "app/replay/replay_words.hpp"
#include "app/shelf/shelf.hpp"
#include "app/text/words.hpp"
#include "solver/guess_wording.hpp"
#include "solver/wording.hpp"

namespace uncover::app {
namespace {

/// A covered cell that the click was about.
std::optional<Cell> target_of(const replay::Click& click, const replay::Playback& before) {
  std::optional<Cell> target = click.cell;
  if (!target || click.action != Action::chord) return target;
  before.layout()->size().for_each_neighbour(*click.cell, [&](Cell cell) {
    if (before.face(cell) == Face::covered) target = cell;
  });
  return target;
}

}  // namespace

ReviewVisit::ReviewVisit(Services shared, Id& own_game)
    : Visit(shared),
      projector(shared.host, [this] { board_changed(); }),
      footage(shared, [this](Result<replay::Playback> playback) { arrived(std::move(playback)); }),
      coach(shared),
      own_game_(own_game),
      hinting_(shared.host) {}

void ReviewVisit::arrived(Result<replay::Playback> playback) {
  services.host.redraw();
  if (!playback) return refuse({tr("No review"), worded(playback.error())});
  if (!spec_) {
    const Layout& mines = *playback->layout();
    spec_ = mines.spec();
    // Nobody has to aim at these cells, so a board like Expert shows whole even where that makes them small.
    constexpr int most_shown_whole = 1000;
    mines.size().cells() <= most_shown_whole
        ? projector.camera.show_whole(mines.size())
        : projector.camera.show(mines.size(), mines.start().value_or(mines.size().middle()));
  }
  projector.load(std::move(*playback), [this] { ready(); });
}

void ReviewVisit::ready() {
  if (study_) return;
  projector.stop_before(projector.clicks());
  study_.emplace(services.host, playback(), [this] { reviewed(); });
  // Players come to their own game for how it ended, and to another's to watch it.
  if (footage.own() == nullptr) return projector.play();
  go_to(static_cast<int>(study_->moves.size()) - (study_->status == Status::lost ? 1 : 0));
}

void ReviewVisit::reviewed() {
  for (const int click : study_->moves) {
    const ReviewedMove* move = study_->judged(playback().clicks()[click]);
    if (move != nullptr && move->mark != Mark::certain && move->mark != Mark::first_click) guesses_.push_back(click);
  }
  if (lens_ == Lens::moves) {
    finds_ = guesses_;
    explain();
  }
  services.notices.announce(solver::review_text(*study_->review(), language()));
}

void ReviewVisit::board_changed() {
  beyond_ = 0;
  if (zini_) zini_->show(projector.clicks_made());
  if (coach.odds_on()) coach.show_odds(playback().position());
  const int made = projector.clicks_made();
  const std::optional<Cell> cell = made > 0 ? playback().clicks()[made - 1].cell : std::nullopt;
  if (cell && !projector.is_before_a_click()) projector.camera.bring_into_view(*cell);
}

int ReviewVisit::place() const {
  return static_cast<int>(std::ranges::lower_bound(study_->moves, projector.clicks_made()) - study_->moves.begin());
}

void ReviewVisit::go_to(int place) {
  place = std::max(place, 0);
  stop_before(place < std::ssize(study_->moves) ? study_->moves[place] : projector.clicks());
}

void ReviewVisit::stop_before(int click) {
  projector.stop_before(click);
  if (const replay::Click* next = upcoming_click(); next != nullptr && next->cell)
    projector.input.set_cursor(*next->cell);
  explain();
  announce();
}

bool ReviewVisit::can_step(int by) const {
  if (by < 0) return projector.clicks_made() + beyond_ > 0 && (zini_ || place() > 0);
  return projector.clicks_made() < projector.clicks() || (zini_ && zini_->next_click() != nullptr);
}

void ReviewVisit::step(int by) {
  if (zini_) return step_click(by);
  // From between two moves, the first step forwards leads to the one that is coming.
  const int now = place();
  const bool at_it =
      now < std::ssize(study_->moves) && projector.is_before_a_click() && study_->moves[now] == projector.clicks_made();
  go_to(now + by - (by > 0 && !at_it ? 1 : 0));
}

void ReviewVisit::step_click(int by) {
  const int wanted = projector.clicks_made() + beyond_ + by;
  if (!zini_ || wanted < projector.clicks()) return stop_before(wanted);
  if (!can_step(by)) return;
  projector.stop_before(wanted);
  beyond_ = wanted - projector.clicks();
  zini_->show(wanted);
  announce();
}

void ReviewVisit::seek(double time_ms) {
  projector.tick();
  projector.seek(time_ms);
  explain();
}

void ReviewVisit::toggle_playing() {
  projector.tick();
  projector.playing() ? projector.pause() : projector.play();
  explain();
  if (!projector.playing()) services.notices.announce(moment_text(projector.time_ms()));
}

void ReviewVisit::set_lens(Lens lens) {
  lens_ = lens;
  finds_ = lens == Lens::moves ? guesses_ : lens == Lens::waste ? study_->wasted : std::vector<int>();
  for (const Pause& pause : lens == Lens::pauses ? std::span(study_->pauses) : std::span<const Pause>())
    finds_.push_back(pause.click);
  zini_.reset();
  beyond_ = 0;
}

void ReviewVisit::choose(Lens lens) {
  if (lens == lens_) return;
  set_lens(lens);
  if (lens == Lens::zini) {
    choose_zini(replay::Zini::greedy);
    return stop_before(0);
  }
  lens == Lens::moves || finds_.empty() ? explain() : go_to_find(0);
}

void ReviewVisit::choose_zini(replay::Zini kind) {
  zini_.emplace(services, *playback().layout(), kind);
  beyond_ = 0;
  zini_->show(projector.clicks_made());
}

std::optional<int> ReviewVisit::find() const {
  const auto found = std::ranges::find(finds_, projector.clicks_made());
  if (found == finds_.end() || !projector.is_before_a_click()) return std::nullopt;
  return static_cast<int>(found - finds_.begin());
}

void ReviewVisit::go_to_find(int find) { stop_before(finds_[find]); }

void ReviewVisit::step_find(int by) {
  const int count = static_cast<int>(finds_.size());
  if (count == 0) return;
  const auto passed = static_cast<int>(
      lens_ == Lens::pauses ? 0 : std::ranges::lower_bound(finds_, projector.clicks_made()) - finds_.begin());
  go_to_find((find().value_or(passed - (by > 0 ? 1 : 0)) + by + count) % count);
}

const replay::Click* ReviewVisit::upcoming_click() const {
  return projector.is_before_a_click() ? &playback().clicks()[projector.clicks_made()] : nullptr;
}

const ReviewedMove* ReviewVisit::upcoming() const {
  return study_ && upcoming_click() != nullptr ? study_->judged(*upcoming_click()) : nullptr;
}

ChordFault ReviewVisit::chord_fault() const {
  ChordFault fault;
  if (upcoming() == nullptr || upcoming()->mark != Mark::wrong_flag_chord) return fault;
  const Layout& mines = *playback().layout();
  mines.size().for_each_neighbour(*upcoming_click()->cell, [&](Cell cell) {
    const bool is_mine = mines[cell].is_mine();
    if (is_mine != (projector.face(cell) == Face::flag)) (is_mine ? fault.mines : fault.wrong_flags).push_back(cell);
  });
  return fault;
}

void ReviewVisit::explain() {
  hinting_.cancel();
  pause_hint_.reset();
  proof_ = lens_ == Lens::moves && upcoming() != nullptr ? ProofWalk{upcoming()->proof} : ProofWalk{};
  if (lens_ != Lens::pauses || !find() || !can_be_solved()) return;
  const SightRequest request{playback().position(), target_of(*upcoming_click(), playback())};
  hinting_.start(request, [this, position = request.position](Result<Hint> hint) {
    if (!hint) return services.notices.error(hint.error());
    proof_ = ProofWalk::from_news(hint->steps, position);
    pause_hint_ = std::move(*hint);
    announce();
  });
}

void ReviewVisit::announce() {
  const replay::Click* click = upcoming_click();
  std::string words = click == nullptr ? tr("The end of the game.") : click_text(*click);
  if (zini_ && zini_->next_click() != nullptr) {
    words = sentences({words, tr("ZiNi: {click}", {{"click", click_text(*zini_->next_click())}})});
  } else if (lens_ == Lens::pauses && find()) {
    words = sentences({pause_text(study_->pauses[*find()].length_ms), pause_hint_ ? sight_text(*pause_hint_) : ""});
  } else if (const ReviewedMove* move = upcoming(); move != nullptr && lens_ == Lens::moves) {
    words = sentences({tr("Move {move}, {cell}.", {{"move", place() + 1}, {"cell", cell_text(*click->cell)}}),
                       solver::explained_move_text(*move, language())});
  } else if (click != nullptr) {
    words = sentences({words, waste_text(click->waste)});
  }
  services.notices.announce(sentences({words, proof_.spoken()}));
}

void ReviewVisit::step_proof(int by) {
  if (proof_.steps.empty()) return;
  const int steps = static_cast<int>(proof_.steps.size());
  proof_.at = (proof_.at + by + steps) % steps;
  services.notices.announce(proof_.spoken());
}

void ReviewVisit::toggle_odds() {
  if (!can_be_solved()) return;
  coach.odds_on() ? coach.hide_odds() : coach.show_odds(playback().position());
  services.notices.announce(coach.odds_on() ? tr("Odds on. Each covered cell now gives its chance of being a mine.")
                                            : tr("Odds off."));
}

void ReviewVisit::analyse() {
  if (can_be_solved()) services.router.go(route_of(playback().position()));
}

void ReviewVisit::try_again() {
  if (playback().status() != Status::in_progress) return;
  own_game_ = fork_game(services, footage.record_of(playback()), footage.own() != nullptr ? footage.own()->id : 0,
                        static_cast<std::size_t>(playback().moves_made()));
  services.router.redirect(Route::to(Page::game, own_game_));
}

}  // namespace uncover::app
