#include "app/learn/puzzle_visit.hpp"

#include <algorithm>

#include "app/core/cues.hpp"
#include "app/learn/puzzle_link.hpp"
#include "app/text/words.hpp"
#include "solver/wording.hpp"

namespace uncover::app {
namespace {

constexpr std::string_view shared_prefix = "s/";

}  // namespace

PuzzleVisit::PuzzleVisit(Services shared)
    : Visit(shared),
      quiz(shared, {.right = [this](Move move) { answer(move); }, .wrong = [this] { note_attempt(false); }}),
      finding_(shared.host) {
  const Route& route = shared.router.route();
  drilled_ = pattern_named(route.argument);
  if (route.argument.starts_with(shared_prefix)) {
    finding_.start(SharedPuzzleRequest{route.argument.substr(shared_prefix.size())},
                   [this](Result<Puzzle> puzzle) { begin(std::move(puzzle), Source::link); });
  } else if (route.id() != 0) {
    open_mistake(route.id(), route.number("move"), /*asked_for=*/true);
  } else if (drilled_ == Pattern::fifty_fifty) {
    shared.router.redirect(Route::to_lesson(*drilled_));
  } else if (drilled_ || route.argument == practice_argument) {
    next();
  } else {
    refuse({tr("Page not found"), tr("There is nothing at this address.")});
  }
}

void PuzzleVisit::next() {
  // The player's own mistakes come first, with a fresh puzzle now and then for a change.
  constexpr int most_mistakes_in_a_row = 2;
  if (finding_.running()) return;
  if (drilled_) return draw_puzzle(*drilled_);
  services.router.rename({Page::puzzles, practice_argument});
  const Practice practice(services);
  const auto mistake = std::ranges::find_if(
      practice.due, [this](const records::GameMistake& due) { return !offered_.contains({due.game, due.event}); });
  if (mistake != practice.due.end() && mistakes_in_a_row_ < most_mistakes_in_a_row) {
    return open_mistake(mistake->game, mistake->event, /*asked_for=*/false);
  }
  draw_puzzle(records::pattern_to_practise(practice.attempts, practice.missed, services.host.entropy()));
}

void PuzzleVisit::draw_puzzle(Pattern pattern) {
  finding_.start(PatternPuzzleRequest{pattern, services.host.entropy()},
                 [this](Result<Puzzle> puzzle) { begin(std::move(puzzle), Source::pattern); });
}

void PuzzleVisit::open_mistake(Id game, int event, bool asked_for) {
  offered_.insert({game, event});
  const auto give_up = [this, asked_for](const Error& error) {
    asked_for ? begin(std::unexpected(error), Source::mistake) : next();
  };
  const auto loaded = [this, game, event, give_up](const Result<void>& outcome) {
    const records::SavedGame* saved = services.library().game(game);
    if (!outcome) return give_up(outcome.error());
    const Id id = records::mistake_id(saved->facts, event);
    // Each time it is another of the eight turns and mirrors, beginning with the position as it was.
    const int symmetry = records::schedules_of(records::attempts_in(services.library()))[id].attempts * 5 % symmetries;
    const auto log = records::decode_log(saved->log, saved->layout.spec.size).value_or(std::vector<Event>());
    finding_.start(MistakePuzzleRequest{saved->layout, log, event, symmetry},
                   [this, id, give_up](Result<Puzzle> puzzle) {
                     puzzle ? begin(std::move(puzzle), Source::mistake, id) : give_up(puzzle.error());
                   });
  };
  const records::GameFacts* facts = services.library().facts(game);
  // The puzzle of a game that is still going would be a hint that nothing marks.
  if (facts == nullptr || facts->bytes == 0 || facts->summary.status == Status::in_progress) {
    return give_up({tr("There is no such game on this device. It may have been deleted.")});
  }
  services.library().game(game) != nullptr ? loaded({}) : services.store.archive().load(game, loading_.guard(loaded));
}

void PuzzleVisit::begin(Result<Puzzle> puzzle, Source source, Id mistake) {
  services.host.redraw();
  if (!puzzle) return refuse({tr("This puzzle cannot be opened"), worded(puzzle.error())});
  puzzle_ = std::move(*puzzle);
  source_ = source;
  mistake_ = mistake;
  mistakes_in_a_row_ = source == Source::mistake ? mistakes_in_a_row_ + 1 : 0;
  began_ = services.host.uptime();
  noted_ = false;
  shown_ = {};
  ending_.reset();
  // One mine among all that can be proved could not be told without saying where.
  if (!puzzle_.mines.empty()) show_proof(HintStage::where);
  const Size size = puzzle_.position.spec.size;
  const std::vector<Cell>& numbers = puzzle_.proof.back().uses;
  quiz.begin(puzzle_.position, source == Source::pattern || numbers.empty() ? size.middle() : numbers.front());
  services.notices.announce(sentences({task(), shown_.spoken()}));
}

std::string PuzzleVisit::task() const {
  if (!puzzle_.mines.empty()) return tr("There is a mine to be proved beside the ringed numbers. Flag it.");
  if (shown_.step() == nullptr) return tr("Open a cell that is certainly safe.");
  return shown_.numbers().empty() ? tr("Look at the number of mines left.")
                                  : tr("There is a safe cell. Look at what the ringed numbers tell you.");
}

void PuzzleVisit::show_proof(HintStage stage) {
  shown_ = {.steps = puzzle_.proof, .stage = stage};
  const Step* key = key_step(shown_.steps);
  const bool at_key = key->kind != StepKind::one_number && (stage == HintStage::answer || puzzle_.mines.empty());
  shown_.at = static_cast<int>((at_key ? key : &shown_.steps.back()) - shown_.steps.data());
  if (stage == HintStage::where) shown_ = {.steps = {*shown_.step()}, .stage = stage};
}

void PuzzleVisit::hint() {
  if (!quiz.takes_moves()) return;
  note_attempt(false);
  if (shown_.step() != nullptr) return end(Ending::given_up);
  quiz.dismiss_correction();
  show_proof(HintStage::where);
  services.notices.announce(sentences({task(), shown_.spoken()}));
}

void PuzzleVisit::answer(Move move) {
  const bool flag = move.action == Action::flag;
  const std::vector<Cell> cells =
      move.action == Action::chord ? quiz.around(move.cell, Face::covered) : std::vector{move.cell};
  const std::vector<Cell>& wanted = flag ? puzzle_.mines : puzzle_.safe;
  const bool any_safe_cell_will_do = !flag && puzzle_.mines.empty();
  if (flag) {
    Position flagged = quiz.position();
    flagged.faces[flagged.spec.size.index(move.cell)] = Face::flag;
    quiz.update(std::move(flagged));
  }
  if (any_safe_cell_will_do || std::ranges::find_first_of(cells, wanted) != cells.end()) {
    if (!flag) puzzle_.safe.insert(puzzle_.safe.end(), cells.begin(), cells.end());
    return end(noted_ ? Ending::solved_with_help : Ending::solved);
  }
  if (flag) play_cue(services, Cue::flag);
  quiz.make_remark(puzzle_.mines.empty() ? tr("That is a mine. Now for the safe cell.")
                                         : tr("That is right, but it is not what you missed."));
}

void PuzzleVisit::note_attempt(bool solved) {
  if (std::exchange(noted_, true)) return;
  time_ms_ = static_cast<std::int64_t>(services.host.uptime() - began_);
  streak_ = solved ? streak_ + 1 : 0;
  // A link can be opened again by someone who knows the answer.
  if (source_ == Source::link) return;
  services.store.put({Kind::attempt, services.store.new_id()},
                     records::encode(records::Attempt{puzzle_.pattern, solved, time_ms_, mistake_}));
}

void PuzzleVisit::end(Ending ending) {
  note_attempt(ending == Ending::solved);
  ending_ = ending;
  quiz.finish();
  show_proof(HintStage::answer);
  if (ending != Ending::given_up) play_cue(services, Cue::chord);
  services.notices.announce(
      dotted({verdict(), sentences({explanation(), name_cells(tr_later("Mines: {cells}."), puzzle_.mines),
                                    name_cells(tr_later("Safe: {cells}."), puzzle_.safe)})}));
}

std::string PuzzleVisit::verdict() const {
  if (ending_ == Ending::solved) return tr("Solved in {time}", {{"time", seconds_text(time_ms_)}});
  return ending_ == Ending::given_up ? tr("The answer") : tr("Solved");
}

std::string PuzzleVisit::explanation() const {
  const std::string rule = puzzle_.pattern ? solver::pattern_rule(*puzzle_.pattern, language()) : "";
  return rule.empty() ? solver::step_text(*shown_.step(), language(), quiz.camera.turned()) : rule;
}

void PuzzleVisit::share() {
  const Result<std::string> payload = write_puzzle_link(puzzle_);
  if (!payload) return services.notices.error(payload.error());
  const Route route{Page::puzzles, std::string(shared_prefix) + *payload};
  services.exporter.copy_route(route, tr("Link copied. It holds this puzzle, and not its answer."));
}

}  // namespace uncover::app
