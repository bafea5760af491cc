#include <bit>

#include "solver/play/autoplay.hpp"
#include "support/bytes.hpp"
#include "workloads.hpp"

namespace uncover::checksum {
namespace {

void add_steps(Checksum& checksum, const std::vector<Step>& steps, Size size) {
  for (const Step& step : steps) {
    checksum.add(step.text);
    for (const auto* cells : {&step.uses, &step.safe, &step.mines}) {
      for (const Cell cell : *cells) checksum.add(static_cast<std::uint64_t>(size.index(cell)));
    }
  }
}

/// Follows the hints for a while, opening all that is safe after each, then reviews the game.
void add_game(Checksum& checksum, BoardSpec spec, std::uint64_t seed) {
  constexpr int most_hints = 12;
  Game game = *Game::deal(spec, FirstClick::opening, seed);
  std::vector<Cell> moves{spec.size.middle()};
  for (int hints = 0; hints < most_hints; ++hints) {
    for (const Cell cell : moves) checksum.add(game.play({Action::reveal, cell}) ? 1 : 0);
    if (game.status() != Status::in_progress) break;
    const Analysis analysis = *analyze(game.position());
    for (const double chance : analysis.probabilities) checksum.add(std::bit_cast<std::uint64_t>(chance));
    const Hint advice = *hint(game.position());
    add_steps(checksum, advice.steps, spec.size);
    moves = advice.best_guess ? std::vector{advice.best_guess->cell} : analysis.safe;
  }
  const Review reviewed = *review(*game.layout(), game.log());
  for (const ReviewedMove& move : reviewed.moves) checksum.add(move.text);
  checksum.add(reviewed.text);
}

}  // namespace

void guesses_workload(Checksum& checksum) {
  Random random(15);
  for (int round = 0; round < 12; ++round) {
    const BoardSpec spec = round % 2 == 0 ? expert : BoardSpec{{8, 8}, 14};
    Game game = *Game::deal(spec, FirstClick::opening, random.next());
    for (std::vector<Cell> moves{spec.size.middle()};;) {
      for (const Cell cell : moves) checksum.add(game.play({Action::reveal, cell}) ? 1 : 0);
      if (game.status() != Status::in_progress) break;
      moves = analyze(game.position())->safe;
      if (!moves.empty()) continue;
      const GuessExplanation guess = *explain_guess(game.position(), {Effort::deep});
      for (const Candidate& candidate : guess.candidates) {
        checksum.add(static_cast<std::uint64_t>(spec.size.index(candidate.cell)));
        checksum.add(std::bit_cast<std::uint64_t>(candidate.win.value_or(candidate.next_safety)));
      }
      checksum.add(count_arrangements(game.position())->digits);
      moves = {guess.candidates[0].cell};
    }
  }
}

void solver_workload(Checksum& checksum) {
  Random random(2026);
  for (const BoardSpec spec : {beginner, intermediate, expert, BoardSpec{{30, 16}, 170}, BoardSpec{{50, 50}, 500}}) {
    for (int round = 0; round < 3; ++round) {
      const NoGuessBoard board = *generate_no_guess(spec, {round, round}, random.next());
      checksum.add(text_of(board.layout.bitmap()));
      checksum.add(static_cast<std::uint64_t>(board.grade));
      add_game(checksum, spec, random.next());
    }
  }
  solver::Autoplayer player(expert);
  for (int game = 0; game < 20; ++game) {
    checksum.add(player.wins(*generate(expert, {}, FirstClick::safe, random.next()), {}) ? 1 : 0);
  }
}

}  // namespace uncover::checksum
