#include <gmock/gmock.h>

#include "perfect_player.hpp"
#include "solver/guess_wording.hpp"
#include "uncover/guesses.hpp"

namespace uncover::test {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using Arrangements = std::vector<BruteForce::Mines>;

constexpr double tolerance = 1e-12;

std::vector<Cell> covered_cells(const Position& position) {
  std::vector<Cell> cells;
  for (int index = 0; index < position.spec.size.cells(); ++index) {
    if (!is_number(position.faces[index])) cells.push_back(position.spec.size.cell(index));
  }
  return cells;
}

double share(std::size_t part, std::size_t whole) { return static_cast<double>(part) / static_cast<double>(whole); }

/// A candidate's figures, from the list of all arrangements.
Candidate by_brute_force(const Position& position, Cell cell, const Arrangements& all) {
  const BruteForce brute(position);
  Candidate expected{.cell = cell, .risk = 1};
  for (const auto& [number, part] : PerfectPlayer(position).split(cell, all)) {
    std::size_t survivors = 0;
    for (const Cell next : covered_cells(position)) {
      const auto safe = std::ranges::count_if(part, [&](auto mines) { return (mines & brute.bit(next)) == 0; });
      if (next != cell) survivors = std::max(survivors, static_cast<std::size_t>(safe));
    }
    const bool won = survivors == 0;
    expected.risk -= share(part.size(), all.size());
    expected.progress += won || survivors == part.size() ? share(part.size(), all.size()) : 0;
    expected.next_safety += share(won ? part.size() : survivors, all.size());
  }
  return expected;
}

void expect_figures(const Candidate& found, const Candidate& expected) {
  EXPECT_NEAR(found.risk, expected.risk, tolerance);
  EXPECT_NEAR(found.progress, expected.progress, tolerance);
  EXPECT_NEAR(found.next_safety, expected.next_safety, tolerance);
}

TEST(Explanation, HasTheCandidatesFiguresOfBruteForce) {
  for (int seed = 0, checked = 0; checked < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Position position = small_position(seed);
    if (covered_cells(position).size() > 10 || !hint(position)->best_guess) continue;
    const Arrangements all = BruteForce(position).all();
    if (all.size() > 24) continue;
    const GuessExplanation explained = *explain_guess(position, {++checked % 2 == 0 ? Effort::quick : Effort::deep});
    PerfectPlayer perfect(position);
    for (const Candidate& candidate : explained.candidates) {
      expect_figures(candidate, by_brute_force(position, candidate.cell, all));
      EXPECT_EQ(candidate.win, share(perfect.wins_after(candidate.cell), all.size()));
    }
    EXPECT_EQ(explained.candidates[0].win, share(perfect.wins(), all.size()));
    EXPECT_TRUE(std::ranges::is_sorted(explained.candidates, std::greater(), &Candidate::win));
    EXPECT_EQ(explained.comparison->best, explained.candidates[0]);
    EXPECT_THAT(explained.candidates, ::testing::Contains(explained.comparison->safest));
  }
}

TEST(Explanation, HasTheDeadCellsCountsAndOutlooksOfBruteForce) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    const Position position = small_position(seed);
    if (covered_cells(position).size() > 11) continue;
    const Arrangements all = BruteForce(position).all();
    EXPECT_EQ(*count_arrangements(position), ArrangementCount{std::to_string(all.size())});
    std::vector<Cell> dead;
    for (const Cell cell : covered_cells(position)) {
      const auto parts = PerfectPlayer(position).split(cell, all);
      if (parts.size() == 1 && parts.begin()->second.size() < all.size()) dead.push_back(cell);
      const CellOutlook outlook = *cell_outlook(position, cell);
      expect_figures(outlook.candidate, by_brute_force(position, cell, all));
      ASSERT_EQ(outlook.reveals.size(), parts.size());
      for (const Reveal& reveal : outlook.reveals) {
        EXPECT_NEAR(reveal.chance, share(parts.at(reveal.number).size(), all.size()), tolerance);
      }
    }
    EXPECT_EQ(explain_guess(position)->dead, dead);
  }
}

TEST(Explanation, SaysWhatEachNumberWouldProve) {
  const Position position = position_of(1, {"HHHH"});
  const CellOutlook outlook = *cell_outlook(position, {0, 0});
  EXPECT_THAT(outlook.reveals, ElementsAre(Reveal{0, 0.5, {{0, 1}}}, Reveal{1, 0.25, {{0, 2}, {0, 3}}, {{0, 1}}}));
  EXPECT_FALSE(cell_outlook(position, {1, 0}));
  EXPECT_FALSE(cell_outlook(position_of(1, {"1HHH"}), {0, 0}));
}

TEST(Explanation, ListsEachCoinFlipOnceEvenIfACellIsSafe) {
  const GuessExplanation explained = *explain_guess(position_of(2, {"H1001H", "H10H1H"}));
  EXPECT_THAT(explained.coin_flips, ElementsAre(std::vector<Cell>{{0, 0}, {1, 0}}, std::vector<Cell>{{0, 5}, {1, 5}}));
  EXPECT_TRUE(explained.candidates.empty());
}

TEST(Explanation, IsTheOneThatHintsAndReviewsGive) {
  const Layout layout = layout_of({"..*..", ".S...", "*....", "...*.", ".*..."});
  const Position position = partly_open(layout, [](Cell cell) { return cell == Cell{1, 1}; });
  const GuessExplanation explained = *explain_guess(position);
  EXPECT_EQ(hint(position)->comparison, explained.comparison);
  EXPECT_THAT(hint(position)->text, EndsWith(explained.text));
  const std::array<Event, 2> log{{{Action::reveal, {1, 1}}, {Action::reveal, explained.candidates[0].cell}}};
  const ReviewedMove move = review(layout, log)->moves[1];
  EXPECT_EQ(move.comparison, explained.comparison);
  EXPECT_THAT(solver::explained_move_text(move, Catalogue()), EndsWith("This was the best guess. " + explained.text));
}

TEST(Explanation, ShowsADecimalWhereWholePercentagesWouldTie) {
  const GuessComparison close{GuessReason::wins_more, {.risk = 0.25, .win = 0.404}, {.risk = 0.2, .win = 0.398}};
  EXPECT_EQ(solver::comparison_text(close, Catalogue()),
            "The safest cell's risk is 20%, but the best guess wins more games: 40.4% against 39.8%.");
}

TEST(Explanation, IsEmptyPastTheBudget) {
  const Position tangled = partly_open(tangled_layout(), on_lattice);
  EXPECT_EQ(*explain_guess(tangled), GuessExplanation{.exact = false});
  EXPECT_EQ(*count_arrangements(tangled), ArrangementCount{.exact = false});
}

TEST(ArrangementCount, HasEveryDigit) {
  const Position untouched{{{10, 10}, 50}, std::vector(100, Face::covered)};
  EXPECT_EQ(*count_arrangements(untouched), ArrangementCount{"100891344545564193334812497256"});
}

TEST(ArrangementCount, IsRoundedForAHugePosition) {
  // Each pair of 1s is a region of its own, which holds one mine or two.
  Position position{{{240, 240}, 9000}, std::vector(240 * 240, Face::covered)};
  for (int row = 1; row < 239; row += 6) {
    for (int column = 1; column < 236; column += 6) {
      position.faces[row * 240 + column] = position.faces[row * 240 + column + 2] = number_face(1);
    }
  }
  const ArrangementCount count = *count_arrangements(position);
  EXPECT_FALSE(count.exact);
  EXPECT_GT(count.digits.size(), 9000U);
  EXPECT_LT(count.digits.find_last_not_of('0'), 12U);
}

/// Whether the numbers fit together, by trying every set of mines.
bool fit_together(const BruteForce& brute, const std::vector<Cell>& numbers, bool with_total) {
  return !brute.fitting(numbers, with_total).empty();
}

TEST(Contradiction, HasAsFewNumbersAsBruteForceFinds) {
  for (int seed = 0, checked = 0; checked < 150; ++seed) {
    SCOPED_TRACE(seed);
    Position position = small_position(seed);
    const std::vector<Cell> numbers = BruteForce(position).numbers();
    if (numbers.empty() || numbers.size() > 8 || covered_cells(position).size() > 9) continue;
    Face& slip = position.faces[position.spec.size.index(numbers[seed % numbers.size()])];
    slip = number_face((number_of(slip) + 1) % 4);
    const BruteForce brute(position);
    const std::optional<Contradiction> found = *find_contradiction(position);
    ASSERT_EQ(found.has_value(), brute.all().empty());
    if (!found) continue;
    ++checked;
    const bool with_total = fit_together(brute, numbers, false);
    EXPECT_EQ(with_total, found->reason >= ContradictionReason::too_few_mines);
    EXPECT_FALSE(fit_together(brute, found->numbers, with_total));
    for (unsigned set = 0; set < 1U << numbers.size(); ++set) {
      if (std::popcount(set) != std::ssize(found->numbers) - 1) continue;
      std::vector<Cell> fewer;
      for (unsigned rest = set; rest != 0; rest &= rest - 1) fewer.push_back(numbers[std::countr_zero(rest)]);
      EXPECT_TRUE(fit_together(brute, fewer, with_total));
    }
  }
}

TEST(Contradiction, SaysWhy) {
  const auto why = [](int mines, const std::vector<std::string_view>& rows) {
    return find_contradiction(position_of(mines, rows), {.trust_flags = true})->value().text;
  };
  EXPECT_EQ(why(2, {"H3FH"}), "This 3 touches only 2 covered cells.");
  EXPECT_EQ(why(2, {"F1FH"}), "This 1 touches 2 flags.");
  EXPECT_EQ(why(1, {"FFH"}), "There are 2 flags, but the mine total is 1.");
  EXPECT_EQ(why(1, {"H1HH1H"}), "With these numbers the board needs at least 2 mines, but its total is 1.");
  EXPECT_EQ(why(3, {"H1HH"}), "With these numbers the board holds at most 2 mines, but its total is 3.");
  EXPECT_EQ(why(3, {"H1H"}), "Only 2 cells are covered, but the mine total is 3.");
  EXPECT_EQ(why(2, {"12", "HH"}), "No way of placing mines satisfies these 2 numbers at once.");
}

}  // namespace
}  // namespace uncover::test
