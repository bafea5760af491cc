// A result goes to a friend, who plays the same mines against its time.
#include "app/game/sharing.hpp"

#include <gmock/gmock.h>

#include "app/game/challenge.hpp"
#include "frontend/headless.hpp"
#include "records/text/calendar.hpp"

namespace uncover::testing {
namespace {

using app::Claim;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ui::Role;

TEST(Claim, IsReadBackAsItWasWritten) {
  EXPECT_EQ((Claim{41'250, true, true}).token(), "assisted-paused-41250ms");
  for (const Claim claim : {Claim{0}, {41'250}, {7, true}, {7, false, true}, {3'600'000, true, true}})
    EXPECT_EQ(Claim::parse(claim.token()), claim);
}

TEST(Claim, NothingElseIsRead) {
  for (const char* token : {"ms", "-5ms", "+5ms", "05ms", "5.5ms", "5ms ", "5s", "1e3ms", "verified-5ms", "<b>5ms",
                            "paused-assisted-5ms", "86400000001ms", "99999999999999999999999ms"})
    EXPECT_EQ(Claim::parse(token), std::nullopt) << token;
  const std::string whole = "assisted-paused-41250ms";
  for (std::size_t size = 0; size < whole.size(); ++size) EXPECT_EQ(Claim::parse(whole.substr(0, size)), std::nullopt);
}

class Sharing : public ::testing::Test {
 protected:
  /// A game that ends after so long.
  static void play(Tab& tab, double time_ms, Status end = Status::won) {
    const auto& mines = tab.play().runner.game()->layout();
    tab.move(Action::reveal, mines ? *mines->start() : Cell{4, 4});
    tab.host.run_for(time_ms);
    tab.finish(end);
  }
  std::string share() {
    app::GameVisit& visit = mine.play();
    app::share_result(visit.services, visit.recorder.record, visit.recorder.id, *visit.runner.game()->layout());
    return mine.host.clipboard;
  }
  static std::string link_in(const std::string& text) { return text.substr(text.rfind("#/")); }
  static std::string notice(Tab& tab) { return tab.app.notices.current() ? tab.app.notices.current()->text : ""; }
  Claim my_result() { return Claim::of(mine.record().summary); }

  Disk here;
  Disk there{.random = Random(99)};
  Tab mine{here, "#/daily"};
};

TEST_F(Sharing, ADailyResultIsAFewLinesAndALinkToItsDate) {
  play(mine, 1000);
  mine.host.run_for(records::ms_per_day);
  mine.go("#/daily");
  play(mine, 40'000);
  EXPECT_EQ(share(), "Uncover Minesweeper: Daily board · #360 · 26 Dec 2026\nCleared in " + my_result().text() +
                         " · 2-day streak\nCan you beat that on the same mines?\n"
                         "https://example.com/uncover/#/daily/2026-12-26?beat=" +
                         std::to_string(my_result().time_ms) + "ms");
  EXPECT_THAT(notice(mine), HasSubstr("copied"));
  mine.go("#/daily/2026-12-01");
  play(mine, 1000);
  EXPECT_THAT(share(), Not(HasSubstr("streak")));
}

TEST_F(Sharing, UsesTheShareSheetWhereThereIsOne) {
  play(mine, 1000);
  mine.host.share_sheet = "";
  EXPECT_EQ(share(), "");
  EXPECT_THAT(*mine.host.share_sheet, HasSubstr("#/daily/2026-12-25?beat="));
  EXPECT_EQ(notice(mine), "");
}

TEST_F(Sharing, AnAssistedOrPausedResultSaysSo) {
  mine.move(Action::reveal, {8, 8});
  mine.play().hint();
  mine.play().recorder.note_pause();
  mine.finish(Status::won);
  EXPECT_THAT(share(), HasSubstr(", with help and a pause\n"));
  Tab theirs(there, link_in(share()));
  EXPECT_THAT(app::time_to_beat_text(*theirs.play().claim), EndsWith("with help and a pause"));
}

TEST_F(Sharing, ALossClaimsNoTime) {
  play(mine, 1000, Status::lost);
  EXPECT_THAT(share(), HasSubstr("Hit a mine at "));
  EXPECT_EQ(link_in(share()), "#/daily/2026-12-25");
}

TEST_F(Sharing, AFriendPlaysTheSameMinesAndKeepsTheClaimOverAReload) {
  mine.go("#/new/beginner");
  play(mine, 20'000);
  Tab theirs(there, link_in(share()));
  EXPECT_EQ(theirs.record().layout, mine.record().layout);
  EXPECT_EQ(theirs.play().claim, my_result());
  play(theirs, 17'000);
  EXPECT_FALSE(theirs.record().summary.assisted);
  theirs.host.run_for(5000);
  Tab reloaded(there, theirs.host.address);
  EXPECT_EQ(reloaded.play().claim, my_result());
  reloaded.go("#/daily");
  EXPECT_EQ(reloaded.play().claim, std::nullopt);
}

TEST_F(Sharing, AFriendWhoHasPlayedThatDaySeesTheAttemptThatCounts) {
  Tab theirs(there, "#/daily");
  play(theirs, 1000);
  const app::Id attempt = theirs.play().recorder.id;
  theirs.go("#/daily/2026-12-25?beat=5000ms");
  EXPECT_EQ(theirs.play().recorder.id, attempt);
  EXPECT_EQ(theirs.play().claim, Claim{5000});
}

TEST_F(Sharing, ADamagedTimeIsLeftOutAndTheBoardStillPlays) {
  Tab theirs(there, "#/daily/2026-12-25?beat=412");
  EXPECT_EQ(theirs.play().claim, std::nullopt);
  EXPECT_EQ(notice(theirs), "The time in this link is damaged, so it is left out.");
  EXPECT_EQ(theirs.record().layout, mine.record().layout);
}

TEST_F(Sharing, OnlyTheLatestClaimsAreKept) {
  const auto mines = [](int count) { return records::StoredLayout{{{16, 16}, count}}; };
  mine.go("#/help?beat=5000ms");
  for (int count = 0; count <= 100; ++count) app::take_up_claim(mine.app.services(), mines(count));
  mine.go("#/help");
  EXPECT_EQ(app::take_up_claim(mine.app.services(), mines(0)), std::nullopt);
  EXPECT_EQ(app::take_up_claim(mine.app.services(), mines(1)), Claim{5000});
}

TEST_F(Sharing, APastedResultOpensItsChallenge) {
  for (const char* address : {"#/daily", "#/new/beginner"}) {
    mine.go(address);
    play(mine, 1000);
    Tab theirs(there);
    theirs.open_file("", share() + "\n");
    theirs.settle();
    EXPECT_EQ(theirs.play().claim, my_result()) << address;
  }
}

TEST_F(Sharing, TheScreenShowsTheClaimAndThenBothTimes) {
  Headless page(there, "#/daily/2026-12-25?beat=paused-41250ms");
  EXPECT_THAT(notice(page), HasSubstr("The link claims a time of 41.250 s, with a pause."));
  page.move(Action::reveal, {8, 8});
  page.draw();
  EXPECT_NE(page.find(Role::text, "Beat a claimed 41.250 s, with a pause"), nullptr);
  play(page, 20'000);
  page.host.run_for(2000);
  page.draw();
  EXPECT_NE(page.find(Role::text, "You: " + Claim::of(page.record().summary).text()), nullptr);
  EXPECT_NE(page.find(Role::text, "Claimed in the link: 41.250 s"), nullptr);
  EXPECT_NE(page.find(Role::text, "The claimed game was paused."), nullptr);
  EXPECT_NE(page.find(Role::text, "Streak: 1"), nullptr);
  page.click(Role::button, "Share");
  EXPECT_THAT(page.host.clipboard, EndsWith("?beat=" + Claim::of(page.record().summary).token()));
}

TEST(Claim, IsComparedWithATime) {
  EXPECT_EQ(app::comparison_text({5000}, 3500), "1.500 s faster than the link claims.");
  EXPECT_EQ(app::comparison_text({5000}, 5001), "0.001 s slower than the link claims.");
  EXPECT_EQ(app::comparison_text({5000}, 5000), "Level with the time that the link claims.");
}

}  // namespace
}  // namespace uncover::testing
