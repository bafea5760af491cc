#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <numeric>

#include "positions.hpp"

namespace uncover::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

void expect_odds(const Position& position, const std::vector<double>& expected) {
  const Analysis analysis = analyze(position).value();
  ASSERT_TRUE(analysis.exact);
  ASSERT_EQ(analysis.probabilities.size(), expected.size());
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  for (int index = 0; index < std::ssize(expected); ++index) {
    ASSERT_NEAR(analysis.probabilities[index], expected[index], 1e-12) << "cell " << index;
    if (is_number(position.faces[index])) continue;
    if (expected[index] == 0) safe.push_back(position.spec.size.cell(index));
    if (expected[index] > 1 - 1e-13) mines.push_back(position.spec.size.cell(index));
  }
  EXPECT_EQ(analysis.safe, safe);
  EXPECT_EQ(analysis.mines, mines);
}

TEST(Analysis, AgreesWithBruteForceOnWhatFitsAndOnEveryChance) {
  int impossible = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    Position position = small_position(seed);
    if (seed % 4 == 1) position.spec.mines += 1;
    if (seed % 4 == 2) position.faces[seed % position.faces.size()] = number_face(static_cast<int>(seed % 3));
    const auto all = BruteForce(position).all();
    if (all.empty()) {
      ++impossible;
      EXPECT_FALSE(analyze(position));
      continue;
    }
    std::vector<double> expected;
    for (std::size_t index = 0; index < position.faces.size(); ++index) {
      const auto with_mine = std::ranges::count_if(all, [&](auto mines) { return ((mines >> index) & 1) != 0; });
      expected.push_back(static_cast<double>(with_mine) / static_cast<double>(all.size()));
    }
    expect_odds(position, expected);
  }
  EXPECT_GT(impossible, 50);
}

// The reference chances were computed with JSMinesweeper's engine.
TEST(Analysis, AgreesWithReferencePositions) {
  std::ifstream file(UNCOVER_SOURCE_DIR "/tests/engine/solver/data/positions.jsonl");
  int checked = 0;
  for (std::string line; std::getline(file, line); ++checked) {
    SCOPED_TRACE(checked);
    const auto row = nlohmann::json::parse(line);
    const auto rows = row["rows"].get<std::vector<std::string>>();
    std::vector<double> expected;
    for (const auto& chances : row["p"]) expected.insert(expected.end(), chances.begin(), chances.end());
    expect_odds(position_of(row["mines"], {rows.begin(), rows.end()}), expected);
  }
  EXPECT_EQ(checked, 26);
}

TEST(Analysis, TrustsFlagsOnlyWhenAsked) {
  const Position position = position_of(1, {"1F", ".."});
  EXPECT_THAT(analyze(position)->mines, IsEmpty());
  const Analysis trusting = *analyze(position, {.trust_flags = true});
  EXPECT_THAT(trusting.mines, ElementsAre(Cell{0, 1}));
  EXPECT_THAT(trusting.safe, ElementsAre(Cell{1, 0}, Cell{1, 1}));
  EXPECT_THAT(analyze(position_of(2, {"1F", "F."}), {.trust_flags = true}).error().message, HasSubstr("impossible"));
}

/// Pairs of 1s that hold one mine between them or two apart, with `spare` cells that touch no number.
Position many_choices(int choices, int spare, int mines) {
  std::string row;
  for (int choice = 0; choice < choices; ++choice) row += ".1.1.";
  row.append(static_cast<std::size_t>(spare), '.');
  return position_of(mines, {row});
}

TEST(Analysis, DecidesCertaintyExactlyWhereCountsOverflowADouble) {
  // Only the one arrangement with the fewest mines fits.
  const Analysis fewest = *analyze(many_choices(400, 3000, 400));
  EXPECT_EQ(fewest.mines.size(), 400U);
  EXPECT_EQ(fewest.safe.size(), 800U + 3000U);

  // One spare mine has 400 + 3000 places to be.
  const Analysis one_more = *analyze(many_choices(400, 3000, 401));
  EXPECT_THAT(one_more.safe, IsEmpty());
  EXPECT_THAT(one_more.mines, IsEmpty());
  EXPECT_NEAR(one_more.probabilities.front(), 1.0 / 3400, 1e-15);
  EXPECT_NEAR(one_more.probabilities.back(), 1.0 / 3400, 1e-15);

  // Each choice acts as one more spare cell, and the number of arrangements has over a thousand digits.
  EXPECT_NEAR(analyze(many_choices(400, 3000, 2100))->probabilities.front(), 0.5, 1e-12);
}

TEST(Analysis, DoesNotTakeATinyDoubtForACertainty) {
  // A ring of 1s has its mine in the middle, unless all four mines stand around it in one of two pinwheels.
  const Size size{256, 256};
  std::vector rows(256, std::string(256, '.'));
  size.for_each_neighbour(size.middle(), [&](Cell cell) { rows[cell.row][cell.column] = '1'; });
  const Position position = position_of(4, {rows.begin(), rows.end()});
  const Analysis analysis = *analyze(position);
  EXPECT_THAT(analysis.mines, IsEmpty());
  EXPECT_GT(analysis.probabilities[size.index(size.middle())], 1 - 1e-13);
  EXPECT_LT(analysis.probabilities[size.index(size.middle())], 1);
}

TEST(Analysis, AccountsForEveryMineOnALargeBoard) {
  const Layout layout = *generate({{100, 100}, 2000}, {50, 50}, FirstClick::opening, 3);
  const Position position = partly_open(layout, [](Cell cell) { return cell.row % 9 < 3 && cell.column % 11 < 6; });
  const Analysis analysis = *analyze(position);
  ASSERT_TRUE(analysis.exact);
  EXPECT_NEAR(std::accumulate(analysis.probabilities.begin(), analysis.probabilities.end(), 0.0), 2000, 1e-8);
  EXPECT_EQ(std::ranges::count(analysis.probabilities, 1.0), std::ssize(analysis.mines));
  for (const Cell cell : analysis.mines) EXPECT_TRUE(layout[cell].is_mine());
  for (const Cell cell : analysis.safe) EXPECT_FALSE(layout[cell].is_mine());
}

TEST(Analysis, GivesOnlyWhatIsCertainWhenPastTheBudget) {
  const Layout layout = tangled_layout();
  const Analysis analysis = *analyze(partly_open(layout, on_lattice));
  EXPECT_FALSE(analysis.exact);
  EXPECT_THAT(analysis.probabilities, IsEmpty());
  EXPECT_THAT(analysis.safe, Contains(Cell{1, 1}));
  for (const Cell cell : analysis.mines) EXPECT_TRUE(layout[cell].is_mine());
  for (const Cell cell : analysis.safe) EXPECT_FALSE(layout[cell].is_mine());
}

TEST(Analysis, RefusesWhatIsNotAPositionItCanTake) {
  EXPECT_THAT(analyze({{{257, 256}, 1}, {}}).error().message, HasSubstr("65,792 cells; hints, odds"));
  EXPECT_THAT(analyze({{{2, 2}, 1}, {Face::covered}}).error().message, HasSubstr("has 4 cells, not 1"));
  EXPECT_THAT(analyze({{{1, 1}, 1}, {Face::exploded}}).error().message, HasSubstr("end of a game"));
  EXPECT_THAT(analyze({{{1, 1}, 2}, {Face::covered}}).error().message, HasSubstr("Mines must be"));
  EXPECT_TRUE(check_solvable_size({256, 256}));
}

}  // namespace
}  // namespace uncover::test
