#include <gmock/gmock.h>

#include "engine/picture/files.hpp"
#include "engine/picture/screenshots.hpp"
#include "picture/settling.hpp"
#include "pictures/picture_file.hpp"

namespace uncover::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr Scene window{260, 230, 41, 33, 18};

ErrorCode refusal(const Pixels& picture) {
  const auto reading = read_picture(picture);
  return reading ? ErrorCode::other : reading.error().code;
}

class CellSize : public ::testing::TestWithParam<double> {};

TEST_P(CellSize, IsReadInAWindowAndAfterJpeg) {
  const double cell = GetParam();
  const Position position = half_played({{11, 8}, 20}, static_cast<std::uint64_t>(cell));
  for (const Paints& paints : {grey_paints, pale_paints}) {
    const Scene scene{static_cast<int>(cell * 11) + 90, static_cast<int>(cell * 8) + 60, 57.3, 21.6, cell, paints};
    const Pixels picture = screenshot_of(position, scene);
    for (const Pixels& shown : {picture, pictures::decode(jpeg_of(picture, 75)).value()}) {
      const auto reading = read_picture(shown, 20);
      ASSERT_TRUE(reading) << reading.error().message;
      EXPECT_EQ(reading->position, position);
      EXPECT_NEAR(reading->grid.x, scene.left, 1.5);
      EXPECT_NEAR(reading->grid.height, cell * 8, 2);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Screenshot, CellSize, ::testing::Values(14, 15.4, 16, 21.25, 33.3));

TEST(Screenshot, MayBeTheBoardAndNothingElse) {
  const Position position = half_played(beginner, 3);
  const PictureReading reading = read_picture(screenshot_of(position, {144, 144})).value();
  EXPECT_EQ(reading.position, position);
  EXPECT_EQ(reading.total, formats::MineTotal::standard);
  EXPECT_THAT(reading.doubtful, IsEmpty());
}

TEST(Screenshot, MayBeOfAGameNotYetBegun) {
  const Position fresh{beginner, std::vector(81, Face::covered)};
  EXPECT_EQ(read_picture(screenshot_of(fresh, window)).value().position, fresh);
}

TEST(Screenshot, DoesNotAssumeAStandardTotalThatCannotBe) {
  EXPECT_EQ(read_picture(screenshot_of(half_played({{9, 9}, 30}, 1), window)).value().total,
            formats::MineTotal::estimated);
}

TEST(Screenshot, TakesAShownMineForACoveredCellInDoubt) {
  const Position position = half_played(beginner, 3);
  Position lost = position;
  const auto index = static_cast<int>(std::ranges::find(lost.faces, Face::covered) - lost.faces.begin());
  lost.faces[index] = Face::mine;
  const PictureReading reading = read_picture(screenshot_of(lost, window)).value();
  EXPECT_EQ(reading.position, position);
  EXPECT_THAT(reading.doubtful, ElementsAre(::testing::Field(&DoubtfulCell::cell, beginner.size.cell(index))));
}

TEST(Screenshot, IsRefusedWithoutAWholeBoard) {
  EXPECT_EQ(refusal(screenshot_of({}, window)), ErrorCode::no_board_in_picture);
  EXPECT_EQ(refusal({1, 1, {0, 0, 0, 0}}), ErrorCode::no_board_in_picture);
  EXPECT_EQ(refusal(screenshot_of({beginner, std::vector(81, Face::zero)}, window)), ErrorCode::board_unreadable);
  EXPECT_EQ(refusal(screenshot_of({beginner, std::vector(81, Face::mine)}, window)), ErrorCode::board_unreadable);
  EXPECT_EQ(refusal(screenshot_of(half_played(intermediate, 1), {250, 400, 0, 20, 20})), ErrorCode::board_cut_off);
  EXPECT_THAT(read_picture({2, 2, {0}}).error().message, HasSubstr("four bytes"));
}

TEST(Screenshot, IsCutOutAndShrunk) {
  const Pixels picture{3, 2, {9, 9, 9, 255, 0, 0, 0, 255, 40, 0, 0, 255, 9, 9, 9, 255, 0, 80, 0, 255, 0, 0, 120, 255}};
  EXPECT_EQ(excerpt(picture, {1, 0, 2, 2}, 1), (Pixels{1, 1, {10, 20, 30, 255}}));
}

/// Is sure of every face but that of the first number, which it sees as an 8, and as what it is by `behind` less.
std::optional<vision::SettledFaces> with_a_false_eight(const Position& position, int index, float behind) {
  std::vector<vision::Evidence> evidence(position.faces.size());
  for (std::size_t at = 0; at < evidence.size(); ++at) {
    evidence[at].against.fill(9);
    evidence[at][position.faces[at]] = 0;
  }
  evidence[index][position.faces[index]] = behind;
  evidence[index][Face::eight] = 0;
  return vision::settle_faces(position.spec.size, evidence);
}

TEST(Rules, OverturnACloseCallAndSaySoButNeverAClearOne) {
  const Position position = half_played(beginner, 3);
  const auto index = static_cast<int>(std::ranges::find(position.faces, number_face(1)) - position.faces.begin());
  const auto settled = with_a_false_eight(position, index, 0.5F).value();
  EXPECT_EQ(settled.faces, position.faces);
  EXPECT_THAT(settled.doubtful, ElementsAre(DoubtfulCell{beginner.size.cell(index), Face::eight}));
  EXPECT_FALSE(with_a_false_eight(position, index, 8));
}

TEST(PictureFile, IsDecodedOrRefusedWithItsCause) {
  const Pixels picture = screenshot_of(half_played(beginner, 1), {40, 30});
  std::string png = png_of(picture);
  EXPECT_EQ(pictures::decode(png).value(), picture);
  EXPECT_THAT(pictures::decode(png.substr(0, png.size() / 2)).error().message, HasSubstr("cut short"));
  const std::string jpeg = jpeg_of(picture, 80);
  EXPECT_THAT(pictures::decode(jpeg.substr(0, jpeg.size() - 99)).error().message, HasSubstr("cut short"));
  EXPECT_TRUE(pictures::is_picture("GIF89a"));
  EXPECT_THAT(pictures::decode("GIF89a").error().message, HasSubstr("PNG and JPEG"));
  EXPECT_FALSE(pictures::is_picture("9x9x10"));
  // The second byte from the end of the width and of the height, which become over 10,000 and then over 30,000.
  for (const char high : {'\x28', '\x78'}) {
    png[18] = png[22] = high;
    EXPECT_EQ(pictures::decode(png).error().code, ErrorCode::picture_too_large);
  }
}

}  // namespace
}  // namespace uncover::testing
