#include <gmock/gmock.h>

#include "cli/run_command.hpp"
#include "engine/picture/files.hpp"
#include "engine/picture/screenshots.hpp"

namespace uncover::cli {
namespace {

using ::testing::HasSubstr;

TEST(AnalyzePicture, ReadsAScreenshotAndNamesItsDoubts) {
  Position position{{{5, 4}, 1}, std::vector(20, Face::zero)};
  position.faces[1] = position.faces[5] = position.faces[6] = number_face(1);
  position.faces[0] = Face::flag;
  const testing::Scene scene{140, 120, 20, 20, 20};
  const std::string png = testing::png_of(testing::screenshot_of(position, scene));
  const Finished sure = run_command({"analyze", "-", "--mines", "1"}, png);
  EXPECT_THAT(sure.out, HasSubstr(R"("position":["F1000","11000","00000","00000"])"));
  EXPECT_EQ(sure.err, "");
  EXPECT_THAT(run_command({"analyze", "-"}, png).err, HasSubstr("--mines"));

  position.faces[0] = Face::covered;
  position.faces[13] = position.faces[14] = position.faces[18] = number_face(1);
  position.faces[19] = Face::mine;
  const std::string lost = testing::png_of(testing::screenshot_of(position, scene));
  EXPECT_THAT(run_command({"analyze", "-", "--mines", "2"}, lost).err, HasSubstr("[3,4] was read as H"));
}

TEST(AnalyzePicture, SaysThatThereIsNoBoard) {
  const Finished blank = run_command({"analyze", "-"}, testing::png_of(testing::screenshot_of({}, {60, 60})));
  EXPECT_EQ(blank.status, 1);
  EXPECT_THAT(blank.err, HasSubstr("No board was found"));
}

}  // namespace
}  // namespace uncover::cli
