// Replays a game beside a record of all that its player could have proved.
#include <algorithm>

#include "solver/count/analysis.hpp"
#include "solver/guess/guesser.hpp"
#include "solver/guess/unavoidable.hpp"
#include "solver/prove/proof.hpp"
#include "solver/wording.hpp"
#include "support/errors.hpp"

namespace uncover {
namespace solver {
namespace {

/// A forced guess is poor if it is riskier than the safest by more than this.
constexpr double tolerated_extra_risk = 0.05;

/// A reviewed move, and the verdict if it loses the game.
struct Judgement {
  ReviewedMove move;
  Verdict verdict = Verdict::mistake;
};

class Judge {
 public:
  explicit Judge(const Game& game) : game_(game), knowledge_(game.spec()) {}

  /// Call before the game plays the move that opens `cells`.
  Judgement judge(std::span<const Cell> cells, Action action) {
    if (!game_.started()) return {{.mark = Mark::first_click, .reason = MoveReason::first_click}};
    std::vector<Spot> doubtful;
    for (const Cell cell : cells) doubtful.push_back(knowledge_.spot(cell));
    const auto all_safe = [&] {
      std::erase_if(doubtful, [&](Spot spot) { return knowledge_.state(spot) == State::safe; });
      return doubtful.empty();
    };
    knowledge_.deduce_from_pairs();
    const bool exact = all_safe() || *settle(knowledge_, counter_);
    if (all_safe()) {
      return {{.reason = action == Action::chord ? MoveReason::chord_proved_safe : MoveReason::proved_safe}};
    }
    const Spot riskiest = *std::ranges::max_element(doubtful, {}, [&](Spot spot) { return risk(spot); });
    if (knowledge_.state(riskiest) == State::mine) return judge_certain_mine(riskiest);
    if (!exact) return {{.mark = Mark::unknown, .reason = MoveReason::too_tangled}, Verdict::unknown};
    return judge_guess(riskiest);
  }

  /// Call after the game has played the move, to see what it opened.
  void observe(std::vector<Cell> cells) {
    while (!cells.empty()) {
      const Cell cell = cells.back();
      cells.pop_back();
      const Face face = game_.face(cell);
      if (!is_number(face) || knowledge_.state(knowledge_.spot(cell)) == State::open) continue;
      knowledge_.open(knowledge_.spot(cell), number_of(face));
      if (face == Face::zero) game_.spec().size.for_each_neighbour(cell, [&](Cell other) { cells.push_back(other); });
    }
  }

 private:
  double risk(Spot spot) const { return knowledge_.state(spot) == State::mine ? 1 : counter_.chance(spot); }
  Guess guess_at(Spot spot) const { return {knowledge_.cell(spot), risk(spot)}; }

  std::vector<Step> proof_of(std::span<const Spot> targets) const {
    const Position position = game_.position();
    return prove(position, *Knowledge::of(position, {}), targets);
  }

  Judgement judge_certain_mine(Spot spot) const {
    return {{.mark = Mark::needless_guess,
             .taken = guess_at(spot),
             .proof = proof_of(std::array{spot}),
             .reason = MoveReason::proved_mine}};
  }

  Judgement judge_guess(Spot spot) {
    const Guess taken = guess_at(spot);
    if (is_coin_flip(knowledge_, spot)) {
      return {{.mark = Mark::forced_guess, .taken = taken, .best = taken, .reason = MoveReason::coin_flip},
              Verdict::bad_luck};
    }
    const Guess safest_guess = guess_at(safest(knowledge_, counter_));
    // Counting again leaves out the cells just proved, which may have joined this cell's region to others.
    if (counter_.count(knowledge_) == Outcome::counted) {
      if (const std::vector<Spot> region = sealed_region(knowledge_, counter_, spot); !region.empty()) {
        const Spot best = *std::ranges::min_element(region, {}, [&](Spot other) { return risk(other); });
        return judge_forced(taken, guess_at(best), MoveReason::sealed_pocket);
      }
    }
    std::vector<Spot> safe;
    knowledge_.for_each_spot([&](Spot other) {
      if (knowledge_.state(other) == State::safe) safe.push_back(other);
    });
    if (safe.empty()) return judge_forced(taken, safest_guess, MoveReason::nothing_certain);
    return {{.mark = Mark::needless_guess,
             .taken = taken,
             .proof = proof_of(safe),
             .reason = MoveReason::safe_cell_elsewhere}};
  }

  /// A riskier cell is never called poor if it is the one that a hint would have shown.
  Judgement judge_forced(Guess taken, Guess best, MoveReason reason) {
    Judgement judgement{{.mark = Mark::forced_guess, .taken = taken, .best = best, .reason = reason},
                        Verdict::bad_luck};
    if (taken.mine_probability <= best.mine_probability * (1 + 1e-12)) judgement.move.best = taken;
    if (reason == MoveReason::nothing_certain) judgement.move.comparison = hint(game_.position())->comparison;
    const bool hinted = judgement.move.comparison && judgement.move.comparison->best.cell == taken.cell;
    if (taken.mine_probability > best.mine_probability + tolerated_extra_risk &&
        (*game_.layout())[taken.cell].is_mine() && !hinted) {
      judgement.verdict = Verdict::poor_guess;
    }
    return judgement;
  }

  const Game& game_;
  Knowledge knowledge_;
  Counter counter_;
};

/// The cells that the event opens directly, before any flood.
std::vector<Cell> cells_opened(const Game& game, Event event) {
  const Size size = game.spec().size;
  if (game.status() != Status::in_progress || !size.contains(event.cell)) return {};
  const Face face = game.face(event.cell);
  if (event.action == Action::reveal && face == Face::covered) return {game.started() ? event.cell : *game.start()};
  if (event.action != Action::chord || !is_number(face)) return {};
  std::vector<Cell> covered;
  int flags = 0;
  size.for_each_neighbour(event.cell, [&](Cell cell) {
    if (game.face(cell) == Face::covered) covered.push_back(cell);
    if (game.face(cell) == Face::flag) ++flags;
  });
  if (flags != number_of(face)) covered.clear();
  return covered;
}

int count_marked(const Review& review, Mark mark) {
  return static_cast<int>(std::ranges::count(review.moves, mark, &ReviewedMove::mark));
}

}  // namespace
}  // namespace solver

Result<Review> review(const Layout& layout, std::span<const Event> log, const Progress& progress) {
  using namespace solver;
  if (auto checked = check_solvable_size(layout.size()); !checked) return std::unexpected(checked.error());
  auto game = Game::on(std::make_shared<const Layout>(layout));
  if (!game) return std::unexpected(game.error());

  Review result;
  Judge judge(*game);
  for (int index = 0; index < std::ssize(log); ++index) {
    if (progress && !progress(static_cast<double>(index) / static_cast<double>(log.size())))
      return fail(ErrorCode::cancelled);
    const std::vector<Cell> cells = cells_opened(*game, log[index]);
    Judgement judgement = cells.empty() ? Judgement{} : judge.judge(cells, log[index].action);
    if (auto played = game->play(log[index]); !played) return std::unexpected(played.error());
    if (cells.empty()) continue;
    judge.observe(cells);

    ReviewedMove& move = result.moves.emplace_back(std::move(judgement.move));
    move.event = index;
    move.exploded = game->status() == Status::lost;
    move.cells_opened = static_cast<int>(cells.size());
    // A chord can open a mine only if a flag beside it is wrong. It still gets the verdict of the guess it amounts to.
    if (move.exploded && log[index].action == Action::chord) move.mark = Mark::wrong_flag_chord;
    if (move.exploded) result.verdict = judgement.verdict;
    if (!move.proof.empty()) move.pattern = key_step(move.proof)->pattern;
    if (move.reason == MoveReason::coin_flip) move.pattern = Pattern::fifty_fifty;
    move.text = move_text(move, Catalogue());
  }
  if (game->status() == Status::won) result.verdict = Verdict::won;
  result.forced_guesses = count_marked(result, Mark::forced_guess);
  result.needless_guesses = count_marked(result, Mark::needless_guess);
  result.unjudged_moves = count_marked(result, Mark::unknown);
  result.text = review_text(result, Catalogue());
  return result;
}

}  // namespace uncover
