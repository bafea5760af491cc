// The table from routes to visits. ui/interface/screens.cpp has the one from visits to screens.
#include "app/program/visits.hpp"

#include "app/analysis/opening.hpp"
#include "app/base/on_demand.hpp"
#include "app/boards/board_visit.hpp"
#include "app/boards/list_visit.hpp"
#include "app/cards/card_link.hpp"
#include "app/core/days.hpp"
#include "app/daily/calendar_visit.hpp"
#include "app/designer/designer_visit.hpp"
#include "app/learn/lesson_visit.hpp"
#include "app/learn/puzzle_visit.hpp"
#include "app/program/memory.hpp"
#include "app/replay/replays_visit.hpp"
#include "app/replay/review_visit.hpp"
#include "app/scratch/linked_card_visit.hpp"
#include "app/scratch/scratch_visit.hpp"
#include "app/space/space_visit.hpp"

namespace uncover::app {
namespace {

using Opened = std::unique_ptr<Visit>;

/// Waits while an old game is read from its volume.
class LoadingVisit : public WaitingVisit {
 public:
  LoadingVisit(Services shared, Id game, std::string title) : WaitingVisit(shared), start_(shared.host) {
    const auto loaded = loading_.guard([this, title = std::move(title)](const Result<void>& outcome) {
      services.host.redraw();
      outcome ? services.store.tell_changed() : refuse({title, worded(outcome.error())});
    });
    // The answer may come at once, and must find this visit open.
    start_.start(0, [this, game, loaded] { services.store.archive().load(game, loaded); });
  }

 private:
  Timer start_;
  Lifetime loading_;
};

/// Waits while the code of a later screen is fetched.
class FetchingVisit : public WaitingVisit {
 public:
  explicit FetchingVisit(Services shared) : WaitingVisit(shared) {
    services.host.load_all_code(fetching_.guard([this](const Result<void>& outcome) {
      services.host.redraw();
      outcome ? services.store.tell_changed() : refuse({tr("This page did not load"), worded(outcome.error()), true});
    }));
  }

 private:
  Lifetime fetching_;
};

class Opener {
 public:
  Opener(Services services, Memory& memory) : services_(services), memory_(memory) {}

  /// Only the routes that are named here weigh on the first screen.
  Opened open() {
    if (services_.router.embedded() && !route_.shows_a_game()) return instead_of_embedded();
    switch (route_.page) {
      case Page::home: return visit<HomeVisit>(memory_.home);
      case Page::new_game:
      case Page::daily:
      case Page::play_board:
      case Page::game:
      case Page::shared:
        if (route_.shows_a_game()) return has_read_enough() ? open_game() : visit<WaitingVisit>();
        [[fallthrough]];
      default:
        Opened later = on_demand(services_.host, [this] { return open_later(); });
        return later ? std::move(later) : visit<FetchingVisit>();
    }
  }

 private:
  Opened instead_of_embedded() {
    if (route_.page != Page::home) return refusal({tr("Page not found"), tr("Only a game can be embedded.")});
    services_.router.redirect(Route::to_new_game(beginner));
    return visit<Visit>();
  }

  Opened open_game() {
    switch (route_.page) {
      case Page::new_game: return game(&GameVisit::deal, route_.spec(), wants_no_guess());
      case Page::daily: return daily();
      case Page::play_board: return play_board();
      case Page::game: return saved_game();
      case Page::shared: return game(&GameVisit::play_link, route_.argument);
      default: std::unreachable();
    }
  }

  Opened open_later() {
    switch (route_.page) {
      case Page::boards: return visit<ListVisit>(memory_.list);
      case Page::settings: return visit<PlainVisit<Page::settings>>();
      case Page::help: return visit<PlainVisit<Page::help>>();
      case Page::position: return position();
      case Page::analysis: return open_analysis(services_, memory_.analysis);
      case Page::unknown: return refusal({tr("Page not found"), tr("There is nothing at this address.")});
      default: return has_read_enough() ? open_from_library() : visit<WaitingVisit>();
    }
  }

  /// Settings decide what a new game is, so even that waits for the library, but it needs nothing from the history.
  bool has_read_enough() const {
    if (services_.store.opened()) return true;
    const records::SavedGame* found = route_.page == Page::game ? library_.latest_version(route_.id()) : nullptr;
    const bool dealt_here =
        found != nullptr && (found->mode == records::Mode::classic || found->mode == records::Mode::no_guess);
    return services_.store.can_play() && ((route_.page == Page::new_game && services_.settings.knows_player()) ||
                                          (dealt_here && !found->facts.ended()));
  }

  Opened open_from_library() {
    switch (route_.page) {
      case Page::calendar: return visit<CalendarVisit>(route_.argument);
      case Page::board: return board();
      case Page::shared: return visit<BoardVisit>(route_.argument);
      case Page::review: return route_.argument.empty() ? visit<ReplaysVisit>(memory_.intake) : review();
      case Page::replays: return visit<ReplaysVisit>(memory_.intake);
      case Page::replay: return kept_replay();
      case Page::watch: return viewer(&Footage::open_link, route_.argument);
      case Page::statistics: return visit<StatisticsVisit>(memory_.statistics);
      case Page::learn: return route_.argument.empty() ? visit<CourseVisit>() : visit<LessonVisit>();
      case Page::puzzles: return route_.argument.empty() ? visit<PracticeVisit>() : visit<PuzzleVisit>();
      case Page::storage: return visit<SpaceVisit>();
      case Page::scratch:
        return route_.query.contains(card_parameter) ? visit<LinkedCardVisit>(route_.parameter(card_parameter))
                                                     : visit<ScratchVisit>(route_.argument);
      case Page::card_editor: return visit<DesignerVisit>(memory_.card_draft, route_.argument);
      default: std::unreachable();
    }
  }

  template <typename Kind, typename... Arguments>
  Opened visit(Arguments&&... arguments) {
    return std::make_unique<Kind>(services_, std::forward<Arguments>(arguments)...);
  }

  template <typename Begin, typename... Arguments>
  Opened game(Begin begin, const Arguments&... arguments) {
    auto opened = std::make_unique<GameVisit>(services_, memory_.game);
    std::invoke(begin, *opened, arguments...);
    return opened;
  }

  template <typename Kind = Visit>
  Opened refusal(Problem problem) {
    Opened opened = visit<Kind>();
    opened->refuse(std::move(problem));
    return opened;
  }

  Opened missing(std::string title, Kind kind) {
    const bool unread = !services_.store.problem().empty();
    const char* why = kind == Kind::board
                          ? unread ? tr_later("This board cannot be opened while storage cannot be read.")
                                   : tr_later("There is no such board on this device. It may have been deleted.")
                      : unread ? tr_later("This game cannot be opened while storage cannot be read.")
                               : tr_later("There is no such game on this device. It may have been deleted.");
    return refusal<WaitingVisit>({std::move(title), tr(why)});
  }

  /// For the route's game, when the library does not have it at hand.
  Opened game_not_loaded(std::string title) {
    const records::GameFacts* facts = library_.latest_facts(route_.id());
    if (facts == nullptr) return missing(std::move(title), Kind::game);
    if (facts->bytes > 0) return visit<LoadingVisit>(facts->id, std::move(title));
    return refusal<WaitingVisit>(
        {std::move(title), tr("This game's moves were dropped to save space. It still counts in your statistics.")});
  }

  Opened redirect_to_game(Id id) {
    services_.router.redirect(Route::to(Page::game, id));
    return visit<Visit>();
  }

  bool wants_no_guess() const {
    return route_.parameter(no_guess_parameter) == "1" ||
           services_.settings.no_guess_on(route_.spec().value_or(beginner));
  }

  Opened daily() {
    const Result<int> day = day_to_play(route_.argument, services_.host);
    if (!day) return refusal({tr("No board for that day"), worded(day.error())});
    // A second game on the same mines would spoil the attempt that counts.
    const std::optional<DailyAttempt> attempt = services_.dailies.attempt(*day);
    // A friend's time is set beside that attempt, even if it is over.
    const std::string claim = route_.parameter(claim_parameter);
    if (attempt && (attempt->summary.status == Status::in_progress || !claim.empty())) {
      services_.router.redirect(Route::to(Page::game, attempt->game).with(claim_parameter, claim));
      return visit<Visit>();
    }
    return game(&GameVisit::deal_daily, *day);
  }

  Opened board() {
    if (library_.board(route_.id()) == nullptr) return missing(tr("Board not found"), Kind::board);
    return visit<BoardVisit>(route_.id(), memory_.list);
  }

  Opened play_board() {
    const records::Board* found = library_.board(route_.id());
    return found != nullptr ? game(&GameVisit::play_board, *found) : missing(tr("This game cannot start"), Kind::board);
  }

  Opened saved_game() {
    const records::SavedGame* found = library_.latest_version(route_.id());
    if (found == nullptr) return game_not_loaded(tr("This game cannot start"));
    return game(route_.parameter(again_parameter) == "1" ? &GameVisit::play_mines_of : &GameVisit::resume, *found);
  }

  Opened review() {
    const records::SavedGame* found = library_.latest_version(route_.id());
    if (found == nullptr) return game_not_loaded(tr("No review"));
    // A review would give away what is safe.
    if (found->summary.status == Status::in_progress) return redirect_to_game(found->id);
    return viewer(&Footage::open_own, *found);
  }

  Opened kept_replay() {
    if (const records::Record* found = library_.find({Kind::replay, route_.id()}))
      return viewer(&Footage::open_kept, *records::decode_replay(found->payload));
    return missing(tr("No review"), Kind::game);
  }

  template <typename Open, typename Source>
  Opened viewer(Open open, const Source& source) {
    auto opened = std::make_unique<ReviewVisit>(services_, memory_.game.own_game);
    std::invoke(open, opened->footage, source);
    return opened;
  }

  Opened position() {
    const bool has_one = memory_.file.position || !memory_.file.readings.empty();
    services_.router.redirect(has_one ? adopt_position(memory_.analysis, std::exchange(memory_.file, {}))
                                      : Route{Page::analysis});
    return visit<Visit>();
  }

  Services services_;
  Memory& memory_;
  const records::Library& library_ = services_.library();
  const Route route_ = services_.router.route();
};

}  // namespace

std::unique_ptr<Visit> open_visit(Services services, Memory& memory) { return Opener(services, memory).open(); }

}  // namespace uncover::app
