#include <gmock/gmock.h>

#include <map>

#include "engine/solver/positions.hpp"
#include "uncover/teaching.hpp"

namespace uncover::test {
namespace {

using Mines = BruteForce::Mines;

/// Applies one number at a time until nothing more follows.
BruteForce::Proved obvious_in(const BruteForce& brute, BruteForce::Proved known) {
  for (Mines before = ~Mines{0}; std::exchange(before, known.safe | known.mines) != (known.safe | known.mines);) {
    for (const Cell number : brute.numbers()) {
      if ((brute.around(number) & brute.covered() & ~known.safe & ~known.mines) == 0) continue;
      const BruteForce::Proved more = brute.proved({number}, false, known);
      known = {known.safe | more.safe, known.mines | more.mines};
    }
  }
  return known;
}

bool are_side_by_side(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1; }

/// Whether the step's shape is what its name says, going by the name's own digits and words.
bool fits_its_name(const Step& step, const Position& position, const BruteForce& brute, BruteForce::Proved known) {
  const std::string_view name = name_of(*step.pattern);
  if (name == "mine-count") return step.uses_mine_count;
  if (name == "chain") return step.shape.size() >= 3 && !step.uses_mine_count;

  std::vector<Cell> shape = step.shape;
  const bool bent = name == "1-3-1" || name == "2-2-2";
  const auto is_path = [&] { return std::ranges::adjacent_find(shape, std::not_fn(are_side_by_side)) == shape.end(); };
  while (!is_path() && std::ranges::next_permutation(shape).found) {
  }
  const bool in_line = shape.front().row == shape.back().row || shape.front().column == shape.back().column;
  std::string digits;
  Mines seen = 0;
  Mines shared = ~Mines{0};
  for (const Cell cell : shape) {
    const int need =
        number_of(position.faces[position.spec.size.index(cell)]) - std::popcount(brute.around(cell) & known.mines);
    digits += (digits.empty() ? "" : "-") + std::to_string(need);
    const Mines unknown = brute.around(cell) & brute.covered() & ~known.safe & ~known.mines;
    seen |= unknown;
    shared &= unknown;
  }
  if (digits == "2-1") digits = "1-2";
  if (!is_path() || in_line == bent || !name.starts_with(digits)) return false;
  if (shape.size() > 2) return name == digits;

  const auto cell_at = [&](int index) { return position.spec.size.cell(index); };
  const Cell first = cell_at(std::countr_zero(shared));
  const Cell last = cell_at(std::bit_width(shared) - 1);
  if (std::popcount(shared) != 2) return false;
  if (!are_side_by_side(first, last)) return name == digits + "-hole";
  bool straight = true;
  for (Mines rest = seen; rest != 0; rest &= rest - 1) {
    const Cell cell = cell_at(std::countr_zero(rest));
    straight = straight && (first.row == last.row ? cell.row == first.row : cell.column == first.column);
  }
  return name == (straight ? digits : digits + "-corner");
}

/// Checks each named step against brute force, and counts it.
void check_names(const Position& position, const std::vector<Step>& steps, std::map<Pattern, int>& named) {
  const BruteForce brute(position);
  BruteForce::Proved proved;
  for (const Step& step : steps) {
    if (step.pattern) {
      ++named[*step.pattern];
      const BruteForce::Proved obvious = obvious_in(brute, proved);
      EXPECT_TRUE(fits_its_name(step, position, brute, obvious) || fits_its_name(step, position, brute, proved))
          << name_of(*step.pattern);
      EXPECT_TRUE(std::ranges::includes(step.shape, step.uses));
    }
    if (step.pattern && !step.uses_mine_count) {
      const BruteForce::Proved by_shape = brute.proved(step.shape, false, proved);
      EXPECT_EQ(brute.bits(step.safe) & ~by_shape.safe, 0U);
      EXPECT_EQ(brute.bits(step.mines) & ~by_shape.mines, 0U);
    }
    proved = {proved.safe | brute.bits(step.safe), proved.mines | brute.bits(step.mines)};
  }
}

TEST(Patterns, AreNamedInEveryTurnAndMirror) {
  for (const Pattern pattern : puzzle_patterns) {
    const Moment found{make_puzzle(pattern, 1)->position};
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
      EXPECT_EQ(hint(transformed(found, symmetry).position)->pattern, pattern) << name_of(pattern) << ' ' << symmetry;
    }
  }
}

TEST(Patterns, KnownMinesAreTakenOffTheNumbersFirst) {
  // The 2, 3, 2 each touch the mine above them.
  const Position position = position_of(6, {"01110", "01H10", "12321", "HHHHH", "HHHHH"});
  const CellAnswer answer = *ask_about(position, {3, 1});
  EXPECT_EQ(answer.certainty, Certainty::mine);
  EXPECT_EQ(answer.pattern, Pattern::one_two_one);
}

TEST(Patterns, AFiftyFiftyIsNamed) {
  EXPECT_EQ(hint(position_of(1, {"01H", "01H"}))->pattern, Pattern::fifty_fifty);
  EXPECT_EQ(ask_about(position_of(1, {"01H", "01H"}), {0, 2})->pattern, Pattern::fifty_fifty);
}

TEST(Patterns, ANameIsGivenOnlyToItsShape) {
  std::map<Pattern, int> named;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    SCOPED_TRACE(seed);
    const Position position = small_position(seed);
    check_names(position, hint(position)->steps, named);
  }
  EXPECT_GE(named.size(), 8U);
}

class Puzzles : public ::testing::TestWithParam<Pattern> {};

TEST_P(Puzzles, NeedTheirPatternAndNothingEasierIsOpen) {
  const bool rare = GetParam() == Pattern::one_three_one || GetParam() == Pattern::two_two_two;
  const int count = rare ? 8 : 40;
  std::map<Pattern, int> named;
  for (int seed = 0; seed < count; ++seed) {
    SCOPED_TRACE(seed);
    const Puzzle puzzle = make_puzzle(GetParam(), static_cast<std::uint64_t>(seed)).value();
    const BruteForce brute(puzzle.position);
    const BruteForce::Proved obvious = obvious_in(brute, {});
    EXPECT_EQ(obvious.safe, 0U);
    for (int index = 0; const Face face : puzzle.position.faces)
      EXPECT_EQ(face == Face::flag, (obvious.mines >> index++ & 1) != 0);
    check_names(puzzle.position, puzzle.proof, named);

    const Step& key = *key_step(puzzle.proof);
    ASSERT_FALSE(puzzle.safe.empty());
    if (std::popcount(brute.covered() & ~obvious.mines) <= 16 || !key.uses_mine_count) {
      EXPECT_EQ(brute.bits(puzzle.safe), brute.proved(key.shape, key.uses_mine_count, obvious).safe);
    }
    EXPECT_THAT(analyze(puzzle.position)->safe, ::testing::IsSupersetOf(puzzle.safe));
    for (const Cell first : key.kind > StepKind::two_numbers ? brute.numbers() : std::vector<Cell>{}) {
      for (const Cell second : brute.numbers()) {
        if (second <= first || (brute.around(first) & brute.around(second) & brute.covered() & ~obvious.mines) == 0)
          continue;
        const BruteForce::Proved by_pair = brute.proved({first, second}, false, obvious);
        EXPECT_EQ(by_pair.safe | by_pair.mines, 0U);
      }
    }
  }
  EXPECT_EQ(named, (std::map<Pattern, int>{{GetParam(), count}}));
}

INSTANTIATE_TEST_SUITE_P(Each, Puzzles, ::testing::ValuesIn(puzzle_patterns));

}  // namespace
}  // namespace uncover::test
