#include "support/catalogue.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"
#include "uncover/scratch.hpp"
#include "uncover/solver.hpp"

namespace uncover {
namespace {

std::size_t polish_plural(std::int64_t count) {
  if (count == 1) return 0;
  return count % 10 >= 2 && count % 10 <= 4 && (count % 100 < 12 || count % 100 > 14) ? 1 : 2;
}

Catalogue polish() {
  return Catalogue({{"Deleted {name}.", {"Usunięto {name}."}},
                    {"{count} mine", {"{count} mina", "{count} miny", "{count} min"}},
                    {"verb\4Flag", {"Oflaguj"}},
                    {"two sentences\4{first} {second}", {"{first}\n{second}"}},
                    {"The bet must be above 0, not {text}.", {"Stawka {text} nie jest dodatnia."}}},
                   polish_plural);
}

TEST(Catalogue, IsEnglishWhenEmpty) {
  const Catalogue english;
  EXPECT_EQ(english.tr("Deleted {name}.", {{"name", "Maze"}}), "Deleted Maze.");
  EXPECT_EQ(english.tr_n("{count} mine", "{count} mines", 1), "1 mine");
  EXPECT_EQ(english.tr_n("{count} mine", "{count} mines", 12'000), "12,000 mines");
  EXPECT_EQ(english.tr_n("{count} mine", "{count} mines", 0, {{"count", "no"}}), "no mines");
  EXPECT_EQ(english.paragraph("One.", "Two."), "One. Two.");
}

TEST(Catalogue, TranslatesByMessageCountAndContext) {
  EXPECT_EQ(polish().tr("Deleted {name}.", {{"name", "Maze"}}), "Usunięto Maze.");
  EXPECT_EQ(polish().tr_n("{count} mine", "{count} mines", 1), "1 mina");
  EXPECT_EQ(polish().tr_n("{count} mine", "{count} mines", 22), "22 miny");
  EXPECT_EQ(polish().tr_n("{count} mine", "{count} mines", 12), "12 min");
  EXPECT_EQ(polish().tr_in("verb", "Flag"), "Oflaguj");
  EXPECT_EQ(polish().paragraph("Raz.", "Dwa."), "Raz.\nDwa.");
}

TEST(Catalogue, LeavesWhatItLacksInEnglish) {
  EXPECT_EQ(polish().tr("Flag"), "Flag");
  EXPECT_EQ(polish().tr_in("noun", "Flag"), "Flag");
  EXPECT_EQ(polish().tr_n("{count} cell", "{count} cells", 5), "5 cells");
}

TEST(Catalogue, NeverReadsAValueAsAPattern) {
  EXPECT_EQ(Catalogue().tr("{a} {b} {c} {", {{"a", "{b}"}, {"b", "{a}"}}), "{b} {a} {c} {");
}

TEST(Errors, CarryTheirFacts) {
  const Error too_large = check_solvable_size({300, 400}).error();
  EXPECT_EQ(too_large.code, ErrorCode::too_large_to_solve);
  EXPECT_EQ(too_large.numbers, (std::array<std::int64_t, 3>{300, 400}));
  EXPECT_EQ(check(Size{100'000, 100'000}).error().code, ErrorCode::too_many_cells);
  EXPECT_EQ(check_playable({{1, 9}, 1}).error().code, ErrorCode::too_small_to_play);
  EXPECT_EQ(check_playable({{3, 3}, 9}).error().code, ErrorCode::no_safe_cell);
  EXPECT_EQ(generate_no_guess({{3, 3}, 9}, {}, 1).error().code, ErrorCode::no_safe_start);
  EXPECT_EQ(generate_no_guess(expert, {}, 1, [](double) { return false; }).error().code, ErrorCode::cancelled);
  EXPECT_EQ(scratch::parse_bet("ten").error().code, ErrorCode::bet_not_a_number);
  EXPECT_EQ(scratch::parse_bet("1e2000").error().code, ErrorCode::bet_too_large);
  EXPECT_EQ(scratch::parse_bet("1e-2000").error().code, ErrorCode::bet_too_fine);
}

TEST(Errors, AreWordedInAnyLanguage) {
  const Error error = scratch::parse_bet("-5").error();
  EXPECT_EQ(error.message, "The bet must be above 0, not \"-5\".");
  EXPECT_EQ(error_text(error, polish()), "Stawka \"-5\" nie jest dodatnia.");
  EXPECT_EQ(error_text(fail("Line 3 is {odd}.").error(), polish()), "Line 3 is {odd}.");
}

}  // namespace
}  // namespace uncover
