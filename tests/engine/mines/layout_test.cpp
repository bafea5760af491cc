#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/picture.hpp"
#include "mines/generator.hpp"
#include "mines/layout_builder.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;

TEST(Generator, CountsNeighboursAtEveryShapeAndDensity) {
  for (const Size size : {Size{1, 1}, {1, 70}, {70, 1}, {7, 9}, {64, 3}, {4096, 2}, {4099, 3}, {8193, 2}}) {
    for (const int mines : {0, 1, size.cells() / 5, size.cells() / 2, size.cells() - 1, size.cells()}) {
      const Layout layout = generate({size, mines}, size.middle(), FirstClick::safe, 3).value();
      int found = 0;
      int wrong = 0;
      for (int index = 0; index < size.cells(); ++index) {
        int around = 0;
        size.for_each_neighbour(size.cell(index), [&](Cell cell) { around += layout[cell].is_mine() ? 1 : 0; });
        wrong += layout.squares()[index].neighbours() != around ? 1 : 0;
        found += layout.squares()[index].is_mine() ? 1 : 0;
      }
      EXPECT_EQ(wrong, 0) << size.width << "x" << size.height;
      EXPECT_EQ(found, mines);
      EXPECT_EQ(layout.start().has_value(), mines < size.cells());
      EXPECT_EQ(Layout::from_bitmap(size, layout.bitmap(), layout.start()).value(), layout);
    }
  }
}

TEST(Generator, KeepsAnOpeningFreeWhereThereIsRoom) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    EXPECT_TRUE(generate({{5, 5}, 16}, {2, 2}, FirstClick::opening, seed).value()[(Cell{2, 2})].is_zero());
    EXPECT_TRUE(generate({{5, 5}, 21}, {0, 0}, FirstClick::opening, seed).value()[(Cell{0, 0})].is_zero());
    EXPECT_FALSE(generate({{5, 5}, 17}, {2, 2}, FirstClick::opening, seed).value()[(Cell{2, 2})].is_mine());
  }
}

/// How many standard deviations Pearson's statistic lies from what equal chances would give.
template <typename Counts>
double deviations_from_uniform(const Counts& counts, double expected, double variance_share = 1) {
  double statistic = 0;
  for (const auto& [outcome, count] : counts) statistic += std::pow(count - expected, 2) / (expected * variance_share);
  const auto freedom = static_cast<double>(counts.size() - 1);
  return std::abs(statistic - freedom) / std::sqrt(2 * freedom);
}

TEST(Generator, MakesEveryLayoutEquallyLikely) {
  for (const auto& [mines, layouts] : {std::pair{1, 8}, {3, 56}, {4, 70}, {6, 28}}) {
    std::map<std::vector<std::uint8_t>, int> counts;
    for (int seed = 0; seed < layouts * 200; ++seed)
      ++counts[MinePlacer({{3, 3}, mines}, {0, 1}, FirstClick::safe, seed).finish()];
    EXPECT_EQ(std::ssize(counts), layouts);
    EXPECT_LT(deviations_from_uniform(counts, 200), 4) << mines;
  }
}

TEST(Generator, FavoursNoCellOfExpert) {
  constexpr int boards = 3000;
  std::map<int, int> counts;
  for (int seed = 0; seed < boards; ++seed) {
    const auto bitmap = MinePlacer(expert, {}, FirstClick::safe, seed).finish();
    for (int index = 1; index < 480; ++index) counts[index] += (bitmap[index / 8] >> (index % 8)) & 1;
  }
  EXPECT_LT(deviations_from_uniform(counts, boards * 99.0 / 479, 1 - 99.0 / 479), 4);
}

TEST(Generator, NamesTheValueAndTheLimit) {
  const auto refusal = [](BoardSpec spec) { return generate(spec, {}, FirstClick::safe, 0).error().message; };
  EXPECT_EQ(refusal({{0, 5}, 1}), "Width must be at least 1, not 0.");
  EXPECT_EQ(refusal({{5, -2}, 1}), "Height must be at least 1, not -2.");
  EXPECT_EQ(refusal({{5, 5}, 26}), "Mines must be from 0 to 25 on a 5×5 board, not 26.");
  EXPECT_THAT(refusal({{65536, 65536}, 1}), HasSubstr("4,294,967,296 cells; the limit is 100,000,000"));
}

TEST(Layout, IsTheSameWhenBuiltInSlices) {
  const Layout whole = generate({{37, 41}, 400}, {}, FirstClick::safe, 1).value();
  const auto bitmap = whole.bitmap();
  LayoutBuilder builder = LayoutBuilder::begin(whole.size(), bitmap, whole.start()).value();
  int slices = 1;
  while (!builder.advance(80)) ++slices;
  EXPECT_EQ(slices, 21);
  EXPECT_EQ(std::move(builder).finish(), whole);
}

TEST(Layout, RefusesRepeatedMinesAndAStartOnAMine) {
  EXPECT_THAT(Layout::from_mines({2, 2}, std::vector<Cell>{{1, 1}, {1, 1}}).error().message, HasSubstr("twice"));
  EXPECT_THAT(Layout::from_mines({2, 2}, std::vector<Cell>{{1, 1}}, Cell{1, 1}).error().message, HasSubstr("start"));
}

TEST(Layout, StartsByDefaultAtTheZeroElseTheSafeCellNearestTheMiddle) {
  EXPECT_EQ(layout_of({"*....", "..*..", ".....", "...*.", "....."})->start_or_default(), (Cell{3, 1}));
  EXPECT_EQ(layout_of({".**", "**.", "***"})->start_or_default(), (Cell{1, 2}));
  EXPECT_EQ(layout_of({"**"})->start_or_default(), std::nullopt);
}

// The expected values are those on which JSMinesweeper and ms-toollib agree.
TEST(Measures, MatchOtherPrograms) {
  std::ifstream file(UNCOVER_SOURCE_DIR "/tests/engine/mines/boards.jsonl");
  int boards = 0;
  for (std::string line; std::getline(file, line); ++boards) {
    const auto board = nlohmann::json::parse(line);
    const Measures measures = measure(*layout_of(board["rows"].get<Picture>()));
    EXPECT_EQ(measures.bbbv, board["bbbv"].get<int>());
    EXPECT_EQ(measures.openings, board["openings"].get<int>());
  }
  EXPECT_EQ(boards, 20);
}

TEST(Generator, PlacesTheSameMinesHoweverItsWorkIsCutUp) {
  for (const int mines : {0, 700, 3000, 4130}) {
    const BoardSpec spec{{70, 59}, mines};
    MinePlacer sliced(spec, {3, 4}, FirstClick::opening, 9);
    int slices = 1;
    while (!sliced.advance(100)) ++slices;
    EXPECT_GT(slices, 30);
    EXPECT_EQ(std::move(sliced).finish(), generate(spec, {3, 4}, FirstClick::opening, 9)->bitmap());
  }
}

}  // namespace
}  // namespace uncover::testing
