#include <gmock/gmock.h>

#include <algorithm>

#include "records/query/csv.hpp"
#include "records/query/search.hpp"
#include "records/query/statistics.hpp"
#include "records/samples.hpp"
#include "records/text/calendar.hpp"
#include "records/text/fold.hpp"

namespace uncover::records {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST(Library, MergesToTheSameResultInAnyOrder) {
  std::vector<Record> records{board_record(1, "kept"),
                              board_record(2, "gone"),
                              {{Kind::board, 2}, 2000, true},
                              {{Kind::board_name, 1}, 5, false, {'a'}},
                              {{Kind::board_name, 1}, 6, false, {'b'}}};
  std::ranges::sort(records);
  do {
    const Library library = library_of(records);
    ASSERT_EQ(library.boards().size(), 1U);
    ASSERT_EQ(library.board(1)->name, "b");
  } while (std::ranges::next_permutation(records).found);
}

TEST(Library, AContinuedGameIsOneGameUntilBothVersionsMove) {
  Library library = library_of({game_record(1, 10, {.summary = {.clicks = 3}}),
                                game_record(2, 20, {.continues = 1, .continues_at = 3, .summary = {.clicks = 4}})});
  EXPECT_EQ(library.games().size(), 1U);
  EXPECT_EQ(library.latest_version(1)->id, 2U);
  library.merge(game_record(1, 30, {.summary = {.clicks = 4}}));
  EXPECT_EQ(library.games().size(), 2U);
  EXPECT_EQ(library.latest_version(1)->id, 1U);
}

TEST(Search, IgnoresCaseAndAccentsAndTakesTextLiterally) {
  const Library library =
      library_of({board_record(1, "Żółć 地雷 💣"), board_record(2, "%s%n a##b", 1000, "Øre@example.com"),
                  board_record(3, "Cafe\u0301 Straße")});
  const auto found = [&](const char* text) { return search(library, {.text = text}).boards; };
  EXPECT_THAT(found("ZOLC"), ElementsAre(1));
  EXPECT_THAT(found("💣 地"), ElementsAre(1));
  EXPECT_THAT(found("%n"), ElementsAre(2));
  EXPECT_THAT(found("ore@"), ElementsAre(2));
  EXPECT_THAT(found("café strasse"), ElementsAre(3));
  EXPECT_THAT(found(".*"), IsEmpty());
  EXPECT_EQ(fold("ΆΣ Ёж Ệ"), "ασ еж e");
}

TEST(Search, SortsFiltersAndPages) {
  const Library library = library_of({board_record(1, "b", 100), board_record(2, "Ć", 200), board_record(3, "A", 300)});
  EXPECT_THAT(search(library, {}).boards, ElementsAre(3, 2, 1));
  EXPECT_THAT(search(library, {.order = Order::oldest}).boards, ElementsAre(1, 2, 3));
  EXPECT_THAT(search(library, {.order = Order::name}).boards, ElementsAre(3, 1, 2));
  EXPECT_THAT(search(library, {.created_from = 200, .created_before = 300}).boards, ElementsAre(2));
  const BoardPage last = search(library, {.page = 9, .page_size = 2});
  EXPECT_THAT(last.boards, ElementsAre(1));
  EXPECT_EQ(std::tuple(last.page, last.pages, last.matches), std::tuple(1, 2, 3));
}

TEST(Search, SortsNumbersInNamesByTheirValue) {
  const Library library =
      library_of({board_record(1, "Board 10"), board_record(2, "board 2"), board_record(3, "Board 002b"),
                  board_record(4, "Board"), board_record(5, "Board 99999999999999999999999"), board_record(6, "9")});
  EXPECT_THAT(search(library, {.order = Order::name}).boards, ElementsAre(6, 4, 2, 3, 1, 5));
}

TEST(Statistics, KeepAssistedAndPausedGamesOutOfBestTimes) {
  const Library library = library_of({
      game_record(1, 1, {.summary = {.status = Status::won, .time_ms = 9000}}),
      game_record(2, 2, {.summary = {.status = Status::won, .time_ms = 1000, .paused = true}}),
      game_record(3, 3, {.summary = {.status = Status::lost}}),
      game_record(4, 4, {.summary = {.status = Status::won, .time_ms = 8000}}),
      game_record(5, 5, {.summary = {.status = Status::won, .time_ms = 500, .assisted = true}}),
      game_record(6, 6, {}),
  });
  const Statistics plain = statistics(library, {});
  EXPECT_EQ(std::tuple(plain.finished, plain.won, plain.streak, plain.best_streak), std::tuple(4, 3, 1, 2));
  EXPECT_THAT(plain.best, ElementsAre(4, 1));
  EXPECT_THAT(plain.games, ElementsAre(6, 4, 3, 2, 1));
  const Statistics assisted = statistics(library, {.assisted = true});
  EXPECT_THAT(assisted.games, ElementsAre(5));
  EXPECT_THAT(assisted.best, IsEmpty());
}

TEST(Statistics, CountOnlyTheFirstAttemptAtADailyBoard) {
  const Library library = library_of(
      {game_record(1, 9, {.mode = Mode::daily, .day = 5, .started = 1, .summary = {.status = Status::lost}}),
       game_record(2, 8, {.mode = Mode::daily, .day = 5, .started = 2, .summary = {.status = Status::won}})});
  EXPECT_THAT(statistics(library, {.mode = Mode::daily}).games, ElementsAre(1));
}

TEST(Calendar, ReadsAndWritesDates) {
  EXPECT_EQ(iso_time_text(parse_day("2024-02-29").value() * ms_per_day), "2024-02-29T00:00:00Z");
  EXPECT_FALSE(parse_day("2025-02-29"));
  EXPECT_FALSE(parse_day("09/03/2026"));
  EXPECT_EQ(iso_time_text(-ms_per_minute), "1969-12-31T23:59:00Z");
}

TEST(Csv, HoldsEveryPageOfASearchAndNothingElse) {
  const Library library = library_of({board_record(1, "red 1"), board_record(2, "blue"), board_record(3, "red 2")});
  const std::string csv = boards_csv(library, {.text = "red", .order = Order::name, .page = 1, .page_size = 1});
  EXPECT_THAT(csv, ::testing::ContainsRegex("red 1.*red 2"));
  EXPECT_THAT(csv, Not(HasSubstr("blue")));
}

TEST(Csv, KeepsNamesAsTextAndLeavesOutTheEmail) {
  const std::string csv = boards_csv(library_of({board_record(1, "=1+1"), board_record(2, "a \"b\", c")}));
  EXPECT_THAT(csv, HasSubstr("\r\n\"'=1+1\",1970-01-01T00:00:01Z,3,2,1,no\r\n"));
  EXPECT_THAT(csv, HasSubstr("\r\n\"a \"\"b\"\", c\","));
  EXPECT_THAT(csv, Not(HasSubstr("example.com")));
}

}  // namespace
}  // namespace uncover::records
