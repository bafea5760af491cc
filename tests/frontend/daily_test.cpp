// The daily boards: their dates, the streak, the card on the home page and the calendar.
#include <gmock/gmock.h>

#include "app/core/days.hpp"
#include "app/daily/calendar_visit.hpp"
#include "frontend/headless.hpp"
#include "records/query/statistics.hpp"
#include "records/text/calendar.hpp"

namespace uncover::testing {
namespace {

using ::testing::HasSubstr;
using ui::Role;

constexpr double minute_ms = records::ms_per_minute;
constexpr double day_ms = records::ms_per_day;

/// The clock starts at midnight UTC on Friday, 25 December 2026.
class Daily : public ::testing::Test {
 protected:
  void show(const std::string& address) {
    page.go(address);
    page.draw();
  }
  void begin(const std::string& address = "#/daily") {
    show(address);
    page.move(Action::reveal, {8, 8});
  }
  void win(const std::string& address = "#/daily") {
    begin(address);
    page.finish(Status::won);
  }
  void lose() {
    begin();
    page.finish(Status::lost);
  }
  void wait(double milliseconds) { page.host.run_for(milliseconds); }
  int today() { return app::today(page.host); }
  int streak() { return page.app.dailies.streak(today()); }
  std::string refusal(const std::string& address) {
    show(address);
    return page.app.visit().problem().value_or(app::Problem{}).text;
  }
  bool says(Role role, std::string_view text) { return page.find(role, text) != nullptr; }
  std::string focused() { return page.interface.frame().find(page.interface.ui().attention.focused)->label; }

  Disk disk;
  Headless page{disk, "#/", {360, 640}};
};

TEST_F(Daily, IsNumberedFromTheFirstDayOf2026) {
  EXPECT_EQ(app::daily_date_text(*records::parse_day("2026-01-01")), "#1 · 1 Jan 2026");
  EXPECT_EQ(app::daily_date_text(*records::parse_day("2026-03-09")), "#68 · 9 Mar 2026");
  EXPECT_EQ(app::daily_date_text(*records::parse_day("2025-12-31")), "31 Dec 2025");
}

TEST_F(Daily, APastDayHasTheMinesThatItHad) {
  show("#/daily");
  const records::GameData then = page.record();
  wait(3 * day_ms);
  show("#/daily/2026-12-25");
  EXPECT_EQ(page.record(), then);
}

TEST_F(Daily, SaysWhyADateHasNoBoard) {
  EXPECT_EQ(refusal("#/daily/2026-12-26"),
            "The board for 26 Dec 2026 has not come yet. It opens on 25 Dec 2026, 19:00, your time.");
  EXPECT_EQ(refusal("#/daily/1969-12-31"), "There is no daily board before 1 Jan 1970.");
  for (const std::string date : {"2026-02-29", "2026-3-9", "tomorrow", "2026-03-09/x"})
    EXPECT_THAT(refusal("#/daily/" + date), HasSubstr("is not a date like 2026-03-09.")) << date;
  EXPECT_EQ(refusal("#/daily/2026-12-25"), "");
  EXPECT_THAT(refusal("#/calendar/2027-01"), HasSubstr("has not come yet"));
  EXPECT_THAT(refusal("#/calendar/2026-13"), HasSubstr("is not a month like 2026-03."));
}

TEST_F(Daily, AStreakLastsUntilADayIsMissedAndIsNotMendedLater) {
  win();
  wait(day_ms);
  EXPECT_EQ(streak(), 1);
  win();
  EXPECT_EQ(streak(), 2);
  wait(2 * day_ms);
  EXPECT_EQ(streak(), 0);
  win("#/daily/2026-12-27");
  EXPECT_EQ(streak(), 0);
  win();
  EXPECT_EQ(streak(), 1);
  EXPECT_EQ(page.app.dailies.best_streak(today()), 2);
  EXPECT_EQ(page.app.dailies.cleared(today()), 4);
}

TEST_F(Daily, ALossEndsAStreakWhateverASecondAttemptDoes) {
  win();
  wait(day_ms);
  lose();
  win();
  EXPECT_EQ(streak(), 0);
  EXPECT_EQ(page.app.dailies.attempt(today())->game, records::first_daily_attempts(page.app.library()).at(today())->id);
}

TEST_F(Daily, AGameMayRunOverMidnightButNotWaitForADay) {
  wait(day_ms - minute_ms);
  begin();
  wait(2 * minute_ms);
  page.finish(Status::won);
  EXPECT_EQ(streak(), 1);
  begin();
  wait(1.5 * day_ms);
  page.finish(Status::won);
  EXPECT_EQ(streak(), 0);
}

TEST_F(Daily, AClockThatWasOnceAheadLeavesTheStreak) {
  win();
  Tab ahead(disk);
  for (const Status end : {Status::won, Status::lost}) {
    ahead.host.run_for(400 * day_ms);
    ahead.go("#/daily");
    ahead.move(Action::reveal, {8, 8});
    ahead.finish(end);
  }
  ahead.host.run_for(minute_ms);
  page.app.store.sync();
  wait(day_ms);
  ASSERT_EQ(page.app.library().games().size(), 3U);
  win();
  EXPECT_EQ(streak(), 2);
  EXPECT_EQ(page.app.dailies.cleared(today()), 2);
}

TEST_F(Daily, TheCardCountsDownOnceAMinuteAndTurnsToTheNextBoard) {
  win();
  wait(day_ms - 61.5 * minute_ms - page.host.time);
  show("#/");
  wait(10'000);
  page.draw();
  EXPECT_THAT(page.get(Role::link, "Daily board, Cleared in").label, HasSubstr("#359 · 25 Dec 2026"));
  EXPECT_TRUE(says(Role::text, "Next in 1 h 2 min"));
  int frames = 0;
  for (int second = 0; second < 62 * 60; ++second) {
    wait(1000);
    if (!page.host.wants_frame) continue;
    page.draw();
    ++frames;
  }
  EXPECT_EQ(frames, 62);
  EXPECT_EQ(page.get(Role::link, "Daily board, The same for everyone").value, "#/daily");
  EXPECT_TRUE(says(Role::text, "1-day streak"));
}

TEST_F(Daily, TheCalendarSaysEachDaysStateAndLeadsToItsBoard) {
  win();
  win("#/daily/2026-12-01");
  begin("#/daily/2026-12-02");
  wait(day_ms);
  lose();
  show("#/");
  page.click(Role::link, "Calendar");
  for (const char* day : {"1 Dec 2026, Cleared later", "2 Dec 2026, Unfinished", "3 Dec 2026, Not played",
                          "25 Dec 2026, Cleared on the day", "26 Dec 2026, Today, Lost"}) {
    const Rect rect = page.get(Role::link, day).rect;
    EXPECT_GE(std::min(rect.width, rect.height), 44) << day;
  }
  EXPECT_FALSE(says(Role::link, "27 Dec 2026"));
  EXPECT_TRUE(page.get(Role::button, "Next month").disabled);
  page.click(Role::button, "Previous month");
  EXPECT_EQ(page.host.address, "#/calendar/2026-11");
  page.click(Role::link, "30 Nov 2026");
  EXPECT_EQ(page.record().day, *records::parse_day("2026-11-30"));
}

TEST_F(Daily, ArrowsMoveThroughTheCalendarButNotPastToday) {
  show("#/calendar/2026-11");
  page.interface.focus(page.get(Role::link, "27 Nov 2026").id, true);
  page.press(key_down);
  EXPECT_THAT(focused(), ::testing::StartsWith("4 Dec 2026"));
  for (const char32_t key : {key_down, key_down, key_down, key_right, key_down, key_left}) page.press(key);
  EXPECT_THAT(focused(), ::testing::StartsWith("24 Dec 2026"));
}

TEST(Month, KnowsLeapYearsAndWeekdays) {
  const app::Month february = app::Month::of(*records::parse_day("2028-02-10"));
  EXPECT_EQ(february.text(), "February 2028");
  EXPECT_EQ(app::iso_day_text(february.last_day()), "2028-02-29");
  EXPECT_EQ(app::weekday_of(february.first_day), 1);
}

}  // namespace
}  // namespace uncover::testing
