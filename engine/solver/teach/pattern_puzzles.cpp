// Plays small boards by always taking an easiest step, and stops at the first position that needs the pattern.
#include <algorithm>

#include "solver/count/analysis.hpp"
#include "solver/play/player.hpp"
#include "solver/prove/proof.hpp"
#include "solver/prove/shapes.hpp"
#include "support/random.hpp"
#include "uncover/teaching.hpp"

namespace uncover {
namespace solver {
namespace {

constexpr int most_puzzle_games = 1'000'000;
/// More numbers than this are too many to hold in mind.
constexpr std::size_t longest_puzzle = 4;

/// Small enough for cells of a finger's width on any phone, and as dense as Expert. There a 2-2-2 is so rare that it
/// would take ten times as long to find.
BoardSpec board_for(Pattern pattern) { return {{8, 8}, pattern == Pattern::two_two_two ? 18 : 13}; }

StepKind kind_of(Pattern pattern) {
  if (pattern == Pattern::mine_count) return StepKind::mine_count;
  return pattern >= Pattern::one_three_one ? StepKind::several_numbers : StepKind::two_numbers;
}

class PuzzleFinder {
 public:
  explicit PuzzleFinder(Pattern pattern) : pattern_(pattern), kind_(kind_of(pattern)) {}

  std::optional<Puzzle> search(const Layout& layout) {
    const Knowledge& knowledge = player_.knowledge();
    player_.begin(layout);
    player_.reveal(knowledge.spot(*layout.start()));
    for (player_.play_singles(); !knowledge.cleared(); player_.play_singles()) {
      if (auto puzzle = is_promising(knowledge) ? cut(layout) : std::nullopt) return puzzle;
      if (!player_.deduce_further(StepKind::mine_count)) break;
    }
    return std::nullopt;
  }

 private:
  /// Whether no easier step is open, and the pattern may be. This is far cheaper than a proof.
  bool is_promising(const Knowledge& knowledge) {
    knowledge.list_clues(clues_);
    pairs_.clear();
    for (const Spot clue : clues_) knowledge.list_pairs(clue, pairs_);
    if (kind_ == StepKind::two_numbers) {
      return !pairs_.empty() && std::ranges::all_of(pairs_, [&](const Pair& pair) {
        const auto shape = shape_of(kind_, std::array{pair.heavy, pair.light}, knowledge);
        return shape && shape->pattern == pattern_;
      });
    }
    if (!pairs_.empty()) return false;
    if (pattern_ == Pattern::one_three_one || pattern_ == Pattern::two_two_two) {
      const int need = pattern_ == Pattern::one_three_one ? 3 : 2;
      const auto is_corner = [&](Spot clue) {
        return knowledge.need(clue) == need && count(knowledge.unknown_around(clue)) == 5;
      };
      if (std::ranges::none_of(clues_, is_corner)) return false;
    }
    counter_.survey(knowledge);
    return counter_.facts(knowledge).empty() == (kind_ == StepKind::mine_count);
  }

  /// The solver of the puzzle has not seen the game, so all is worked out again from the bare position.
  std::optional<Puzzle> cut(const Layout& layout) {
    Position position{layout.spec()};
    player_.knowledge().for_each_spot([&](Spot spot) {
      const bool open = player_.knowledge().state(spot) == State::open;
      position.faces.push_back(open ? number_face(layout[player_.knowledge().cell(spot)].neighbours()) : Face::covered);
    });
    Knowledge obvious = *Knowledge::of(position, {});
    obvious.deduce_from_singles();
    if (obvious.take_safe() || !is_promising(obvious)) return std::nullopt;
    obvious.for_each_spot([&](Spot spot) {
      if (obvious.state(spot) == State::mine) position.faces[layout.size().index(obvious.cell(spot))] = Face::flag;
    });

    Result<Puzzle> puzzle = puzzle_at(std::move(position));
    if (!puzzle || puzzle->pattern != pattern_) return std::nullopt;
    const Step& key = *key_step(puzzle->proof);
    const auto is_hard = [](const Step& step) { return step.kind != StepKind::one_number; };
    if (key.shape.size() > longest_puzzle || std::ranges::count_if(puzzle->proof, is_hard) > 1) return std::nullopt;

    std::vector<Spot> numbers(key.shape.size());
    std::ranges::transform(key.shape, numbers.begin(), [&](Cell cell) { return obvious.spot(cell); });
    puzzle->safe.clear();
    for (const Fact fact : deduce(std::max(kind_, StepKind::several_numbers), numbers, obvious, counter_).facts) {
      if (!fact.mine) puzzle->safe.push_back(obvious.cell(fact.spot));
    }
    std::ranges::sort(puzzle->safe);
    return puzzle->safe.empty() ? std::nullopt : std::optional(std::move(*puzzle));
  }

  Pattern pattern_;
  StepKind kind_;
  Player player_{board_for(pattern_)};
  Counter counter_;
  std::vector<Spot> clues_;
  std::vector<Pair> pairs_;
};

}  // namespace
}  // namespace solver

Result<Puzzle> make_puzzle(Pattern pattern, std::uint64_t seed) {
  using namespace solver;
  if (std::ranges::count(puzzle_patterns, pattern) == 0)
    return fail("That pattern proves no cell safe, so it has no puzzles.");
  const BoardSpec board = board_for(pattern);
  PuzzleFinder finder(pattern);
  Random random(seed);
  for (int game = 0; game < most_puzzle_games; ++game) {
    const Cell start = board.size.cell(static_cast<int>(random.below(board.size.cells())));
    if (auto puzzle = finder.search(*generate(board, start, FirstClick::opening, random.next()))) {
      return std::move(*puzzle);
    }
  }
  return fail("No puzzle of that pattern was found.");
}

}  // namespace uncover
