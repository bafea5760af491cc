// Boards that need no guess. Where plenty of random boards are solvable, draw until one is: that is exactly uniform.
// Elsewhere, play a random board and move a few mines wherever deduction stops, until a game needs no such repair.
// Where even that never settles, grow the board, which always ends but gives a plainer one.
#include <algorithm>

#include "solver/generate/growth.hpp"
#include "solver/generate/sieve.hpp"
#include "solver/play/player.hpp"
#include "support/errors.hpp"
#include "support/random.hpp"

namespace uncover {
namespace solver {
namespace {

/// In cells played.
constexpr std::int64_t repair_budget = 100'000'000;
constexpr int cells_scanned_a_unit = 16;
constexpr int most_games = 20'000;
/// A board that still needs repairs after this many games is going round in circles.
constexpr int games_a_board = 200;
/// Gentle repairs leave a board looking more random, but on a crowded one they may never finish.
constexpr int gentle_games = 100;
constexpr int most_growths = 200;

/// The share of solvable boards falls steeply with the number of mines times their density cubed. That is 0.87 on
/// Expert, where about one board in six is solvable.
int plain_draws(BoardSpec spec) {
  constexpr double hardest_worth_drawing = 1.4;
  constexpr int draws = 100;
  const double density = static_cast<double>(spec.mines) / spec.size.cells();
  return spec.mines * density * density * density <= hardest_worth_drawing ? draws : 0;
}

/// As measured: repairs stop settling at about 35% mines on the largest board, 45% on 100×100 and 60% on 40×40. Above
/// that density, they get no harder.
bool worth_repairing(BoardSpec spec) {
  constexpr double hardest_worth_repairing = 45;
  const double density = std::min(0.6, static_cast<double>(spec.mines) / spec.size.cells());
  const double cubed = density * density * density;
  return spec.size.cells() * cubed * cubed * density <= hardest_worth_repairing;
}

class Repairer {
 public:
  /// It repairs wherever steps of a kind up to `limit` prove nothing.
  Repairer(Player& player, Cell start, StepKind limit, std::uint64_t seed)
      : player_(player), knowledge_(player.knowledge()), start_(knowledge_.spot(start)), limit_(limit), random_(seed) {}

  enum class Played : std::uint8_t { untouched, repaired, abandoned };

  /// Plays the player's layout from the start. A repair changes numbers that earlier steps may have rested on, so only
  /// an untouched game shows that the layout is solvable.
  Played play(bool gently) {
    player_.restart();
    player_.reveal(start_);
    const int cells = knowledge_.spec().size.cells();
    work_ += cells;
    for (int repairs = 0; repairs <= cells && work_ < repair_budget; ++repairs) {
      const std::int64_t counted = player_.counter().work();
      player_.play_up_to(limit_);
      work_ += player_.counter().work() - counted;
      if (knowledge_.cleared() || knowledge_.mines_left() == 0) {
        return repairs == 0 ? Played::untouched : Played::repaired;
      }
      if (!repair(gently)) break;
    }
    return Played::abandoned;
  }

  Layout layout() const {
    std::vector<Cell> mines;
    knowledge_.for_each_spot([&](Spot spot) {
      if (player_.is_mine(spot)) mines.push_back(knowledge_.cell(spot));
    });
    return *Layout::from_mines(knowledge_.spec().size, mines, knowledge_.cell(start_));
  }

  std::int64_t work() const { return work_; }

 private:
  /// A random cell that is `wanted`. Sampling finds a common kind at once; a scan finds a rare one.
  template <typename Wanted>
  std::optional<Spot> pick(Wanted wanted) {
    constexpr int samples = 64;
    const auto spots = static_cast<std::uint32_t>(knowledge_.spots());
    for (int sample = 0; sample < samples; ++sample) {
      ++work_;
      const auto spot = static_cast<Spot>(random_.below(spots));
      if (knowledge_.state(spot) != State::outside && wanted(spot)) return spot;
    }
    work_ += spots / cells_scanned_a_unit;
    found_.clear();
    knowledge_.for_each_spot([&](Spot spot) {
      if (wanted(spot)) found_.push_back(spot);
    });
    if (found_.empty()) return std::nullopt;
    return found_[random_.below(static_cast<std::uint32_t>(found_.size()))];
  }

  bool touches_open_cell(Spot spot) const {
    bool touches = false;
    knowledge_.for_each_neighbour(spot, [&](Spot other) { touches |= knowledge_.state(other) == State::open; });
    return touches;
  }

  bool movable(Spot spot) const { return spot != start_ && !knowledge_.adjacent(spot, start_); }

  /// Flips `spot` and a cell of the other kind: if possible one that no step so far can have rested on.
  bool exchange(Spot spot, Spot clue) {
    const auto fits = [&](Spot other) {
      return player_.is_mine(other) != player_.is_mine(spot) && movable(other) && !knowledge_.adjacent(other, clue);
    };
    auto partner = pick([&](Spot other) {
      return knowledge_.state(other) == State::unknown && fits(other) && !touches_open_cell(other);
    });
    if (!partner) partner = pick([&](Spot other) { return other != clue && fits(other); });
    if (!partner) return false;
    surplus_ += player_.is_mine(spot) ? -1 : 1;
    player_.flip_mine(spot);
    player_.flip_mine(*partner);
    return true;
  }

  /// Moves a clue towards full or empty, whichever is nearer: by one mine if `gently`, else all the way.
  bool repair(bool gently) {
    const auto clue = pick([&](Spot spot) { return knowledge_.is_clue(spot); });
    if (!clue) return breach_wall();
    const Around unknown = knowledge_.unknown_around(*clue);
    const int mines = knowledge_.need(*clue);
    // Leaning against the surplus stops mines from piling up in the part of the board that is solved last.
    const bool fill = count(unknown) - mines + surplus_ < mines;
    Links cells;
    knowledge_.for_each(*clue, unknown, [&](Spot spot) {
      if (player_.is_mine(spot) != fill) cells.add(spot);
    });
    if (gently) return exchange(cells.begin()[random_.below(static_cast<std::uint32_t>(cells.size()))], *clue);
    return std::ranges::all_of(cells, [&](Spot spot) { return exchange(spot, *clue); });
  }

  /// With no clue left, known mines wall off the unknown cells. Moves one of them to the far side.
  bool breach_wall() {
    const auto wall = pick([&](Spot spot) {
      return knowledge_.state(spot) == State::mine && knowledge_.unknown_around(spot) != 0 && touches_open_cell(spot);
    });
    const auto beyond =
        pick([&](Spot spot) { return knowledge_.state(spot) == State::unknown && !player_.is_mine(spot); });
    if (!wall || !beyond) return false;
    --surplus_;
    player_.flip_mine(*beyond);
    player_.flip_mine(*wall);
    return true;
  }

  Player& player_;
  const Knowledge& knowledge_;
  Spot start_;
  StepKind limit_;
  Random random_;
  /// The mines that repairs have brought to the frontier, less those they took away.
  int surplus_ = 0;
  std::int64_t work_ = 0;
  std::vector<Spot> found_;
};

class Search {
 public:
  Search(BoardSpec spec, Cell start, std::optional<StepKind> grade, std::uint64_t seed, const Progress& progress)
      : spec_(spec), start_(start), grade_(grade), seeds_(seed), progress_(progress), player_(spec) {}

  Result<NoGuessBoard> run() {
    for (const auto method : {&Search::by_drawing, &Search::by_repair, &Search::by_growth}) {
      if (auto board = (this->*method)()) return std::move(*board);
      if (cancelled_) return fail(ErrorCode::cancelled);
    }
    return fail(grade_ ? ErrorCode::no_board_of_grade : ErrorCode::no_board_found,
                {spec_.size.width, spec_.size.height, spec_.mines});
  }

 private:
  std::optional<NoGuessBoard> by_drawing() {
    for (int draws = plain_draws(spec_); draws > 0 && carry_on(); --draws) {
      std::optional<Layout> layout = draw_solvable(spec_, start_, seeds_.next(), player_);
      if (auto board = layout ? verify(std::move(*layout)) : std::nullopt) return board;
    }
    return std::nullopt;
  }

  std::optional<NoGuessBoard> by_repair() {
    if (!worth_repairing(spec_)) return std::nullopt;
    Repairer repairer(player_, start_, grade_.value_or(StepKind::two_numbers), seeds_.next());
    for (int games = 0, games_on_board = 0; spent_ < 1 && carry_on();) {
      if (games_on_board++ % games_a_board == 0) player_.begin(draw());
      const auto played = repairer.play(games++ < gentle_games);
      if (auto board = played == Repairer::Played::untouched ? verify(repairer.layout()) : std::nullopt) return board;
      if (played != Repairer::Played::repaired) games_on_board = 0;
      spent_ = std::max(static_cast<double>(games) / most_games, static_cast<double>(repairer.work()) / repair_budget);
    }
    return std::nullopt;
  }

  /// Each try leaves more of the mines for the far side, so that fewer can wall it in.
  std::optional<NoGuessBoard> by_growth() {
    double mine_share = static_cast<double>(spec_.mines) / spec_.size.cells();
    for (int tries = 0; tries < most_growths && carry_on(); ++tries, mine_share *= 0.9) {
      auto layout = grow(spec_, start_, mine_share, seeds_);
      if (auto board = layout ? verify(std::move(*layout)) : std::nullopt) return board;
    }
    return std::nullopt;
  }

  Layout draw() { return *generate(spec_, start_, FirstClick::opening, seeds_.next()); }

  bool carry_on() {
    cancelled_ = cancelled_ || (progress_ && !progress_(std::min(spent_, 1.0)));
    return !cancelled_;
  }

  /// Solves the layout from scratch.
  std::optional<NoGuessBoard> verify(Layout layout) {
    const Grade graded = *player_.grade(layout, start_);
    if (graded.fairness != Fairness::no_guess || graded.hardest != grade_.value_or(graded.hardest)) return std::nullopt;
    return NoGuessBoard{std::move(layout), graded.hardest};
  }

  BoardSpec spec_;
  Cell start_;
  std::optional<StepKind> grade_;
  Random seeds_;
  const Progress& progress_;
  Player player_;
  double spent_ = 0;
  bool cancelled_ = false;
};

Result<NoGuessBoard> search_for_board(BoardSpec spec, Cell start, std::optional<StepKind> grade, std::uint64_t seed,
                                      const Progress& progress) {
  if (auto checked = check_solvable_size(spec.size); !checked) return std::unexpected(checked.error());
  if (auto checked = check(spec); !checked) return std::unexpected(checked.error());
  if (auto checked = check(spec.size, start); !checked) return std::unexpected(checked.error());
  if (spec.mines == spec.size.cells()) {
    return fail(ErrorCode::no_safe_start, {spec.size.width, spec.size.height, spec.mines});
  }
  return Search(spec, start, grade, seed, progress).run();
}

}  // namespace
}  // namespace solver

Result<NoGuessBoard> generate_no_guess(BoardSpec spec, Cell start, std::uint64_t seed, const Progress& progress) {
  return solver::search_for_board(spec, start, std::nullopt, seed, progress);
}

Result<NoGuessBoard> generate_graded(BoardSpec spec, Cell start, StepKind grade, std::uint64_t seed,
                                     const Progress& progress) {
  return solver::search_for_board(spec, start, grade, seed, progress);
}

}  // namespace uncover
