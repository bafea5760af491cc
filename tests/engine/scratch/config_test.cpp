#include <gmock/gmock.h>

#include "sample_configs.hpp"

namespace uncover::scratch {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr const char* tiny = R"({
"symbols": {"Sun": {"type": "standard", "reward_multiplier": 2},
"Moon": {"type": "standard", "reward_multiplier": 1.5},
"+5": {"type": "bonus", "impact": "extra_bonus", "extra": 5}},
"probabilities": {
"standard_symbols": [{"row": 0, "column": 0, "symbols": {"Sun": 1, "Moon": 3}}],
"bonus_symbols": {"symbols": {"+5": 1}}},
"win_combinations": {
"three": {"when": "same_symbols", "count": 3, "reward_multiplier": 1},
"top": {"when": "linear_symbols", "covered_areas": [["0:0", "0:1"]], "reward_multiplier": 4, "group": "g"}}
})";

std::vector<std::string> report(std::string_view text) {
  std::vector<std::string> lines;
  for (const Diagnostic& diagnostic : load_config(text).diagnostics) lines.push_back(describe(diagnostic));
  return lines;
}

void expect_one(Severity severity, const std::string& text, const std::string& words) {
  EXPECT_EQ(load_config(text).config.has_value(), severity == Severity::warning) << words;
  EXPECT_THAT(report(text), ElementsAre(HasSubstr(words)));
}
void expect_error(std::string_view from, std::string_view to, const std::string& words) {
  expect_one(Severity::error, replaced(tiny, from, to), words);
}
void expect_warning(std::string_view from, std::string_view to, const std::string& words) {
  expect_one(Severity::warning, replaced(tiny, from, to), words);
}

/// `count` copies of `pattern`, each with its number in place of the first #, and a comma after it.
std::string numbered(int count, const std::string& pattern) {
  std::string text;
  for (int index = 0; index < count; ++index) text += replaced(pattern, "#", std::to_string(index)) + ",";
  return text;
}

TEST(Config, GivesAPayTableInTheOrderOfTheFile) {
  const Loaded loaded = load_config(tiny);
  ASSERT_THAT(loaded.diagnostics, IsEmpty());
  const PayTable& table = loaded.config->pay_table();
  EXPECT_EQ(table.size, (Size{3, 3}));
  EXPECT_EQ(table.symbols[1].name, "Moon");
  EXPECT_EQ(table.symbols[1].value.text, "1.5");
  EXPECT_EQ(table.symbols[1].chance, 0.75);
  EXPECT_EQ(table.symbols[2].impact, Impact::extra);
  EXPECT_EQ(table.symbols[2].chance, 1);
  EXPECT_EQ(table.rules[0].count, 3);
  EXPECT_EQ(table.rules[0].group, std::nullopt);
  EXPECT_THAT(table.rules[1].areas, ElementsAre(Area{{0, 0}, {0, 1}}));
}

TEST(Config, ReadsOtherSpellingsLikeTheCleanFile) {
  std::string camel = replaced(replaced(tiny, "win_combinations", "winCombinations"), "extra_bonus", "extra");
  std::string utf16 = "\xFF\xFE";
  std::string crlf;
  for (const char byte : std::string_view(tiny)) {
    utf16 += {byte, '\0'};
    crlf += byte == '\n' ? "\r\n" : std::string(1, byte);
  }
  const std::string commented = "// \"a\": {\n" + replaced(tiny, ": 3,", ": /* 4, */ 30e-1,");
  for (const std::string& text : {camel, utf16, crlf, commented, "\xEF\xBB\xBF" + std::string(tiny)}) {
    const Loaded loaded = load_config(text);
    ASSERT_THAT(report(text), IsEmpty());
    EXPECT_EQ(loaded.config->pay_table().rules[0].count, 3);
  }
}

TEST(Config, ReportsEveryFaultAtOnceWithItsPlace) {
  const std::string text =
      replaced(replaced(replaced(tiny, R"("count": 3)", R"(/* é */ "cuont": 3)"), "1.5", R"("1.5")"), "0:1", "0:0");
  EXPECT_THAT(
      report(text),
      ElementsAre(R"(3:51: error: symbols.Moon.reward_multiplier: This must be a number, not the text "1.5".)",
                  R"(9:43: error: win_combinations.three.cuont: Unknown key "cuont". Did you mean "count"?)",
                  StartsWith("10:61: warning: win_combinations.top.covered_areas[0][1]: Cell 0:0 is in this area")));
}

TEST(Config, RefusesWhatHasNoOneMeaning) {
  expect_error("{", R"({"stake": 1,)", R"(Unknown key "stake". Expected)");
  expect_error("{", R"({"rows": 3, "rows": 3,)", R"(1:13: error: rows: Duplicate key "rows")");
  expect_error(R"("group")", R"("rewardMultiplier": 4, "group")", "Duplicate key");
  expect_error(R"("Sun": 1)", R"("Sun": 1, "Sun": 1)", "Duplicate key");
  expect_error("{", R"({"rows": 33,)", "from 1 to 32, not 33");
  expect_error("{", R"({"columns": 2.5,)", "whole number");
  expect_error(R"("Moon": 3)", R"("moon": 3)", R"(not defined under "symbols". Did you mean "Moon"?)");
  expect_error(R"("Moon": 3)", R"("+5": 3)", R"(symbols["+5"]: "+5" is a bonus symbol)");
  expect_error(R"("Moon": 3)", R"("Moon": -3)", "must not be negative");
  expect_error(R"("Sun": 1, "Moon": 3)", R"("Sun": 0)", "At least one weight");
  expect_error(R"("row": 0)", R"("row": 3)", "Cell 3:0 is off the card");
  expect_error("0:1", "0:3", "Cell 0:3 is off the card");
  expect_error("0:1", "0,1", "row:column");
  expect_error(R"("0:0", "0:1")", "", "at least one cell");
  expect_error(R"("count": 3,)", "", R"("count" is missing)");
  expect_error(R"("count": 3)", R"("count": 0)", "from 1 to");
  expect_error(R"("standard")", R"("STANDARD")", R"(Did you mean "standard"?)");
  expect_error("3}}]", R"(3}}, {"row": 0, "column": 0, "symbols": {"Sun": 1}}])", "different weights");
  EXPECT_THAT(report("{}"), ElementsAre(HasSubstr("symbols"), HasSubstr("probabilities"), HasSubstr("win_comb")));
}

TEST(Config, WarnsOfWhatIsOdd) {
  expect_warning(R"("count": 3)", R"("count": 9)", "can never match");
  expect_warning(R"([["0:0", "0:1"]])", "[]", "can never match");
  expect_warning(R"("Sun": 1)", R"("Sun": 0)", "never drawn");
  expect_warning(R"("extra": 5)", R"("extra": 5, "reward_multiplier": 2)", "no effect");
  expect_warning("3}}]", R"(3}}, {"row": 1, "column": 0, "symbols": {"Sun": 1}}])", "7 cells");
}

TEST(Config, RefusesBrokenJsonWithItsPlace) {
  expect_one(Severity::error, "{\n  \"rows\": 3,\n}", "3:1: error: This is not valid JSON");
  expect_one(Severity::error, "{\"rows\": 3\n \"columns\": 3}", "2:2: error: This is not valid JSON");
  expect_one(Severity::error, "{\"rows\": ", "unexpected end of input");
  expect_one(Severity::error, "{} {}", "1:4: error");
  expect_one(Severity::error, " \n", "empty");
  expect_one(Severity::error, "[]", "must be an object, not a list");
}

TEST(Config, RefusesWhatIsPastALimit) {
  expect_one(Severity::error, std::string(max_config_bytes + 1, ' '), "4,194,304 bytes");
  expect_one(Severity::error, std::string(100'000, '['), "1:33: error: This is nested deeper than the limit of 32");
  expect_error("1.5", "1e999999", "3:51: error: The number");
  expect_error("1.5", "1e-999999", "limit of 100 digits after");
  expect_error("1.5", "1e100", "limit of 100 digits before");
  expect_error(R"("Sun": {)", numbered(10'000, R"("s#": 0)") + R"("Sun": {)", "limit of 10,000");
  const std::string rule = R"("r#": {"when": "same_symbols", "count": 1, "reward_multiplier": 2})";
  expect_error(R"("three")", numbered(1'000, rule) + R"("three")", "1,002 groups");
  expect_error(R"("three")", numbered(30, replaced(rule, "2", "2e90")) + R"("three")", "limit of 2,000");
}

TEST(Config, CountsTheErrorsPastAHundred) {
  const auto lines = report(replaced(tiny, "{", "{" + numbered(150, R"("key#": 0)")));
  EXPECT_EQ(lines.size(), 101);
  EXPECT_EQ(lines.back(), "error: And 50 more errors.");
}

TEST(Config, WarnsOfAByteThatIsNotUtf8) { expect_warning("\"three\"", "\"tr\xE8s\"", "Save the config as UTF-8"); }

}  // namespace
}  // namespace uncover::scratch
