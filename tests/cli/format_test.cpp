#include <gmock/gmock.h>

#include "run_command.hpp"
#include "uncover/formats.hpp"

namespace uncover::cli {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* tatham_id = "5x3:0,2,u2082\n";

std::string seed_file(const std::string& name) { return UNCOVER_SOURCE_DIR "/tests/fuzz/seeds/formats/" + name; }

TEST(Inspect, PrintsTheLayoutAndItsMeasures) {
  EXPECT_EQ(run_command({"inspect", "-"}, "3x2:0,0,u20").out,
            R"({"width":3,"height":2,"mines":1,"start":[0,0],"cells":[[0,1,-1],[0,1,1]],"bbbv":2,"openings":1,)"
            R"("islands":1,"zini":2,"no_guess":false})"
            "\n");
}

TEST(Inspect, TellsWhetherABoardNeedsAGuessOnlyWhenItCan) {
  EXPECT_THAT(run_command({"inspect", seed_file("masked")}).out, HasSubstr(R"("no_guess":true)"));
  EXPECT_THAT(run_command({"inspect", seed_file("mbf")}).out, HasSubstr(R"("no_guess":null)"));
  const Finished large = run_command({"inspect", "-"}, "300x300:0,0,u" + std::string(300 * 300 / 4, '0'));
  EXPECT_EQ(large.status, 0);
  EXPECT_THAT(large.out, testing::EndsWith("\"no_guess\":null}\n"));
  EXPECT_THAT(large.err, HasSubstr("warning: no_guess is null"));
}

TEST(Inspect, GoesOnAfterABadFile) {
  const Finished run = run_command({"inspect", seed_file("position"), "no-such-file", seed_file("mbf"), "-"}, "?b=1");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(std::ranges::count(run.out, '\n'), 2);
  EXPECT_THAT(run.err, HasSubstr("no-such-file"));
  EXPECT_THAT(run.err, HasSubstr("2 of 4 files could not be read."));
}

TEST(Inspect, SendsAPositionToAnalyze) {
  const Finished run = run_command({"inspect", "-"}, "2x2x1\n1H\nHH\n");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("uncover analyze"));
}

TEST(Convert, AgreesWithGenerateInEveryFormat) {
  const auto generated = [](std::string_view format) {
    return run_command({"generate", "--level", "beginner", "--seed", "4", "--format", std::string(format)}).out;
  };
  for (const formats::FormatInfo& format : formats::all()) {
    const std::string bytes = generated(format.name);
    EXPECT_EQ(run_command({"convert", "-", "--format", std::string(format.name)}, generated("json")).out, bytes);
    EXPECT_THAT(run_command({"convert", "-", "--format", "text"}, bytes).out, generated("text")) << format.name;
    EXPECT_FALSE(bytes.empty());
  }
}

TEST(Convert, TakesASeriesButNotIntoOneMbf) {
  const std::string two = std::string(tatham_id) + tatham_id;
  EXPECT_EQ(run_command({"convert", "-", "--format", "bm-url"}, two).out, "?b=53&m=421\n?b=53&m=421\n");
  EXPECT_THAT(run_command({"convert", "-", "--format", "mbf"}, two).err, HasSubstr("holds one board, not 2"));
}

TEST(Convert, MakesALinkWithANameAndASite) {
  const std::string link =
      run_command({"convert", "-", "--format", "link", "--name", R"(a "b" \)", "--site", "https://example.org/"},
                  tatham_id)
          .out;
  EXPECT_THAT(link, StartsWith("https://example.org/#/s/"));
  EXPECT_THAT(run_command({"inspect", "-"}, link).out, HasSubstr(R"("name":"a \"b\" \\"})"));
  EXPECT_EQ(run_command({"convert", "-", "--format", "text", "--name", "a"}, tatham_id).status, 2);
}

TEST(Convert, KeepsAReplayAndAPosition) {
  EXPECT_THAT(run_command({"convert", seed_file("replay"), "--format", "rawvf"}).out,
              HasSubstr("0.100 mv (-3 8)\n0.200 uncover-hint\n0.400 sc 2 1 (24 8)\n0.500 lr 2 1 (24 8)"));
  EXPECT_EQ(run_command({"convert", "-", "--format", "mine"}, "2x2x1\r\n1,h\r\nh,h").out, "2x2x1\n1H\nHH\n");
}

TEST(PlayFile, NamesTheStartAndOpensItFirst) {
  const Finished run = run_command({"play", seed_file("tatham")}, "R 0 2\nR 0 3\nR 0 4\nR 1 4\nR 2 3\n");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr("Revealed: 0/12\nStart: row 2, column 0."));
  EXPECT_THAT(run.out, testing::EndsWith("Status: WON\nRevealed: 12/12\n"));
  EXPECT_EQ(run_command({"play", seed_file("tatham"), "--level", "expert"}).status, 2);
}

}  // namespace
}  // namespace uncover::cli
