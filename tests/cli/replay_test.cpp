#include <gmock/gmock.h>

#include "run_command.hpp"

namespace uncover::cli {
namespace {

using ::testing::HasSubstr;

constexpr const char* wasted_replay = UNCOVER_SOURCE_DIR "/tests/engine/replay/data/wasted.rawvf";
constexpr const char* lost_replay =
    "Player: \"Zo\\\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\n0 lc (0 0)\n0 lr (0 0)\n1 lc (32 0)\n1 lr (32 "
    "0)\n";

TEST(Replay, PrintsEveryMeasure) {
  EXPECT_EQ(
      run_command({"replay", wasted_replay}).out,
      R"({"format":"rawvf","width":3,"height":2,"mines":1,"status":"won","time_ms":2000,"player":"","program":"",)"
      R"("date":null,"assisted":false,"bbbv":2,"solved_bbbv":2,"left":3,"right":2,"double":0,"effective":2,)"
      R"("openings":1,"islands":1,"zini":2,"hzini":2,"path":67.7771,"bbbv_per_second":1.0,"ioe":0.4,)"
      R"("correctness":0.4,"throughput":1.0,"estimated_seconds":2.0,"rqp":2.0,"stnb":null,"verdict":"won"})"
      "\n");
}

TEST(Replay, JudgesALossAndGoesOnAfterABoard) {
  const Finished run = run_command({"replay", UNCOVER_SOURCE_DIR "/tests/fuzz/seeds/formats/mbf", "-"}, lost_replay);
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("a board with no game on it"));
  EXPECT_THAT(run.out, HasSubstr(R"("status":"lost","time_ms":1000,"player":"\"Zo\\")"));
  EXPECT_THAT(run.out, HasSubstr(R"("verdict":"bad_luck")"));
}

TEST(Replay, ConvertsToEvfOneGameAtATime) {
  const std::string two = run_command({"convert", wasted_replay, "--format", "rawvf"}).out + lost_replay;
  EXPECT_THAT(run_command({"convert", "-", "--format", "evf"}, two).err, HasSubstr("holds one game, not 2"));
  const std::string evf = run_command({"convert", "-", "--format", "evf", "--only", "1"}, two).out;
  EXPECT_THAT(run_command({"replay", "-"}, evf).out, HasSubstr(R"("left":3,"right":2,"double":0)"));
  EXPECT_THAT(run_command({"convert", "-", "--format", "evf", "--only", "3"}, two).err, HasSubstr("from 1 to 2"));
}

}  // namespace
}  // namespace uncover::cli
